/* What the guided game says, in the player's language. Each string is plain text, or "". */

#pragma once

#include "teach/rith-guide.h"

G_BEGIN_DECLS

typedef struct
{
  const char *title;
  char *idea;
  char *task;
  char *remark; /* on the pupil's last move */
} RithGuideWords;

RithGuideWords *rith_guide_words_new (const RithGuide *guide);
void rith_guide_words_free (RithGuideWords *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithGuideWords, rith_guide_words_free)

G_END_DECLS
