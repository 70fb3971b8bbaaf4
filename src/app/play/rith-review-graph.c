#include "app/play/rith-review-graph.h"

#include <math.h>

#define INSET 7.0

/* The sides' own colours, which are the same in light and dark. */
static const GdkRGBA white_color = { 0.96F, 0.93F, 0.85F, 1 };
static const GdkRGBA black_color = { 0.18F, 0.21F, 0.28F, 1 };
static const GdkRGBA even_color = { 0.55F, 0.55F, 0.55F, 0.7F };
static const GdkRGBA cursor_color = { 0.21F, 0.52F, 0.89F, 1 };
static const GdkRGBA blunder_color = { 0.88F, 0.11F, 0.14F, 1 };
static const GdkRGBA mistake_color = { 1, 0.47F, 0, 1 };
static const GdkRGBA missed_win_color = { 0.96F, 0.76F, 0.07F, 1 };

struct _RithReviewGraph
{
  GtkDrawingArea parent_instance;
  RithReview *review;
  guint current;
};

static guint position_chosen_signal;

G_DEFINE_FINAL_TYPE (RithReviewGraph, rith_review_graph, GTK_TYPE_DRAWING_AREA)

static double
stride (RithReviewGraph *self)
{
  return (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET) /
         MAX (rith_review_get_n_moves (self->review), 1U);
}

static double
x_of (RithReviewGraph *self, guint position)
{
  return INSET + stride (self) * position;
}

static double
y_of (RithReviewGraph *self, guint position)
{
  double half = gtk_widget_get_height (GTK_WIDGET (self)) / 2.0;

  return half - (half - INSET) * rith_review_get_advantage (self->review, position);
}

static void
draw_shares (RithReviewGraph *self, cairo_t *cr, int width, int height)
{
  guint last = rith_review_get_n_moves (self->review);

  gdk_cairo_set_source_rgba (cr, &black_color);
  cairo_paint (cr);

  cairo_move_to (cr, 0, height);
  cairo_line_to (cr, 0, y_of (self, 0));
  for (guint position = 0; position <= last; position++)
    cairo_line_to (cr, x_of (self, position), y_of (self, position));
  cairo_line_to (cr, width, y_of (self, last));
  cairo_line_to (cr, width, height);
  gdk_cairo_set_source_rgba (cr, &white_color);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &even_color);
  cairo_rectangle (cr, 0, floor (height / 2.0), width, 1);
  cairo_fill (cr);
}

/* A disc for a blunder, and a diamond for a missed win. */
/* A missed win is a diamond. The others are discs, the larger the worse. */
static void
draw_marker (cairo_t *cr, RithVerdictKind kind, double x, double y)
{
  static const struct
  {
    double radius;
    const GdkRGBA *fill;
    const GdkRGBA *edge;
  } markers[] = {
    [RITH_VERDICT_INACCURACY] = { 2.5, &missed_win_color, &black_color },
    [RITH_VERDICT_MISTAKE] = { 3.75, &mistake_color, &white_color },
    [RITH_VERDICT_BLUNDER] = { 5, &blunder_color, &white_color },
    [RITH_VERDICT_MISSED_WIN] = { 6.5, &missed_win_color, &black_color },
  };
  double radius = markers[kind].radius;

  if (kind != RITH_VERDICT_MISSED_WIN)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  else
    for (int corner = 0; corner < 4; corner++)
      cairo_line_to (cr, x + radius * cos (corner * G_PI_2), y + radius * sin (corner * G_PI_2));
  cairo_close_path (cr);

  gdk_cairo_set_source_rgba (cr, markers[kind].fill);
  cairo_fill_preserve (cr);
  gdk_cairo_set_source_rgba (cr, markers[kind].edge);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  RithReviewGraph *self = RITH_REVIEW_GRAPH (area);

  if (self->review == NULL)
    return;

  draw_shares (self, cr, width, height);
  gdk_cairo_set_source_rgba (cr, &cursor_color);
  cairo_rectangle (cr, round (x_of (self, self->current)) - 1, 0, 2, height);
  cairo_fill (cr);

  for (guint number = 1; number <= rith_review_get_n_moves (self->review); number++)
    {
      RithVerdictKind kind =
          rith_move_verdict_get_kind (rith_review_get_verdict (self->review, number));

      if (kind != RITH_VERDICT_SOUND)
        draw_marker (cr, kind, x_of (self, number), y_of (self, number));
    }
}

static void
on_dragged (RithReviewGraph *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  double x;

  if (self->review != NULL && gtk_gesture_get_point (gesture, sequence, &x, NULL))
    g_signal_emit (self, position_chosen_signal, 0,
                   (guint) CLAMP (round ((x - INSET) / stride (self)), 0,
                                  rith_review_get_n_moves (self->review)));
}

static void
rith_review_graph_dispose (GObject *object)
{
  g_clear_object (&RITH_REVIEW_GRAPH (object)->review);

  G_OBJECT_CLASS (rith_review_graph_parent_class)->dispose (object);
}

static void
rith_review_graph_class_init (RithReviewGraphClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_review_graph_dispose;
  position_chosen_signal =
      g_signal_new ("position-chosen", RITH_TYPE_REVIEW_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "reviewgraph");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
rith_review_graph_init (RithReviewGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "begin", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
rith_review_graph_show (RithReviewGraph *self, RithReview *review, guint current)
{
  g_return_if_fail (RITH_IS_REVIEW_GRAPH (self));

  g_set_object (&self->review, review);
  self->current = current;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
