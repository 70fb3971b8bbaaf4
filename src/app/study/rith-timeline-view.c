#include "app/study/rith-timeline-view.h"

#include <math.h>

#include "app/board/rith-bitmap.h"
#include "app/board/rith-board-look.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-fold.h"
#include "draw/rith-export.h"
#include "draw/study/rith-study-ink.h"
#include "draw/study/rith-timeline-chart.h"
#include "text/rith-timeline-words.h"
#include "text/rith-words.h"

/* A file has this much for each move, within these bounds. */
#define SAVED_MOVE_WIDTH 6
#define LEAST_SAVED_WIDTH 1000
#define MOST_SAVED_WIDTH 3000

/* A press must travel this far before it drags the cursor. */
#define DRAG_THRESHOLD 4

struct _RithTimelineView
{
  GtkWidget parent_instance;

  const RithTimeline *timeline;
  GStrv titles;
  guint max_tracks;
  guint move;
  const RithTrack *track;

  RithTimelineChart *chart;
  double zoom;
  GskRenderNode *picture; /* of the chart, so that a step draws only the cursor */
  double picture_scale;
};

static guint move_chosen_signal;
static guint track_changed_signal;

G_DEFINE_FINAL_TYPE (RithTimelineView, rith_timeline_view, GTK_TYPE_WIDGET)

static double
get_zoom (RithTimelineView *self, int width)
{
  return CLAMP (rith_scale_with_text (GTK_WIDGET (self), 100) / 100.0, 1,
                MAX ((double) width / RITH_TIMELINE_CHART_WIDTH, 1));
}

static RithTimelineChart *
new_chart (RithTimelineView *self, double width)
{
  return rith_timeline_chart_new (self->timeline, (const char *const *) self->titles,
                                  self->max_tracks, width);
}

static void
drop_picture (RithTimelineView *self)
{
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
lay_out (RithTimelineView *self, int width)
{
  g_clear_pointer (&self->chart, rith_timeline_chart_free);
  self->zoom = get_zoom (self, width);
  if (self->timeline != NULL)
    self->chart = new_chart (self, width / self->zoom);
  drop_picture (self);
}

static void
describe (RithTimelineView *self)
{
  const RithMoment *moment = rith_timeline_get_moment (self->timeline, self->move);
  g_autofree char *title = rith_move_title (self->move, moment->mover, &moment->move);
  g_autofree char *track =
      self->track != NULL ? rith_track_describe (self->track, self->move) : NULL;
  g_autofree char *description = NULL;
  g_autoptr (GString) text = g_string_new (title);

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      g_autofree char *events = rith_moment_describe (self->timeline, self->move, side);

      if (*events != '\0')
        g_string_append_printf (text, "\n%s. %s", rith_side_title (side), events);
    }

  /* GTK 4.8 passes on the value only of its own sliders, so the description has it too. */
  description = g_strjoin ("\n", text->str, track, NULL);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
      GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) rith_timeline_get_length (self->timeline),
      GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) self->move, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
      text->str, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void
select_track (RithTimelineView *self, const RithTrack *track)
{
  if (track == NULL || track == self->track)
    return;

  self->track = track;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, track_changed_signal, 0);
}

static void
scroll_to_track (RithTimelineView *self)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);
  RithRect row = rith_timeline_chart_get_row (self->chart, self->track);
  GtkAdjustment *place;
  double top;

  if (viewport == NULL || !gtk_widget_translate_coordinates (GTK_WIDGET (self), viewport, 0,
                                                             row.y * self->zoom, NULL, &top))
    return;

  place = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  top += gtk_adjustment_get_value (place);
  gtk_adjustment_clamp_page (place, top, top + row.height * self->zoom);
}

/* The keys */

static gboolean
step_move (GtkWidget *widget, GVariant *steps, gpointer user_data)
{
  RithTimelineView *self = RITH_TIMELINE_VIEW (widget);
  int move = (int) self->move + g_variant_get_int32 (steps);

  if (self->timeline != NULL)
    g_signal_emit (self, move_chosen_signal, 0,
                   (guint) CLAMP (move, 0, (int) rith_timeline_get_length (self->timeline)));
  return GDK_EVENT_STOP;
}

static gboolean
step_event (GtkWidget *widget, GVariant *steps, gpointer user_data)
{
  RithTimelineView *self = RITH_TIMELINE_VIEW (widget);

  if (self->timeline != NULL)
    g_signal_emit (
        self, move_chosen_signal, 0,
        rith_timeline_find_event (self->timeline, self->move, g_variant_get_int32 (steps) > 0));
  return GDK_EVENT_STOP;
}

static gboolean
step_track (GtkWidget *widget, GVariant *steps, gpointer user_data)
{
  RithTimelineView *self = RITH_TIMELINE_VIEW (widget);
  g_autofree char *description = NULL;

  if (self->chart != NULL)
    select_track (self, rith_timeline_chart_step_track (self->chart, self->track,
                                                        g_variant_get_int32 (steps)));
  if (self->track == NULL)
    return GDK_EVENT_PROPAGATE;

  description = rith_track_describe (self->track, self->move);
  rith_announce (widget, description);
  scroll_to_track (self);
  return GDK_EVENT_STOP;
}

/* The pointer */

static void
on_drag_begin (RithTimelineView *self, double x, double y)
{
  RithPoint point = { x / self->zoom, y / self->zoom };

  if (self->chart == NULL)
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  select_track (self, rith_timeline_chart_track_at (self->chart, point.y));
  g_signal_emit (self, move_chosen_signal, 0, rith_timeline_chart_pick_move (self->chart, point));
}

/* A finger that goes up or down is left to scroll the page. */
static void
on_drag_update (RithTimelineView *self, double dx, double dy, GtkGesture *drag)
{
  GdkEventSequence *sequence = gtk_gesture_get_last_updated_sequence (drag);
  double x;

  if (fabs (dx) > DRAG_THRESHOLD && (sequence == NULL || fabs (dx) > fabs (dy)))
    gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->chart != NULL &&
      gtk_gesture_get_sequence_state (drag, sequence) == GTK_EVENT_SEQUENCE_CLAIMED &&
      gtk_gesture_get_point (drag, sequence, &x, NULL))
    g_signal_emit (self, move_chosen_signal, 0,
                   rith_timeline_chart_move_at (self->chart, x / self->zoom));
}

/* The widget */

static void
append_tint (RithTimelineView *self, GtkSnapshot *snapshot, RithRect rect, float alpha)
{
  double zoom = self->zoom;
  GdkRGBA color;

  /* The style sheet gives it the accent's colour. */
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &color);
  color.alpha = alpha;
  gtk_snapshot_append_color (
      snapshot, &color,
      &GRAPHENE_RECT_INIT ((float) round (rect.x * zoom), (float) round (rect.y * zoom),
                           (float) round (rect.width * zoom), (float) round (rect.height * zoom)));
}

/* The move's number, on a tag at the top of the cursor. */
static void
append_number (RithTimelineView *self, GtkSnapshot *snapshot, RithPoint center)
{
  float shade = rith_board_look_get_look (rith_board_look_get_default ())->dark ? 0.1F : 1;
  g_autofree char *number = g_strdup_printf ("%u", self->move);
  g_autoptr (PangoLayout) layout = rith_text_new (RITH_LABEL_FONT, 13 * self->zoom, number);
  double half;
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  half = width / self->zoom / 2 + 5;
  append_tint (self, snapshot, (RithRect){ center.x - half, center.y - 10, 2 * half, 20 }, 1);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) round (center.x * self->zoom - width / 2.0),
                                      (float) round (center.y * self->zoom - height / 2.0)));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ shade, shade, shade, 1 });
}

static void
draw_picture (RithTimelineView *self, const RithScreen *screen)
{
  GtkWidget *widget = GTK_WIDGET (self);
  RithBitmap bitmap = rith_bitmap_begin (
      screen, (RithRect){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });

  cairo_scale (bitmap.cr, self->zoom, self->zoom);
  rith_timeline_chart_draw (self->chart, bitmap.cr,
                            rith_board_look_get_look (rith_board_look_get_default ()));
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  self->picture = rith_bitmap_finish (&bitmap);
  self->picture_scale = screen->scale;
}

static void
rith_timeline_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RithTimelineView *self = RITH_TIMELINE_VIEW (widget);
  RithScreen screen = rith_screen_of (widget);
  RithRect column;
  double middle;

  if (self->chart == NULL)
    return;
  if (self->picture == NULL || self->picture_scale != screen.scale)
    draw_picture (self, &screen);

  column = rith_timeline_chart_get_column (self->chart, self->move);
  middle = rith_rect_center (column).x;
  /* GTK goes on to draw the focus ring in this snapshot. */
  gtk_snapshot_save (snapshot);
  rith_screen_translate (&screen, snapshot, (RithPoint){ 0, 0 });
  append_tint (self, snapshot, rith_timeline_chart_get_row (self->chart, self->track), 0.12F);
  append_tint (self, snapshot, (RithRect){ middle - 1, column.y + 20, 2, column.height - 20 }, 1);
  gtk_snapshot_append_node (snapshot, self->picture);
  append_number (self, snapshot, (RithPoint){ middle, column.y + 10 });
  gtk_snapshot_restore (snapshot);
}

static GtkSizeRequestMode
rith_timeline_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rith_timeline_view_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  RithTimelineView *self = RITH_TIMELINE_VIEW (widget);

  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? RITH_TIMELINE_CHART_WIDTH : 0;
  if (orientation == GTK_ORIENTATION_VERTICAL && self->timeline != NULL && for_size > 0)
    {
      double zoom = get_zoom (self, for_size);
      g_autoptr (RithTimelineChart) chart = new_chart (self, for_size / zoom);

      *minimum = (int) ceil (rith_timeline_chart_get_height (chart) * zoom);
    }
  *natural = *minimum;
}

static void
rith_timeline_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (RITH_TIMELINE_VIEW (widget), width);
}

static void
rith_timeline_view_finalize (GObject *object)
{
  RithTimelineView *self = RITH_TIMELINE_VIEW (object);

  g_clear_pointer (&self->chart, rith_timeline_chart_free);
  g_clear_pointer (&self->picture, gsk_render_node_unref);
  g_strfreev (self->titles);

  G_OBJECT_CLASS (rith_timeline_view_parent_class)->finalize (object);
}

static void
rith_timeline_view_class_init (RithTimelineViewClass *klass)
{
  static const struct
  {
    guint key;
    int steps;
    GtkShortcutFunc func;
  } keys[] = {
    { GDK_KEY_Left, -1, step_move },
    { GDK_KEY_Right, 1, step_move },
    { GDK_KEY_Home, -G_MAXUINT16, step_move },
    { GDK_KEY_End, G_MAXUINT16, step_move },
    { GDK_KEY_Page_Up, -1, step_event },
    { GDK_KEY_Page_Down, 1, step_event },
    { GDK_KEY_Up, -1, step_track },
    { GDK_KEY_Down, 1, step_track },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_timeline_view_finalize;
  widget_class->get_request_mode = rith_timeline_view_get_request_mode;
  widget_class->measure = rith_timeline_view_measure;
  widget_class->size_allocate = rith_timeline_view_size_allocate;
  widget_class->snapshot = rith_timeline_view_snapshot;
  move_chosen_signal = g_signal_new ("move-chosen", RITH_TYPE_TIMELINE_VIEW, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  track_changed_signal = g_signal_new ("track-changed", RITH_TYPE_TIMELINE_VIEW, G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding (widget_class, keys[i].key, 0, keys[i].func, "i", keys[i].steps);
  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
rith_timeline_view_init (RithTimelineView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->max_tracks = RITH_FEW_TRACKS;
  self->zoom = 1;
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  rith_screen_follow (GTK_WIDGET (self));
  g_signal_connect_object (rith_board_look_get_default (), "changed", G_CALLBACK (drop_picture),
                           self, G_CONNECT_SWAPPED);
}

static void
lay_out_anew (RithTimelineView *self)
{
  lay_out (self, gtk_widget_get_width (GTK_WIDGET (self)));
  if (self->chart == NULL || rith_timeline_chart_get_row (self->chart, self->track).height == 0)
    self->track = NULL;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_signal_emit (self, track_changed_signal, 0);
}

void
rith_timeline_view_set_timeline (RithTimelineView *self,
                                 const RithTimeline *timeline,
                                 const char *const *titles)
{
  g_return_if_fail (RITH_IS_TIMELINE_VIEW (self));

  self->timeline = timeline;
  self->track = NULL;
  self->move = 0;
  g_strfreev (self->titles);
  self->titles = g_strdupv ((char **) titles);
  for (RithSide side = RITH_WHITE; timeline != NULL && side < RITH_N_SIDES; side++)
    for (guint i = 0; i < timeline->tracks[side]->len; i++)
      if (((const RithTrack *) g_ptr_array_index (timeline->tracks[side], i))->won)
        self->track = g_ptr_array_index (timeline->tracks[side], i);
  lay_out_anew (self);
}

void
rith_timeline_view_set_max_tracks (RithTimelineView *self, guint max_tracks)
{
  g_return_if_fail (RITH_IS_TIMELINE_VIEW (self));

  self->max_tracks = max_tracks;
  lay_out_anew (self);
}

void
rith_timeline_view_set_move (RithTimelineView *self, guint move)
{
  g_return_if_fail (RITH_IS_TIMELINE_VIEW (self) && self->timeline != NULL);

  self->move = MIN (move, rith_timeline_get_length (self->timeline));
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const RithTrack *
rith_timeline_view_get_track (RithTimelineView *self)
{
  g_return_val_if_fail (RITH_IS_TIMELINE_VIEW (self), NULL);

  return self->track;
}

/* Saving. The pieces must be drawn on the main thread, so they are recorded there; turning a large
 * chart into pixels takes seconds, and is left to another. */

typedef struct
{
  GFile *file;
  cairo_surface_t *recording;
  int width;
  int height;
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_object_unref (saving->file);
  cairo_surface_destroy (saving->recording);
  g_free (saving);
}

static cairo_surface_t *
record (const RithTimelineChart *chart, int width, int height)
{
  RithLook look = *rith_board_look_get_look (rith_board_look_get_default ());
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, width, height });
  cairo_t *cr = cairo_create (recording);

  look.dark = FALSE;
  rith_set_ground_color (cr, &look);
  cairo_paint (cr);
  rith_timeline_chart_draw (chart, cr, &look);
  cairo_destroy (cr);
  return recording;
}

static void
replay (cairo_t *cr, double width, double height, gpointer recording)
{
  cairo_set_source_surface (cr, recording, 0, 0);
  cairo_paint (cr);
}

static void
write_picture (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  GError *error = NULL;

  if (rith_export_picture (saving->file, saving->width, saving->height, replay, saving->recording,
                           &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* The program stays until the file is written, even if its window has closed. */
static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const Saving *saving = g_task_get_task_data (G_TASK (result));
  g_autoptr (GtkWidget) view = user_data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (gtk_widget_get_root (view) != NULL)
    rith_tell_of_writing (view, saving->file, error);
  g_application_release (g_application_get_default ());
}

void
rith_timeline_view_save (RithTimelineView *self, GFile *file)
{
  g_autoptr (RithTimelineChart) chart = NULL;
  g_autoptr (GTask) task = NULL;
  Saving *saving;
  int width;
  int height;

  g_return_if_fail (RITH_IS_TIMELINE_VIEW (self) && self->timeline != NULL);

  width = CLAMP (SAVED_MOVE_WIDTH * (int) rith_timeline_get_length (self->timeline),
                 LEAST_SAVED_WIDTH, MOST_SAVED_WIDTH);
  chart = new_chart (self, width);
  height = (int) rith_timeline_chart_get_height (chart);
  saving = g_new (Saving, 1);
  *saving = (Saving){ g_object_ref (file), record (chart, width, height), width, height };

  g_application_hold (g_application_get_default ());
  task = g_task_new (NULL, NULL, on_written, g_object_ref (self));
  g_task_set_task_data (task, saving, saving_free);
  g_task_run_in_thread (task, write_picture);
}
