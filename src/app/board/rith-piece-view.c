#include "app/board/rith-piece-view.h"

#include "app/board/rith-board-look.h"
#include "model/rith-property.h"
#include "text/rith-words.h"

#define DEFAULT_SIZE 36

struct _RithPieceView
{
  GtkWidget parent_instance;

  RithPiece piece;
  gboolean has_piece;
  gboolean ghost;
  gboolean highlighted;
  int size;
};

enum
{
  PROP_SIZE = 1,
  PROP_GHOST,
  PROP_HIGHLIGHTED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (RithPieceView, rith_piece_view, GTK_TYPE_WIDGET)

static void
rith_piece_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = *natural = RITH_PIECE_VIEW (widget)->size;
}

static void
rith_piece_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RithPieceView *self = RITH_PIECE_VIEW (widget);
  RithScreen screen = rith_screen_of (widget);
  int size = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  int x = (gtk_widget_get_width (widget) - size) / 2;
  int y = (gtk_widget_get_height (widget) - size) / 2;

  if (!self->has_piece)
    return;

  rith_screen_translate (&screen, snapshot, (RithPoint){ x, y });
  rith_board_look_snapshot_piece (rith_board_look_get_default (), snapshot, &self->piece,
                                  self->ghost, size, &screen);
}

static void
rith_piece_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithPieceView *self = RITH_PIECE_VIEW (object);

  switch (id)
    {
    case PROP_SIZE:
      g_value_set_int (value, self->size);
      break;
    case PROP_GHOST:
      g_value_set_boolean (value, self->ghost);
      break;
    case PROP_HIGHLIGHTED:
      g_value_set_boolean (value, self->highlighted);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_piece_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithPieceView *self = RITH_PIECE_VIEW (object);

  switch (id)
    {
    case PROP_SIZE:
      rith_piece_view_set_size (self, g_value_get_int (value));
      break;
    case PROP_GHOST:
      rith_piece_view_set_ghost (self, g_value_get_boolean (value));
      break;
    case PROP_HIGHLIGHTED:
      rith_piece_view_set_highlighted (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_piece_view_class_init (RithPieceViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rith_piece_view_get_property;
  object_class->set_property = rith_piece_view_set_property;
  widget_class->measure = rith_piece_view_measure;
  widget_class->snapshot = rith_piece_view_snapshot;

  props[PROP_SIZE] = g_param_spec_int ("size", NULL, NULL, 1, 1024, DEFAULT_SIZE, RITH_READ_WRITE);
  props[PROP_GHOST] = g_param_spec_boolean ("ghost", NULL, NULL, FALSE, RITH_READ_WRITE);
  props[PROP_HIGHLIGHTED] =
      g_param_spec_boolean ("highlighted", NULL, NULL, FALSE, RITH_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "piece");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rith_piece_view_init (RithPieceView *self)
{
  self->size = DEFAULT_SIZE;
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  rith_screen_follow (GTK_WIDGET (self));
  g_signal_connect_object (rith_board_look_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
rith_piece_view_new (const RithPiece *piece, int size)
{
  RithPieceView *self = g_object_new (RITH_TYPE_PIECE_VIEW, "size", size, NULL);

  rith_piece_view_set_piece (self, piece);
  return GTK_WIDGET (self);
}

const RithPiece *
rith_piece_view_get_piece (RithPieceView *self)
{
  g_return_val_if_fail (RITH_IS_PIECE_VIEW (self), NULL);

  return self->has_piece ? &self->piece : NULL;
}

void
rith_piece_view_set_piece (RithPieceView *self, const RithPiece *piece)
{
  g_autofree char *name = NULL;

  g_return_if_fail (RITH_IS_PIECE_VIEW (self));

  self->has_piece = piece != NULL;
  if (piece != NULL)
    self->piece = *piece;
  name = piece != NULL ? rith_piece_describe (piece) : g_strdup ("");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rith_piece_view_set_size (RithPieceView *self, int size)
{
  g_return_if_fail (RITH_IS_PIECE_VIEW (self) && size > 0);

  if (self->size == size)
    return;
  self->size = size;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SIZE]);
}

void
rith_piece_view_set_ghost (RithPieceView *self, gboolean ghost)
{
  g_return_if_fail (RITH_IS_PIECE_VIEW (self));

  if (self->ghost == !!ghost)
    return;
  self->ghost = !!ghost;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_GHOST]);
}

void
rith_piece_view_set_highlighted (RithPieceView *self, gboolean highlighted)
{
  g_return_if_fail (RITH_IS_PIECE_VIEW (self));

  if (self->highlighted == !!highlighted)
    return;
  self->highlighted = !!highlighted;
  if (highlighted)
    gtk_widget_add_css_class (GTK_WIDGET (self), "highlighted");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "highlighted");
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_HIGHLIGHTED]);
}
