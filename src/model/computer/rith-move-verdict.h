#pragma once

#include "model/computer/rith-hint.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_JUDGEMENT_SOUND,
  RITH_JUDGEMENT_BLUNDER,    /* it gives away much, or allows a forced loss */
  RITH_JUDGEMENT_MISSED_WIN, /* another move forced a win, and this one does not */
} RithJudgement;

#define RITH_TYPE_COMMENT (rith_comment_get_type ())
G_DECLARE_FINAL_TYPE (RithComment, rith_comment, RITH, COMMENT, GObject)

RithComment *rith_comment_new (RithJudgement judgement, RithHint *better);

RithJudgement rith_comment_get_judgement (RithComment *self);
RithHint *rith_comment_get_better (RithComment *self);

const char *rith_judgement_title (RithJudgement judgement);

G_END_DECLS
