#include "draw/study/rith-draw-series.h"

#include "draw/rith-draw-piece.h"
#include "draw/study/rith-study-ink.h"
#include "text/rith-ratio-words.h"
#include "text/rith-study-words.h"
#include "text/rith-words.h"

#define MARGIN 44     /* from the edge to the middle of an outer term */
#define MIN_STRIDE 76 /* between the middles of two terms */
#define TERM_SIZE 46
#define TITLE_HEIGHT 44
#define ARC_STEP 58  /* how much higher an arc rises for each term that it spans */
#define LINE_DROP 20 /* from the terms down to the number line */
#define LINE_HEIGHT 44
#define PROOF_HEIGHT 42
#define RECIPROCALS_HEIGHT 22

typedef struct
{
  cairo_t *cr;
  const RithLook *look;
  const RithSeries *series;
  const RithTerm *terms;
  double width;
  guint count;                           /* of the terms that there is room for */
  double ticks[RITH_MAX_STUDY_NUMBERS];  /* where their values are on the line */
  double places[RITH_MAX_STUDY_NUMBERS]; /* where they are drawn: the same, unless they crowd */
  double top;                            /* of the terms */
} Picture;

void
rith_draw_term (cairo_t *cr, const RithLook *look, const RithTerm *term, RithRect rect)
{
  RithRect tag = { rect.x + rect.width * 0.05, rect.y + rect.height * 0.2, rect.width * 0.9,
                   rect.height * 0.6 };
  double dash = rect.width / 12;
  char number[8];

  if (term->piece.value != 0)
    {
      rith_draw_piece (cr, look, &term->piece, rect, term->missing);
      return;
    }

  /* A bare number lies on a flat tag, which is none of the pieces' shapes. */
  cairo_save (cr);
  rith_path_rounded (cr, tag, tag.height / 4);
  rith_set_kinds_color (cr, look, 0, term->missing ? 0.6 : 0.1);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_set_line_width (cr, 1);
  if (term->missing)
    cairo_stroke (cr);
  else
    cairo_fill (cr);

  rith_set_kinds_color (cr, look, 0, term->missing ? 0.7 : 1);
  g_snprintf (number, sizeof number, "%u", term->value);
  rith_draw_fitted_text (cr, RITH_LABEL_FONT, rect.height * 0.42, number,
                         rith_rect_grow (tag, -rect.width * 0.04));
  cairo_restore (cr);
}

/* A run has arcs between neighbours only, but a harmonic one's ratios span three terms. */
static guint
widest_span (const RithSeries *series)
{
  if (rith_series_is_run (series))
    return series->harmony.kinds == RITH_KIND_HARMONIC ? 2 : 1;
  return series->length - 1;
}

static double
top_of_terms (const RithSeries *series)
{
  return TITLE_HEIGHT + 12 + ARC_STEP * widest_span (series);
}

int
rith_series_picture_height (const RithSeries *series)
{
  return (int) top_of_terms (series) + TERM_SIZE + LINE_DROP + LINE_HEIGHT +
         PROOF_HEIGHT * __builtin_popcount (series->harmony.kinds) +
         (series->harmony.kinds & RITH_KIND_HARMONIC ? RECIPROCALS_HEIGHT : 0) + 6;
}

static void
place_terms (Picture *picture)
{
  double length = picture->width - 2 * MARGIN;
  const RithTerm *terms = picture->terms;
  guint last;

  picture->count = CLAMP ((guint) (length / MIN_STRIDE) + 1, picture->series->harmony.size,
                          picture->series->length);
  last = picture->count - 1;
  for (guint i = 0; i <= last; i++)
    {
      double tick = MARGIN + length * (terms[i].value - terms[0].value) /
                                 (terms[last].value - terms[0].value);

      picture->ticks[i] = tick;
      picture->places[i] = i == 0 ? tick : MAX (tick, picture->places[i - 1] + MIN_STRIDE);
      picture->places[i] = MIN (picture->places[i], MARGIN + length - (last - i) * MIN_STRIDE);
    }
}

static void
write_at (const Picture *picture,
          const char *font,
          double size,
          const char *text,
          RithPoint center,
          double room)
{
  rith_draw_fitted_text (picture->cr, font, size, text,
                         (RithRect){ center.x - room / 2, center.y - size, room, 2 * size });
}

/* The kind, if any, that stands out by the ratio of two terms: a geometric progression by those of
 * its neighbours, and a harmonic one by that of its ends. */
static RithKinds
kind_of_arc (const Picture *picture, guint low, guint high)
{
  const RithTerm *terms = picture->terms;

  for (guint other = 0; other < picture->count; other++)
    {
      guint first = MIN (other, low);
      guint last = MAX (other, high);
      guint middle = low + high + other - first - last;
      gboolean is_mean = middle == other;

      if (other != low && other != high &&
          rith_progression_kind (terms[first].value, terms[middle].value, terms[last].value) ==
              (is_mean ? RITH_KIND_HARMONIC : RITH_KIND_GEOMETRIC))
        return (is_mean ? RITH_KIND_HARMONIC : RITH_KIND_GEOMETRIC) &
               picture->series->harmony.kinds;
    }
  return 0;
}

static RithPoint
apex_of_arc (const Picture *picture, guint low, guint high)
{
  return (RithPoint){ (picture->places[low] + picture->places[high]) / 2,
                      picture->top + 10 - ARC_STEP * (high - low) };
}

static void
draw_arc (const Picture *picture, guint low, guint high)
{
  RithKinds kind = kind_of_arc (picture, low, high);
  RithPoint apex = apex_of_arc (picture, low, high);
  cairo_t *cr = picture->cr;

  cairo_save (cr);
  cairo_translate (cr, apex.x, picture->top);
  cairo_scale (cr, apex.x - picture->places[low], picture->top - apex.y);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, 1, G_PI, 2 * G_PI);
  cairo_restore (cr);

  rith_set_kinds_color (cr, picture->look, kind, kind != 0 ? 1 : 0.35);
  cairo_set_line_width (cr, kind != 0 ? 3 : 1);
  cairo_stroke (cr);
}

/* Other arcs pass behind the name. */
static void
name_arc (const Picture *picture, const char *name, RithKinds kind, RithPoint center, double room)
{
  double width = MIN (room, rith_measure_text (RITH_PLAIN_FONT, 12, name));

  rith_set_ground_color (picture->cr, picture->look);
  cairo_rectangle (picture->cr, center.x - width / 2, center.y - 7, width, 14);
  cairo_fill (picture->cr);
  rith_set_kinds_color (picture->cr, picture->look, kind, kind != 0 ? 1 : 0.8);
  write_at (picture, RITH_PLAIN_FONT, 12, name, center, room);
}

static void
label_arc (const Picture *picture, guint low, guint high)
{
  RithRatio ratio = rith_ratio_of (picture->terms[high].value, picture->terms[low].value);
  g_autofree char *text = g_strdup_printf ("%u:%u", ratio.numerator, ratio.denominator);
  const char *interval = rith_interval_title (ratio);
  g_autofree char *name = rith_ratio_name (ratio);
  RithKinds kind = kind_of_arc (picture, low, high);
  RithPoint apex = apex_of_arc (picture, low, high);
  double room = picture->places[high] - picture->places[low] - 12;
  double width = MIN (room, rith_measure_text (RITH_LABEL_FONT, 14, text)) + 10;

  rith_set_ground_color (picture->cr, picture->look);
  cairo_rectangle (picture->cr, apex.x - width / 2, apex.y - 8, width, 16);
  cairo_fill (picture->cr);
  rith_set_kinds_color (picture->cr, picture->look, kind, kind != 0 ? 1 : 0.8);
  write_at (picture, RITH_LABEL_FONT, 14, text, apex, room);
  if (interval != NULL)
    name_arc (picture, interval, kind, (RithPoint){ apex.x, apex.y + 16 }, room);
  name_arc (picture, name, kind, (RithPoint){ apex.x, apex.y + (interval != NULL ? 30 : 16) },
            room);
}

static void
draw_ratios (const Picture *picture, void (*draw) (const Picture *, guint, guint))
{
  for (guint span = 1; span <= widest_span (picture->series); span++)
    for (guint low = 0; low + span < picture->count; low++)
      draw (picture, low, low + span);
}

/* Differences stand out where they make the progression: equal, or in the ratio of its ends. */
static void
draw_number_line (const Picture *picture, double y)
{
  RithKinds kinds = picture->series->harmony.kinds;
  RithKinds kind = kinds == RITH_KIND_ARITHMETIC || kinds == RITH_KIND_HARMONIC ? kinds : 0;
  const double *ticks = picture->ticks;
  const double *places = picture->places;
  cairo_t *cr = picture->cr;

  rith_set_kinds_color (cr, picture->look, 0, 0.35);
  rith_stroke_line (cr, (RithPoint){ 16, y }, (RithPoint){ picture->width - 16, y }, 1);
  for (guint i = 0; i < picture->count; i++)
    rith_stroke_line (cr, (RithPoint){ places[i], y - LINE_DROP }, (RithPoint){ ticks[i], y }, 1);

  for (guint i = 1; i < picture->count; i++)
    {
      g_autofree char *text =
          g_strdup_printf ("+%u", picture->terms[i].value - picture->terms[i - 1].value);

      rith_set_kinds_color (cr, picture->look, kind, kind != 0 ? 1 : 0.8);
      rith_stroke_line (cr, (RithPoint){ ticks[i - 1], y }, (RithPoint){ ticks[i], y },
                        kind != 0 ? 5 : 1);
      write_at (picture, RITH_LABEL_FONT, 14, text,
                (RithPoint){ (places[i - 1] + places[i]) / 2, y + 18 }, MIN_STRIDE - 8);
    }

  for (guint i = 0; i < picture->count; i++)
    {
      rith_set_kinds_color (cr, picture->look, 0, 1);
      rith_stroke_line (cr, (RithPoint){ ticks[i], y - 6 }, (RithPoint){ ticks[i], y + 6 }, 2);
    }
}

/* Ties together those of four terms that show one kind. All four do for a proportion. */
static void
draw_tie (const Picture *picture, RithKinds kind, double y)
{
  RithSeries group = *picture->series;
  double previous = 0;

  if (rith_harmony_find_triple (&picture->series->harmony, kind, &group.harmony))
    group.length = 3;

  for (guint i = 0; i < picture->count; i++)
    if (rith_series_has_value (&group, picture->terms[i].value))
      {
        RithPoint point = { picture->places[i], y };

        if (previous > 0)
          rith_stroke_line (picture->cr, (RithPoint){ previous, y }, point, 1.5);
        rith_path_disc (picture->cr, point, 4);
        cairo_fill (picture->cr);
        previous = point.x;
      }
}

static void
draw_proofs (const Picture *picture, double y)
{
  const RithHarmony *harmony = &picture->series->harmony;
  g_autofree char *proofs = rith_series_prove (picture->series);
  g_auto (GStrv) lines = g_strsplit (proofs, "\n", -1);
  g_autofree char *reciprocals = rith_series_prove_by_reciprocals (picture->series);
  char **line = lines;

  for (guint kind = RITH_KIND_ARITHMETIC; kind <= RITH_KIND_HARMONIC; kind <<= 1)
    if (harmony->kinds & kind)
      {
        g_autofree char *named = g_strdup_printf ("%s: %s", rith_kinds_title (kind), *line);

        rith_set_kinds_color (picture->cr, picture->look, kind, 1);
        if (harmony->size == 4)
          draw_tie (picture, kind, y);
        write_at (picture, RITH_PLAIN_FONT, harmony->size == 4 ? 14 : 16,
                  harmony->size == 4 ? named : *line, (RithPoint){ picture->width / 2, y + 18 },
                  picture->width - 24);
        line++;
        y += PROOF_HEIGHT;
      }
  if (reciprocals != NULL)
    write_at (picture, RITH_PLAIN_FONT, 14, reciprocals, (RithPoint){ picture->width / 2, y },
              picture->width - 24);
}

void
rith_draw_series (cairo_t *cr,
                  const RithLook *look,
                  const RithSeries *series,
                  const RithTerm *terms,
                  double width)
{
  Picture picture = { cr, look, series, terms, width, .top = top_of_terms (series) };
  g_autofree char *ratio = rith_series_describe_ratio (series);
  g_autofree char *title = g_strdup_printf ("%s · %s", rith_series_title (series), ratio);
  double middle = picture.top + TERM_SIZE / 2.0;
  double line = picture.top + TERM_SIZE + LINE_DROP;

  place_terms (&picture);
  cairo_save (cr);
  rith_set_ground_color (cr, look);
  cairo_rectangle (cr, 0, 0, width, rith_series_picture_height (series));
  cairo_fill (cr);

  rith_set_kinds_color (cr, look, series->harmony.kinds, 1);
  write_at (&picture, RITH_LABEL_FONT, 17,
            series->harmony.size == 3 ? title : rith_series_title (series),
            (RithPoint){ width / 2, TITLE_HEIGHT / 2.0 + 2 }, width - 24);
  draw_ratios (&picture, draw_arc);
  draw_ratios (&picture, label_arc);
  draw_number_line (&picture, line);
  for (guint i = 0; i < picture.count; i++)
    rith_draw_term (cr, look, &terms[i],
                    rith_rect_around ((RithPoint){ picture.places[i], middle }, TERM_SIZE));
  if (picture.count < series->length)
    {
      rith_set_kinds_color (cr, look, 0, 1);
      write_at (&picture, RITH_LABEL_FONT, 16, "…", (RithPoint){ width - 12, middle }, 16);
    }
  draw_proofs (&picture, line + LINE_HEIGHT);
  cairo_restore (cr);
}
