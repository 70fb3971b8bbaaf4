#include "app/trial/rith-trial-charts.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "text/rith-words.h"

#define BAR_HEIGHT 28
#define GAUGE_TOP (BAR_HEIGHT + 6)
#define GAUGE_HEIGHT 20
#define AXIS_HEIGHT 20
#define TEXT_MARGIN 8

#define MOST_BINS 30
#define BINS_PER_LABEL 5

/* The sides' own colours, which are the same in light and dark. */
static const GdkRGBA white_color = { 0.96F, 0.93F, 0.85F, 1 };
static const GdkRGBA black_color = { 0.18F, 0.21F, 0.28F, 1 };
static const GdkRGBA draw_color = { 0.62F, 0.62F, 0.62F, 1 };
static const GdkRGBA fair_color = { 0.18F, 0.76F, 0.49F, 0.25F };
static const GdkRGBA data_color = { 0.21F, 0.52F, 0.89F, 1 };

typedef struct
{
  guint bin_size; /* in moves */
  guint n_bins;
  guint tallest;
  guint counts[MOST_BINS];
} Histogram;

static GdkRGBA
get_ink (GtkDrawingArea *area, float alpha)
{
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &ink);
  ink.alpha *= alpha;
  return ink;
}

static void
fill (cairo_t *cr, GdkRGBA color, double x, double y, double width, double height)
{
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_rectangle (cr, round (x), y, round (x + width) - round (x), height);
  cairo_fill (cr);
}

/* Centres @text on a point, as far as the edges allow. It is left out if wider than @room. */
static void
write_text (GtkDrawingArea *area, cairo_t *cr, const char *text, double x, double y, double room)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (area), text);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  if (width > room)
    return;

  x = CLAMP (x - width / 2.0, 0, gtk_widget_get_width (GTK_WIDGET (area)) - width);
  cairo_move_to (cr, round (x), round (y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
label_axis (GtkDrawingArea *area, cairo_t *cr, const char *text, double x)
{
  GdkRGBA ink = get_ink (area, 0.8F);

  gdk_cairo_set_source_rgba (cr, &ink);
  write_text (area, cr, text, x, gtk_widget_get_height (GTK_WIDGET (area)) - AXIS_HEIGHT / 2.0 + 1,
              G_MAXINT);
}

static void
draw_results (GtkDrawingArea *area, cairo_t *cr, int width, const RithPoints *white)
{
  const struct
  {
    const char *title;
    guint count;
    const GdkRGBA *fill;
    const GdkRGBA *ink;
  } parts[] = {
    { rith_side_title (RITH_WHITE), white->wins, &white_color, &black_color },
    { rith_result_title (RITH_RESULT_DRAW), white->draws, &draw_color, &black_color },
    { rith_side_title (RITH_BLACK), white->losses, &black_color, &white_color },
  };
  GdkRGBA edge = get_ink (area, 0.35F);
  double x = 0;

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autofree char *text = g_strdup_printf ("%s %u", parts[i].title, parts[i].count);
      double room = (double) width * parts[i].count / rith_points_count_games (white);

      fill (cr, *parts[i].fill, x, 0, room, BAR_HEIGHT);
      gdk_cairo_set_source_rgba (cr, parts[i].ink);
      write_text (area, cr, text, x + room / 2, BAR_HEIGHT / 2.0, room - TEXT_MARGIN);
      x += room;
    }
  gdk_cairo_set_source_rgba (cr, &edge);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, 0.5, 0.5, width - 1, BAR_HEIGHT - 1);
  cairo_stroke (cr);
}

static void
draw_score (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer white)
{
  g_autofree char *none = g_strdup_printf (_ ("%.0f%%"), 0.0);
  g_autofree char *all = g_strdup_printf (_ ("%.0f%%"), 100.0);
  double middle = GAUGE_TOP + GAUGE_HEIGHT / 2.0;
  double low;
  double high;
  double share = rith_points_share (white, &low, &high);

  draw_results (area, cr, width, white);

  fill (cr, fair_color, width * (0.5 - RITH_FAIR_MARGIN), GAUGE_TOP, width * 2 * RITH_FAIR_MARGIN,
        GAUGE_HEIGHT);
  fill (cr, get_ink (area, 0.2F), 0, middle - 1, width, 2);
  fill (cr, get_ink (area, 0.35F), width / 2.0, GAUGE_TOP, 1, GAUGE_HEIGHT);
  fill (cr, data_color, width * low, middle - 2, width * (high - low), 4);
  cairo_arc (cr, CLAMP (width * share, 5, width - 5), middle, 5, 0, 2 * G_PI);
  cairo_fill (cr);

  label_axis (area, cr, none, 0);
  label_axis (area, cr, _ ("Fair"), width / 2.0);
  label_axis (area, cr, all, width);
}

void
rith_chart_show_score (GtkDrawingArea *area, const RithPoints *white)
{
  gtk_drawing_area_set_content_height (area, GAUGE_TOP + GAUGE_HEIGHT + AXIS_HEIGHT);
  gtk_drawing_area_set_draw_func (area, draw_score, g_memdup2 (white, sizeof *white), g_free);
}

static void
draw_lengths (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Histogram *histogram = data;
  double stride = (double) width / histogram->n_bins;
  double base = height - AXIS_HEIGHT;

  for (guint i = 0; i < histogram->n_bins; i++)
    {
      g_autofree char *moves = g_strdup_printf ("%u", i * histogram->bin_size);
      double tall = ceil (base * histogram->counts[i] / histogram->tallest);

      fill (cr, data_color, i * stride + 1, base - tall, stride - 2, tall);
      if (i % BINS_PER_LABEL == 0)
        {
          fill (cr, get_ink (area, 0.35F), i * stride, base, 1, 4);
          label_axis (area, cr, moves, i * stride);
        }
    }
  fill (cr, get_ink (area, 0.35F), 0, base, width, 1);
}

/* Even sizes, because White's wins and Black's have lengths of different parity. */
static guint
choose_bin_size (guint longest)
{
  static const guint sizes[] = { 2, 4, 10, 20, 40 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    if (longest / sizes[i] < MOST_BINS)
      return sizes[i];
  return 100 * (longest / (100 * MOST_BINS) + 1);
}

void
rith_chart_show_lengths (GtkDrawingArea *area, const RithStandings *standings)
{
  Histogram *histogram = g_new0 (Histogram, 1);

  histogram->bin_size = choose_bin_size (standings->longest);
  histogram->n_bins = MAX (standings->longest / histogram->bin_size + 1, 2 * BINS_PER_LABEL + 1);
  for (guint length = 0; length <= standings->longest; length++)
    {
      guint *count = &histogram->counts[length / histogram->bin_size];

      *count += g_array_index (standings->lengths, guint, length);
      histogram->tallest = MAX (histogram->tallest, *count);
    }
  gtk_drawing_area_set_draw_func (area, draw_lengths, histogram, g_free);
}
