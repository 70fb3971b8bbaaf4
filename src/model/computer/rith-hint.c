/**
 * RithHint:
 *
 * A move that the computer recommends, and why. It never changes.
 */

#include "model/computer/rith-hint.h"

struct _RithHint
{
  GObject parent_instance;
  RithMove move;
  char *reason;
};

G_DEFINE_FINAL_TYPE (RithHint, rith_hint, G_TYPE_OBJECT)

static void
rith_hint_finalize (GObject *object)
{
  g_free (RITH_HINT (object)->reason);

  G_OBJECT_CLASS (rith_hint_parent_class)->finalize (object);
}

static void
rith_hint_class_init (RithHintClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_hint_finalize;
}

static void
rith_hint_init (RithHint *self)
{
}

RithHint *
rith_hint_new (const RithMove *move, const char *reason)
{
  RithHint *self;

  g_return_val_if_fail (move != NULL && reason != NULL, NULL);

  self = g_object_new (RITH_TYPE_HINT, NULL);
  self->move = *move;
  self->reason = g_strdup (reason);
  return self;
}

/**
 * rith_hint_get_move:
 *
 * Returns: (transfer none): the move
 */
const RithMove *
rith_hint_get_move (RithHint *self)
{
  g_return_val_if_fail (RITH_IS_HINT (self), NULL);

  return &self->move;
}

/**
 * rith_hint_get_reason:
 *
 * Returns: a sentence or two of translated plain text that name the move and what it leads to
 */
const char *
rith_hint_get_reason (RithHint *self)
{
  g_return_val_if_fail (RITH_IS_HINT (self), NULL);

  return self->reason;
}
