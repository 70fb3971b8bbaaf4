/* One rule of the reference. All its text is plain. */

#pragma once

#include "teach/rith-example.h"

G_BEGIN_DECLS

typedef struct
{
  const char *chapter;
  const char *title; /* NULL where the chapter's says it all */
  GString *text;
  GPtrArray *examples; /* of RithExample */
} RithArticle;

G_END_DECLS
