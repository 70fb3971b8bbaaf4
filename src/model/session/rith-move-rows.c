#include "model/session/rith-move-rows.h"

typedef struct
{
  RithNode *node;
  guint nesting;
} Row;

struct _RithMoveRows
{
  GObject parent_instance;

  GArray *rows;
};

static GType
get_item_type (GListModel *model)
{
  return RITH_TYPE_NODE;
}

static guint
get_n_items (GListModel *model)
{
  return RITH_MOVE_ROWS (model)->rows->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  GArray *rows = RITH_MOVE_ROWS (model)->rows;

  return index < rows->len ? g_object_ref (g_array_index (rows, Row, index).node) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RithMoveRows,
                               rith_move_rows,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
clear_row (gpointer row)
{
  g_object_unref (((Row *) row)->node);
}

static GArray *
new_rows (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, clear_row);
  return rows;
}

static void
rith_move_rows_finalize (GObject *object)
{
  g_array_unref (RITH_MOVE_ROWS (object)->rows);

  G_OBJECT_CLASS (rith_move_rows_parent_class)->finalize (object);
}

static void
rith_move_rows_class_init (RithMoveRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_move_rows_finalize;
}

static void
rith_move_rows_init (RithMoveRows *self)
{
  self->rows = new_rows ();
}

RithMoveRows *
rith_move_rows_new (void)
{
  return g_object_new (RITH_TYPE_MOVE_ROWS, NULL);
}

static void
add_row (GArray *rows, RithNode *node, guint nesting)
{
  g_array_append_vals (rows, &(Row){ g_object_ref (node), nesting }, 1);
}

/* Lists all that follows @node. It calls itself for side lines alone, whose nesting has a limit. */
static void
add_rows_after (GArray *rows, RithGame *game, RithNode *node, guint nesting)
{
  for (RithNode *next; node != NULL; node = next)
    {
      next = rith_game_get_next (game, node);
      if (next != NULL)
        add_row (rows, next, nesting);
      for (guint i = next != NULL ? 1 : 0; i < rith_node_get_n_children (node); i++)
        {
          add_row (rows, rith_node_get_child (node, i), nesting + 1);
          add_rows_after (rows, game, rith_node_get_child (node, i), nesting + 1);
        }
    }
}

static gboolean
rows_match (GArray *a, guint in_a, GArray *b, guint in_b)
{
  return g_array_index (a, Row, in_a).node == g_array_index (b, Row, in_b).node &&
         g_array_index (a, Row, in_a).nesting == g_array_index (b, Row, in_b).nesting;
}

void
rith_move_rows_update (RithMoveRows *self, RithGame *game)
{
  g_autoptr (GArray) former = self->rows;
  GArray *rows = new_rows ();
  guint head = 0;
  guint tail = 0;

  add_rows_after (rows, game, rith_game_get_root (game), 0);
  while (head < MIN (former->len, rows->len) && rows_match (former, head, rows, head))
    head++;
  while (head + tail < MIN (former->len, rows->len) &&
         rows_match (former, former->len - 1 - tail, rows, rows->len - 1 - tail))
    tail++;

  self->rows = rows;
  if (head + tail < MAX (former->len, rows->len))
    g_list_model_items_changed (G_LIST_MODEL (self), head, former->len - head - tail,
                                rows->len - head - tail);
}

guint
rith_move_rows_get_nesting (RithMoveRows *self, guint index)
{
  return index < self->rows->len ? g_array_index (self->rows, Row, index).nesting : 0;
}

gboolean
rith_move_rows_find (RithMoveRows *self, RithNode *node, guint *index)
{
  for (*index = 0; *index < self->rows->len; (*index)++)
    if (g_array_index (self->rows, Row, *index).node == node)
      return TRUE;
  return FALSE;
}
