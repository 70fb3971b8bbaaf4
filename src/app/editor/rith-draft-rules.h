/* Design's pages for the rules and the victory, which have the rows of Preferences. */

#pragma once

#include <adwaita.h>

#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

void
rith_draft_rules_fill (RithDraft *draft, AdwPreferencesPage *rules, AdwPreferencesPage *victory);

/* The title of the variant whose rules the draft has, or else "Custom Rules". */
const char *rith_draft_rules_get_title (RithDraft *draft);

G_END_DECLS
