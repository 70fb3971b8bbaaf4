/* The rules of one variant in the player's language, written from its options. */

#pragma once

#include "teach/rith-example.h"

G_BEGIN_DECLS

/* One rule. All its text is plain. */
typedef struct
{
  const char *chapter;
  const char *title; /* NULL where the chapter's says it all */
  GString *text;
  GPtrArray *examples; /* of RithExample */
} RithArticle;

/* An array of RithArticle, in which those of a chapter stand together. */
GPtrArray *rith_reference_write (const RithRules *rules, const RithPosition *start);

G_END_DECLS
