/* The rules of one variant in the player's language, written from its options. */

#pragma once

#include "teach/rith-article.h"

G_BEGIN_DECLS

/* An array of RithArticle, in which those of a chapter stand together. */
GPtrArray *rith_reference_write (const RithRules *rules, const RithPosition *start);

G_END_DECLS
