/**
 * RithLayout:
 *
 * A starting position, apart from any rules. Only its name and description can change, and not
 * even those of a built-in one.
 */

#include "model/rith-layout.h"

struct _RithLayout
{
  RithDocument parent_instance;
  RithPosition position;
  gboolean sets_turn;
};

G_DEFINE_FINAL_TYPE (RithLayout, rith_layout, RITH_TYPE_DOCUMENT)

static void
rith_layout_class_init (RithLayoutClass *klass)
{
}

static void
rith_layout_init (RithLayout *self)
{
  rith_position_init (&self->position);
}

/**
 * rith_layout_new:
 * @name: (nullable): its name
 * @position: the pieces
 * @sets_turn: %FALSE to leave it to the variant who starts
 */
RithLayout *
rith_layout_new (const char *name, const RithPosition *position, gboolean sets_turn)
{
  RithLayout *self;

  g_return_val_if_fail (position != NULL, NULL);

  self = g_object_new (RITH_TYPE_LAYOUT, "name", name, NULL);
  self->position = *position;
  self->sets_turn = sets_turn;
  return self;
}

/**
 * rith_layout_get_position:
 *
 * Returns: (transfer none): the pieces
 */
const RithPosition *
rith_layout_get_position (RithLayout *self)
{
  g_return_val_if_fail (RITH_IS_LAYOUT (self), NULL);

  return &self->position;
}

/**
 * rith_layout_get_sets_turn:
 *
 * Returns: whether the position's side to move counts; if not, the variant says who starts
 */
gboolean
rith_layout_get_sets_turn (RithLayout *self)
{
  g_return_val_if_fail (RITH_IS_LAYOUT (self), FALSE);

  return self->sets_turn;
}
