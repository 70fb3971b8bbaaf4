#include "app/board/rith-diagram.h"

#include "app/board/rith-bitmap.h"
#include "app/board/rith-board-look.h"

#define DEFAULT_CELL_SIZE 32
#define LEAST_CELL_SIZE 8

struct _RithDiagram
{
  GtkWidget parent_instance;

  RithPosition position;
  RithMarks *marks;
  RithFraming framing;
  const RithPieceSet *set; /* NULL to follow the look */
  gboolean coordinates;
  int cell_size;

  GskRenderNode *picture;
  graphene_size_t picture_size;
  double picture_scale;
};

enum
{
  PROP_CELL_SIZE = 1,
  PROP_COORDINATES,
  PROP_PIECE_SET,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (RithDiagram, rith_diagram, GTK_TYPE_WIDGET)

static void
forget_picture (RithDiagram *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static GtkSizeRequestMode
rith_diagram_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A whole small board takes the room of a full one, so that the thumbnails of a list line up. */
static RithRect
measure_at (RithDiagram *self, int cell)
{
  RithSize size = self->framing.crop.n_files > 0 ? self->position.size : RITH_SIZE_FULL;

  return rith_geometry_measure (size, &self->framing, self->coordinates, cell);
}

/* In a narrow place it asks for just the height that its width allows. */
static void
rith_diagram_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  RithDiagram *self = RITH_DIAGRAM (widget);
  int cell = self->cell_size;
  RithRect least = measure_at (self, MIN (cell, LEAST_CELL_SIZE));
  RithRect size = measure_at (self, cell);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = (int) least.width;
      *natural = (int) size.width;
      return;
    }

  while (for_size >= 0 && size.width > for_size && cell > LEAST_CELL_SIZE)
    size = measure_at (self, --cell);
  *natural = (int) size.height;
  *minimum = for_size >= 0 ? *natural : (int) least.height;
}

static GskRenderNode *
render_picture (RithDiagram *self, const RithScreen *screen, RithRect bounds)
{
  RithBitmap bitmap = rith_bitmap_begin (screen, bounds);
  RithLook look = *rith_board_look_get_look (rith_board_look_get_default ());

  look.coordinates = self->coordinates;
  if (self->set != NULL)
    look.set = self->set;
  rith_draw_scene (bitmap.cr, &look, &(RithScene){ &self->position, self->marks, self->framing },
                   bounds);
  return rith_bitmap_finish (&bitmap);
}

static void
rith_diagram_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RithDiagram *self = RITH_DIAGRAM (widget);
  RithScreen screen = rith_screen_of (widget);
  graphene_size_t size = { (float) gtk_widget_get_width (widget),
                           (float) gtk_widget_get_height (widget) };

  if (!graphene_size_equal (&size, &self->picture_size) || screen.scale != self->picture_scale)
    g_clear_pointer (&self->picture, gsk_render_node_unref);
  if (self->picture == NULL)
    self->picture = render_picture (self, &screen, (RithRect){ 0, 0, size.width, size.height });
  self->picture_size = size;
  self->picture_scale = screen.scale;
  rith_screen_translate (&screen, snapshot, (RithPoint){ 0, 0 });
  gtk_snapshot_append_node (snapshot, self->picture);
}

static void
rith_diagram_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithDiagram *self = RITH_DIAGRAM (object);

  switch (id)
    {
    case PROP_CELL_SIZE:
      g_value_set_int (value, self->cell_size);
      break;
    case PROP_COORDINATES:
      g_value_set_boolean (value, self->coordinates);
      break;
    case PROP_PIECE_SET:
      g_value_set_string (value, self->set != NULL ? rith_piece_set_get_id (self->set) : NULL);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_diagram_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithDiagram *self = RITH_DIAGRAM (object);

  switch (id)
    {
    case PROP_CELL_SIZE:
      self->cell_size = g_value_get_int (value);
      break;
    case PROP_COORDINATES:
      self->coordinates = g_value_get_boolean (value);
      break;
    case PROP_PIECE_SET:
      self->set = rith_piece_set_find (g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  forget_picture (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
rith_diagram_finalize (GObject *object)
{
  RithDiagram *self = RITH_DIAGRAM (object);

  g_clear_pointer (&self->marks, rith_marks_unref);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  G_OBJECT_CLASS (rith_diagram_parent_class)->finalize (object);
}

static void
rith_diagram_class_init (RithDiagramClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = rith_diagram_get_property;
  object_class->set_property = rith_diagram_set_property;
  object_class->finalize = rith_diagram_finalize;
  widget_class->get_request_mode = rith_diagram_get_request_mode;
  widget_class->measure = rith_diagram_measure;
  widget_class->snapshot = rith_diagram_snapshot;

  props[PROP_CELL_SIZE] =
      g_param_spec_int ("cell-size", NULL, NULL, 1, 256, DEFAULT_CELL_SIZE, flags);
  props[PROP_COORDINATES] = g_param_spec_boolean ("coordinates", NULL, NULL, FALSE, flags);
  props[PROP_PIECE_SET] = g_param_spec_string ("piece-set", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "diagram");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rith_diagram_init (RithDiagram *self)
{
  self->cell_size = DEFAULT_CELL_SIZE;
  self->framing.stance = RITH_STANCE_LYING;
  rith_position_init (&self->position);
  rith_screen_follow (GTK_WIDGET (self));
  g_signal_connect_object (rith_board_look_get_default (), "changed", G_CALLBACK (forget_picture),
                           self, G_CONNECT_SWAPPED);
}

GtkWidget *
rith_diagram_new (const RithPosition *position, int cell_size)
{
  RithDiagram *self = g_object_new (RITH_TYPE_DIAGRAM, "cell-size", cell_size, NULL);

  rith_diagram_set_position (self, position);
  return GTK_WIDGET (self);
}

void
rith_diagram_set_position (RithDiagram *self, const RithPosition *position)
{
  g_return_if_fail (RITH_IS_DIAGRAM (self));

  if (position != NULL)
    self->position = *position;
  else
    rith_position_init (&self->position);
  forget_picture (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
rith_diagram_set_marks (RithDiagram *self, RithMarks *marks)
{
  g_return_if_fail (RITH_IS_DIAGRAM (self));

  if (marks != NULL)
    rith_marks_ref (marks);
  g_clear_pointer (&self->marks, rith_marks_unref);
  self->marks = marks;
  forget_picture (self);
}

void
rith_diagram_set_framing (RithDiagram *self, const RithFraming *framing)
{
  g_return_if_fail (RITH_IS_DIAGRAM (self));

  self->framing = *framing;
  forget_picture (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
