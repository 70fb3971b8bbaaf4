/**
 * RithMoveVerdict:
 *
 * What a review says of one move. It never changes.
 */

#include "model/computer/rith-move-verdict.h"

#include <glib/gi18n-lib.h>

struct _RithMoveVerdict
{
  GObject parent_instance;
  RithVerdictKind kind;
  RithHint *better;
};

G_DEFINE_FINAL_TYPE (RithMoveVerdict, rith_move_verdict, G_TYPE_OBJECT)

static void
rith_move_verdict_finalize (GObject *object)
{
  g_clear_object (&RITH_MOVE_VERDICT (object)->better);

  G_OBJECT_CLASS (rith_move_verdict_parent_class)->finalize (object);
}

static void
rith_move_verdict_class_init (RithMoveVerdictClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_move_verdict_finalize;
}

static void
rith_move_verdict_init (RithMoveVerdict *self)
{
}

/**
 * rith_move_verdict_new:
 * @better: (nullable): what should have been played
 */
RithMoveVerdict *
rith_move_verdict_new (RithVerdictKind kind, RithHint *better)
{
  RithMoveVerdict *self = g_object_new (RITH_TYPE_MOVE_VERDICT, NULL);

  self->kind = kind;
  g_set_object (&self->better, better);
  return self;
}

RithVerdictKind
rith_move_verdict_get_kind (RithMoveVerdict *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_VERDICT (self), RITH_VERDICT_SOUND);

  return self->kind;
}

/**
 * rith_move_verdict_get_better:
 *
 * A blunder and a missed win always have a better move, and a sound move has one if that is
 * noticeably better. It belongs to the position before the move that was played.
 *
 * Returns: (transfer none) (nullable): the better move, with its reason
 */
RithHint *
rith_move_verdict_get_better (RithMoveVerdict *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_VERDICT (self), NULL);

  return self->better;
}

/**
 * rith_verdict_kind_title:
 *
 * Returns: "Blunder", "Missed win" or "Sound move", translated
 */
const char *
rith_verdict_kind_title (RithVerdictKind kind)
{
  if (kind == RITH_VERDICT_BLUNDER)
    return _ ("Blunder");
  return kind == RITH_VERDICT_MISSED_WIN ? _ ("Missed win") : _ ("Sound move");
}
