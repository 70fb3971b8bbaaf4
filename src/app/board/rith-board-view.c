#include "app/board/rith-board-view-private.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-board-look.h"
#include "app/board/rith-motion.h"
#include "model/rith-property.h"
#include "text/rith-words.h"

/* Either way round, since the board lies or stands as its room allows. */
#define LEAST_SIZE 200
#define NATURAL_CELL 48

enum
{
  PROP_FLIPPED = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint position_changed_signal;

G_DEFINE_FINAL_TYPE (RithBoardView, rith_board_view, GTK_TYPE_WIDGET)

static gboolean
shows_coordinates (void)
{
  return rith_board_look_get_look (rith_board_look_get_default ())->coordinates;
}

static void
fit_geometry (RithBoardView *self, int width, int height)
{
  self->geometry =
      rith_geometry_fit (&self->framing, shows_coordinates (), (RithRect){ 0, 0, width, height });
  rith_board_view_redraw_board (self);
}

static void
refit (RithBoardView *self)
{
  fit_geometry (self, (int) self->geometry.bounds.width, (int) self->geometry.bounds.height);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GdkRectangle
square_bounds (RithBoardView *self, RithSquare square)
{
  RithRect rect = rith_geometry_rect (&self->geometry, square);

  return (GdkRectangle){ (int) rect.x, (int) rect.y, (int) rect.width, (int) rect.height };
}

static void
rith_board_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  RithRect size = rith_geometry_measure (&(RithFraming){ 0 }, TRUE, NATURAL_CELL);

  *minimum = LEAST_SIZE;
  *natural = (int) (orientation == GTK_ORIENTATION_HORIZONTAL ? size.width : size.height);
}

static void
rith_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);

  if (width != (int) self->geometry.bounds.width || height != (int) self->geometry.bounds.height)
    fit_geometry (self, width, height);

  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    {
      GtkWidget *cell = GTK_WIDGET (self->cells[square]);
      GdkRectangle bounds = square_bounds (self, square);

      /* GTK insists that a widget is measured before it is allocated. */
      gtk_widget_get_preferred_size (cell, NULL, NULL);
      gtk_widget_size_allocate (cell, &bounds, -1);
    }
  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));
}

static void
on_animation_frame (double time, gpointer user_data)
{
  RithBoardView *self = user_data;

  if (self->travelling && time >= RITH_MOTION_ARRIVAL)
    {
      self->travelling = FALSE;
      rith_board_view_redraw_marks (self);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rith_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FLIPPED)
    g_value_set_boolean (value, RITH_BOARD_VIEW (object)->framing.flipped);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rith_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FLIPPED)
    rith_board_view_set_flipped (RITH_BOARD_VIEW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rith_board_view_dispose (GObject *object)
{
  RithBoardView *self = RITH_BOARD_VIEW (object);
  GtkWidget *child;

  self->popover = NULL;
  g_clear_object (&self->animation);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (rith_board_view_parent_class)->dispose (object);
}

static void
rith_board_view_finalize (GObject *object)
{
  RithBoardView *self = RITH_BOARD_VIEW (object);

  g_datalist_clear (&self->layers);
  g_clear_pointer (&self->report, rith_report_free);
  g_clear_pointer (&self->board_node, gsk_render_node_unref);
  g_clear_pointer (&self->under_node, gsk_render_node_unref);
  g_clear_pointer (&self->over_node, gsk_render_node_unref);
  G_OBJECT_CLASS (rith_board_view_parent_class)->finalize (object);
}

static void
rith_board_view_class_init (RithBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rith_board_view_get_property;
  object_class->set_property = rith_board_view_set_property;
  object_class->dispose = rith_board_view_dispose;
  object_class->finalize = rith_board_view_finalize;
  widget_class->measure = rith_board_view_measure;
  widget_class->size_allocate = rith_board_view_size_allocate;
  widget_class->snapshot = rith_board_view_snapshot;

  props[PROP_FLIPPED] = g_param_spec_boolean ("flipped", NULL, NULL, FALSE, RITH_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);
  position_changed_signal = g_signal_new ("position-changed", RITH_TYPE_BOARD_VIEW,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  rith_board_view_class_init_input (widget_class);
}

static void
rith_board_view_init (RithBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  rith_position_init (&self->position);
  fit_geometry (self, LEAST_SIZE, LEAST_SIZE);
  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    {
      self->cells[square] = rith_board_cell_new (square);
      gtk_widget_set_parent (GTK_WIDGET (self->cells[square]), widget);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  self->animation =
      adw_timed_animation_new (widget, 0, RITH_MOTION_ARRIVAL, RITH_MOTION_ARRIVAL,
                               adw_callback_animation_target_new (on_animation_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);

  rith_board_view_init_input (self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (rith_board_view_redraw_board), NULL);
  g_signal_connect_object (rith_board_look_get_default (), "changed", G_CALLBACK (refit), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
rith_board_view_new (void)
{
  return g_object_new (RITH_TYPE_BOARD_VIEW, NULL);
}

void
rith_board_view_set_position (RithBoardView *self,
                              const RithRules *rules,
                              const RithPosition *position)
{
  rith_board_view_show_move (self, rules, position, NULL, FALSE);
}

/* A piece that was dragged to its square has done its travelling. */
static void
animate_move (RithBoardView *self)
{
  gboolean was_dragged =
      self->dropped != RITH_NO_SQUARE && self->dropped == self->report->move.from;
  guint start = was_dragged ? RITH_MOTION_ARRIVAL : 0;
  guint end = rith_motion_get_duration (self->report);

  if (start == end)
    return;

  self->travelling = !was_dragged;
  g_object_set (self->animation, "value-from", (double) start, "value-to", (double) end, "duration",
                end - start, NULL);
  adw_animation_reset (self->animation);
  adw_animation_play (self->animation);
}

void
rith_board_view_show_move (RithBoardView *self,
                           const RithRules *rules,
                           const RithPosition *after,
                           const RithReport *report,
                           gboolean animate)
{
  g_autofree char *story = NULL;

  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && rules != NULL && after != NULL);

  adw_animation_skip (self->animation);
  rith_board_view_abandon_drag (self);
  g_clear_pointer (&self->report, rith_report_free);
  self->rules = *rules;
  self->position = *after;
  if (report != NULL)
    {
      self->report = rith_report_copy (report);
      story = rith_report_describe (report);
    }

  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    rith_board_cell_set_piece (self->cells[square], rith_position_piece_at (after, square));
  if (report != NULL && animate)
    animate_move (self);
  rith_board_view_redraw_marks (self);
  g_signal_emit (self, position_changed_signal, 0);

  /* GTK 4.8 cannot announce, but a screen reader speaks a change to what has the focus. */
  rith_board_view_describe_square (self, self->cursor, story);
}

const RithRules *
rith_board_view_get_rules (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), NULL);

  return &self->rules;
}

const RithPosition *
rith_board_view_get_position (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), NULL);

  return &self->position;
}

gboolean
rith_board_view_get_flipped (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), FALSE);

  return self->framing.flipped;
}

void
rith_board_view_set_flipped (RithBoardView *self, gboolean flipped)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self));

  if (self->framing.flipped == !!flipped)
    return;
  self->framing.flipped = !!flipped;
  refit (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FLIPPED]);
}

void
rith_board_view_set_crop (RithBoardView *self, RithCrop crop)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self));

  self->framing.crop = crop;
  refit (self);
  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    gtk_widget_set_visible (GTK_WIDGET (self->cells[square]),
                            rith_geometry_shows (&self->geometry, square));
  if (!rith_geometry_shows (&self->geometry, self->cursor))
    self->cursor = rith_square_at (crop.file, crop.rank);
}

void
rith_board_view_set_marks (RithBoardView *self, const char *layer, RithMarks *marks)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && layer != NULL);

  if (marks == rith_board_view_get_marks (self, layer))
    return;

  if (marks != NULL)
    g_datalist_set_data_full (&self->layers, layer, rith_marks_ref (marks),
                              (GDestroyNotify) rith_marks_unref);
  else
    g_datalist_remove_data (&self->layers, layer);
  rith_board_view_redraw_marks (self);
}

void
rith_board_view_mark_squares (RithBoardView *self,
                              const char *layer,
                              RithMark mark,
                              RithSet squares)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_squares (marks, mark, squares);
  rith_board_view_set_marks (self, layer, rith_set_is_empty (squares) ? NULL : marks);
}

const RithMarks *
rith_board_view_get_marks (RithBoardView *self, const char *layer)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), NULL);

  return g_datalist_get_data (&self->layers, layer);
}

void
rith_board_view_describe_square (RithBoardView *self, RithSquare square, const char *description)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && square < RITH_N_SQUARES);

  rith_board_cell_set_description (self->cells[square], description);
}

RithSquare
rith_board_view_get_cursor (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), 0);

  return self->cursor;
}

void
rith_board_view_focus_square (RithBoardView *self, RithSquare square)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && square < RITH_N_SQUARES);

  self->cursor = square;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

RithSquare
rith_board_view_square_at (RithBoardView *self, double x, double y)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), RITH_NO_SQUARE);

  return rith_geometry_square_at (&self->geometry, (RithPoint){ x, y });
}

static gboolean
release_popover (gpointer popover)
{
  if (!gtk_widget_get_visible (popover))
    gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A menu activates its item after it has closed, and needs its parent until then. */
static void
on_popover_closed (RithBoardView *self, GtkWidget *popover)
{
  g_signal_handlers_disconnect_by_func (popover, on_popover_closed, self);
  g_idle_add_full (G_PRIORITY_DEFAULT, release_popover, g_object_ref (popover), g_object_unref);
  if (self->popover != popover)
    return;

  self->popover = NULL;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  rith_board_view_redraw_marks (self);
}

void
rith_board_view_pop_up (RithBoardView *self, GtkPopover *popover, RithSquare square)
{
  GdkRectangle bounds;

  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && GTK_IS_POPOVER (popover) &&
                    square < RITH_N_SQUARES);

  if (self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));

  bounds = square_bounds (self, square);
  self->popover = GTK_WIDGET (popover);
  if (gtk_widget_get_parent (self->popover) == NULL)
    gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_popover_closed), self,
                           G_CONNECT_SWAPPED);
  gtk_popover_set_pointing_to (popover, &bounds);
  gtk_popover_popup (popover);
  rith_board_view_redraw_marks (self);
}
