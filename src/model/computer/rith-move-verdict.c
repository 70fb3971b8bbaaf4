/**
 * RithComment:
 *
 * What a review says of one move. It never changes.
 */

#include "model/computer/rith-move-verdict.h"

#include <glib/gi18n-lib.h>

struct _RithComment
{
  GObject parent_instance;
  RithJudgement judgement;
  RithHint *better;
};

G_DEFINE_FINAL_TYPE (RithComment, rith_comment, G_TYPE_OBJECT)

static void
rith_comment_finalize (GObject *object)
{
  g_clear_object (&RITH_COMMENT (object)->better);

  G_OBJECT_CLASS (rith_comment_parent_class)->finalize (object);
}

static void
rith_comment_class_init (RithCommentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_comment_finalize;
}

static void
rith_comment_init (RithComment *self)
{
}

/**
 * rith_comment_new:
 * @better: (nullable): what should have been played
 */
RithComment *
rith_comment_new (RithJudgement judgement, RithHint *better)
{
  RithComment *self = g_object_new (RITH_TYPE_COMMENT, NULL);

  self->judgement = judgement;
  g_set_object (&self->better, better);
  return self;
}

RithJudgement
rith_comment_get_judgement (RithComment *self)
{
  g_return_val_if_fail (RITH_IS_COMMENT (self), RITH_JUDGEMENT_SOUND);

  return self->judgement;
}

/**
 * rith_comment_get_better:
 *
 * A blunder and a missed win always have a better move, and a sound move has one if that is
 * noticeably better. It belongs to the position before the move that was played.
 *
 * Returns: (transfer none) (nullable): the better move, with its reason
 */
RithHint *
rith_comment_get_better (RithComment *self)
{
  g_return_val_if_fail (RITH_IS_COMMENT (self), NULL);

  return self->better;
}

/**
 * rith_judgement_title:
 *
 * Returns: "Blunder", "Missed win" or "Sound move", translated
 */
const char *
rith_judgement_title (RithJudgement judgement)
{
  if (judgement == RITH_JUDGEMENT_BLUNDER)
    return _ ("Blunder");
  return judgement == RITH_JUDGEMENT_MISSED_WIN ? _ ("Missed win") : _ ("Sound move");
}
