#include "model/session/rith-line-edit.h"

/* Where the first move of a side line stood. */
typedef struct
{
  RithNode *parent;
  RithNode *node;
  guint index;
} Place;

struct _RithLineEdit
{
  RithGame *game;
  RithNode *node;
  GArray *places; /* the innermost line first */

  /* The main line before a promotion. */
  RithNode *end;
  guint current;
  RithEnding ending;
};

static void
clear_place (gpointer data)
{
  Place *place = data;

  g_object_unref (place->parent);
  g_object_unref (place->node);
}

static RithLineEdit *
edit_new (RithGame *game, RithNode *node)
{
  RithLineEdit *edit = g_new0 (RithLineEdit, 1);

  edit->game = g_object_ref (game);
  edit->node = g_object_ref (node);
  edit->places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (edit->places, clear_place);
  return edit;
}

void
rith_line_edit_free (RithLineEdit *edit)
{
  g_array_unref (edit->places);
  g_clear_object (&edit->end);
  g_object_unref (edit->node);
  g_object_unref (edit->game);
  g_free (edit);
}

/* Notes the place of the side line that @node is on, and returns that line's first node. */
static RithNode *
note_place (RithLineEdit *edit, RithNode *node)
{
  Place place;

  while (!rith_game_starts_side_line (edit->game, node))
    node = rith_node_get_parent (node);
  place = (Place){ g_object_ref (rith_node_get_parent (node)), g_object_ref (node),
                   rith_node_get_index (node) };
  g_array_append_val (edit->places, place);
  return node;
}

RithLineEdit *
rith_line_edit_promote (RithGame *game, RithNode *node, GError **error)
{
  g_autoptr (RithLineEdit) edit = edit_new (game, node);

  edit->end = g_object_ref (rith_game_get_end (game));
  edit->current = rith_game_get_current (game);
  edit->ending = rith_game_get_ending (game);
  for (RithNode *on = node; !rith_game_is_main (game, on);)
    on = rith_node_get_parent (note_place (edit, on));

  return rith_game_set_main_line (game, rith_node_get_last (node), error) ? g_steal_pointer (&edit)
                                                                          : NULL;
}

RithLineEdit *
rith_line_edit_delete (RithGame *game, RithNode *node)
{
  RithLineEdit *edit = edit_new (game, node);

  rith_game_remove_line (game, note_place (edit, node));
  return edit;
}

RithNode *
rith_line_edit_get_node (const RithLineEdit *edit)
{
  return edit->node;
}

RithNode *
rith_line_edit_get_parent (const RithLineEdit *edit)
{
  return g_array_index (edit->places, Place, 0).parent;
}

gboolean
rith_line_edit_can_restore (const RithLineEdit *edit)
{
  return edit->end == NULL && rith_game_has_node (edit->game, rith_line_edit_get_parent (edit));
}

static gboolean
restore_main_line (const RithLineEdit *edit, GError **error)
{
  if (!rith_game_set_main_line (edit->game, edit->end, error))
    return FALSE;
  if (edit->ending != RITH_ENDING_NONE)
    rith_game_declare_end (edit->game, edit->ending);
  rith_game_set_current (edit->game, edit->current);
  return TRUE;
}

gboolean
rith_line_edit_revert (const RithLineEdit *edit, GError **error)
{
  if (edit->end != NULL && !restore_main_line (edit, error))
    return FALSE;
  for (guint i = 0; i < edit->places->len; i++)
    {
      const Place *place = &g_array_index (edit->places, Place, i);

      if (!rith_game_place_line (edit->game, place->parent, place->node, place->index, error))
        return FALSE;
    }
  return TRUE;
}
