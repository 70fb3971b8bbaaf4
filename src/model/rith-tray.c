/**
 * RithTray:
 *
 * A list of #RithTrayItem: one side's prisoners, wherever they are, and whatever else is in its
 * hand, in rising order of value. The count, sum and digits are those of the prisoners.
 */

#include "model/rith-tray.h"

#include <glib/gi18n-lib.h>

#include "model/rith-property.h"
#include "rules/rith-minor.h"

struct _RithTrayItem
{
  GObject parent_instance;
  RithPiece piece;
  RithPieceId id;
  RithSquare square;
};

G_DEFINE_FINAL_TYPE (RithTrayItem, rith_tray_item, G_TYPE_OBJECT)

static void
rith_tray_item_class_init (RithTrayItemClass *klass)
{
}

static void
rith_tray_item_init (RithTrayItem *self)
{
}

/**
 * rith_tray_item_get_piece:
 *
 * Returns: (transfer none): the piece
 */
const RithPiece *
rith_tray_item_get_piece (RithTrayItem *self)
{
  g_return_val_if_fail (RITH_IS_TRAY_ITEM (self), NULL);

  return &self->piece;
}

RithPieceId
rith_tray_item_get_id (RithTrayItem *self)
{
  g_return_val_if_fail (RITH_IS_TRAY_ITEM (self), RITH_NO_PIECE);

  return self->id;
}

/**
 * rith_tray_item_get_square:
 *
 * Returns: where a prisoner stands on the board; %RITH_NO_SQUARE for a piece in hand
 */
RithSquare
rith_tray_item_get_square (RithTrayItem *self)
{
  g_return_val_if_fail (RITH_IS_TRAY_ITEM (self), RITH_NO_SQUARE);

  return self->square;
}

struct _RithTray
{
  GObject parent_instance;
  RithSide side;
  GPtrArray *items;
  RithTally tally;
};

enum
{
  PROP_COUNT = 1,
  PROP_SUM,
  PROP_DIGITS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GType
rith_tray_get_item_type (GListModel *list)
{
  return RITH_TYPE_TRAY_ITEM;
}

static guint
rith_tray_get_n_items (GListModel *list)
{
  return RITH_TRAY (list)->items->len;
}

static gpointer
rith_tray_get_item (GListModel *list, guint index)
{
  GPtrArray *items = RITH_TRAY (list)->items;

  return index < items->len ? g_object_ref (items->pdata[index]) : NULL;
}

static void
rith_tray_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = rith_tray_get_item_type;
  iface->get_n_items = rith_tray_get_n_items;
  iface->get_item = rith_tray_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RithTray,
                               rith_tray,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, rith_tray_list_model_init))

static void
rith_tray_finalize (GObject *object)
{
  g_ptr_array_unref (RITH_TRAY (object)->items);

  G_OBJECT_CLASS (rith_tray_parent_class)->finalize (object);
}

static void
rith_tray_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const RithTally *tally = &RITH_TRAY (object)->tally;
  guint values[N_PROPS] = {
    [PROP_COUNT] = tally->count, [PROP_SUM] = tally->sum, [PROP_DIGITS] = tally->digits
  };

  g_value_set_uint (value, values[id]);
}

static void
rith_tray_class_init (RithTrayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rith_tray_finalize;
  object_class->get_property = rith_tray_get_property;

  properties[PROP_COUNT] = g_param_spec_uint ("count", NULL, NULL, 0, G_MAXUINT, 0, RITH_READ_ONLY);
  properties[PROP_SUM] = g_param_spec_uint ("sum", NULL, NULL, 0, G_MAXUINT, 0, RITH_READ_ONLY);
  properties[PROP_DIGITS] =
      g_param_spec_uint ("digits", NULL, NULL, 0, G_MAXUINT, 0, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_tray_init (RithTray *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
}

RithTray *
rith_tray_new (RithSide side)
{
  RithTray *self = g_object_new (RITH_TYPE_TRAY, NULL);

  self->side = side;
  return self;
}

static gboolean
item_shows (const RithTrayItem *item, const RithPosition *position, RithPieceId id)
{
  return item->id == id && item->square == position->squares[id] &&
         rith_piece_equal (&item->piece, &position->pieces[id]);
}

static RithTrayItem *
item_new (const RithPosition *position, RithPieceId id)
{
  RithTrayItem *item = g_object_new (RITH_TYPE_TRAY_ITEM, NULL);

  item->piece = position->pieces[id];
  item->id = id;
  item->square = position->squares[id];
  return item;
}

/**
 * rith_tray_update:
 * @position: the position to follow
 *
 * A game calls this for its own trays.
 */
void
rith_tray_update (RithTray *self, const RithPosition *position)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count;
  guint kept = 0;
  guint removed;

  g_return_if_fail (RITH_IS_TRAY (self));

  count = rith_position_sort_ids (
      position, rith_set_union (position->hand[self->side], position->prisoners[self->side]), ids);
  while (kept < MIN (count, self->items->len) &&
         item_shows (self->items->pdata[kept], position, ids[kept]))
    kept++;
  removed = self->items->len - kept;
  if (removed == 0 && kept == count)
    return;

  g_ptr_array_set_size (self->items, (int) kept);
  for (guint i = kept; i < count; i++)
    g_ptr_array_add (self->items, item_new (position, ids[i]));
  self->tally = rith_tally_pieces (position, position->prisoners[self->side]);

  g_list_model_items_changed (G_LIST_MODEL (self), kept, removed, count - kept);
  for (guint id = PROP_COUNT; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

guint
rith_tray_get_count (RithTray *self)
{
  g_return_val_if_fail (RITH_IS_TRAY (self), 0);

  return self->tally.count;
}

guint
rith_tray_get_sum (RithTray *self)
{
  g_return_val_if_fail (RITH_IS_TRAY (self), 0);

  return self->tally.sum;
}

guint
rith_tray_get_digits (RithTray *self)
{
  g_return_val_if_fail (RITH_IS_TRAY (self), 0);

  return self->tally.digits;
}

static char *
describe_tally (const RithTally *tally)
{
  g_autofree char *count = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u captured", "%u captured", tally->count), tally->count);
  g_autofree char *sum = g_strdup_printf (_ ("sum %u"), tally->sum);
  g_autofree char *digits = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u digit", "%u digits", tally->digits), tally->digits);

  return g_strjoin (" · ", count, sum, digits, NULL);
}

/**
 * rith_tray_dup_summary:
 *
 * Returns: (transfer full): words that account for every piece, such as "1 captured · sum 9 ·
 *   1 digit · 1 of its own"
 */
char *
rith_tray_dup_summary (RithTray *self)
{
  guint n_own = self->items->len - self->tally.count;
  g_autofree char *captured = describe_tally (&self->tally);
  g_autofree char *own = g_strdup_printf (
      /* Translators: a side's own pieces in its hand, such as those that it has won back. */
      g_dngettext (GETTEXT_PACKAGE, "%u of its own", "%u of its own", n_own), n_own);

  if (self->tally.count == 0)
    return g_strdup (n_own > 0 ? own : _ ("Nothing captured yet"));
  return g_strjoin (" · ", captured, n_own > 0 ? own : NULL, NULL);
}
