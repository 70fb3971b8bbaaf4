/* The options of the rules, a group for each topic, with warnings beside those that cause them. */

#pragma once

#include "app/preferences/rith-option-row.h"

G_BEGIN_DECLS

/* Fills @page with the topics from @first to @last, once it is shown. @source is copied. */
void rith_rule_groups_add (AdwPreferencesPage *page,
                           const RithRulesSource *source,
                           RithTopic first,
                           RithTopic last);

G_END_DECLS
