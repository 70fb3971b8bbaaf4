#include "draw/study/rith-timeline-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "draw/rith-draw-piece.h"
#include "draw/study/rith-draw-series.h"
#include "draw/study/rith-study-ink.h"
#include "text/rith-study-words.h"
#include "text/rith-timeline-words.h"
#include "text/rith-words.h"

#define MARGIN 12
#define AXIS_HEIGHT 26
#define TITLE_HEIGHT 26
#define LINE_HEIGHT 20 /* of a row with nothing but text */
#define TICK_HEIGHT 9  /* under a lane's pieces */
#define MAX_TIERS 3    /* of a lane's pieces */
#define LEAST_COLUMNS 11
#define TEXT_SIZE 13
#define KEY_WIDTH 24 /* of a sample in the legend */

/* From this width on, the pieces are larger and a harmony's kind is written out. */
#define ROOMY_WIDTH 640
#define KIND_WIDTH 116

typedef enum
{
  ROW_TITLE,
  ROW_LANE,
  ROW_TRACK,
  ROW_NOTE,
} RowType;

typedef struct
{
  RowType type;
  double top;
  double height;
  char *text;
  const RithTrack *track;
  char *remark; /* after a title */
} Row;

/* A capture or an advance. Where they crowd, its piece stands aside, or has no place at all. */
typedef struct
{
  const RithEvent *event;
  RithPoint tick;
  RithRect place;
} Token;

typedef enum
{
  KEY_NEAR = RITH_STANDING_NEAR,
  KEY_COMPLETE = RITH_STANDING_COMPLETE,
  KEY_BROKEN,
  KEY_WON,
  N_KEYS,
} Key;

struct _RithTimelineChart
{
  const RithTimeline *timeline;
  double width;
  double height;
  double piece_size;
  RithRect plot;
  GArray *rows;
  GArray *tokens;
  GPtrArray *tracks; /* of the rows, from the top */
  RithPoint keys[N_KEYS];
};

/* A game that has only begun leaves room for the moves to come. */
static guint
count_columns (const RithTimelineChart *chart)
{
  return MAX (rith_timeline_get_length (chart->timeline) + 1, LEAST_COLUMNS);
}

static double
column_width (const RithTimelineChart *chart)
{
  return chart->plot.width / count_columns (chart);
}

static double
left_of (const RithTimelineChart *chart, guint move)
{
  return chart->plot.x + column_width (chart) * move;
}

static double
middle_of (const RithTimelineChart *chart, guint move)
{
  return left_of (chart, move) + column_width (chart) / 2;
}

/* The layout */

static void
clear_row (gpointer row)
{
  g_free (((Row *) row)->text);
  g_free (((Row *) row)->remark);
}

static void
add_row (
    RithTimelineChart *chart, RowType type, double height, const char *text, const RithTrack *track)
{
  Row row = { type, chart->height, height, g_strdup (text), track };

  g_array_append_val (chart->rows, row);
  chart->height += height;
}

/* Puts every @stride-th piece over its tick, or as near as it can be without hiding another. */
static void
spread_tier (const RithTimelineChart *chart, Token *tokens, guint count, guint stride, double top)
{
  double size = chart->piece_size;
  double edge = chart->plot.x;

  for (guint i = 0; i < count; i += stride)
    {
      guint n_after = (count - 1 - i) / stride;
      double x = MIN (MAX (tokens[i].tick.x - size / 2, edge),
                      chart->plot.x + chart->plot.width - (n_after + 1) * size);

      tokens[i].place = (RithRect){ x, top, size, size };
      edge = x + size;
    }
}

static void
add_lane (RithTimelineChart *chart, RithSide side, RithEventKind kind, const char *title)
{
  const GArray *events = chart->timeline->events;
  guint first = chart->tokens->len;
  guint per_tier = (guint) (chart->plot.width / chart->piece_size);
  guint count;
  guint n_tiers;
  double height;

  for (guint i = 0; i < events->len; i++)
    {
      Token token = { &g_array_index (events, RithEvent, i) };

      if (token.event->side == side && token.event->kind == kind)
        g_array_append_val (chart->tokens, token);
    }
  count = chart->tokens->len - first;
  n_tiers = count <= MAX_TIERS * per_tier ? (count + per_tier - 1) / per_tier : 0;
  height = MAX (n_tiers * chart->piece_size + TICK_HEIGHT + 2, LINE_HEIGHT);

  for (guint i = first; i < chart->tokens->len; i++)
    {
      Token *token = &g_array_index (chart->tokens, Token, i);

      token->tick = (RithPoint){ middle_of (chart, token->event->move), chart->height + height };
    }
  for (guint tier = 0; tier < n_tiers; tier++)
    spread_tier (chart, &g_array_index (chart->tokens, Token, first + tier), count - tier, n_tiers,
                 chart->height + 2 + tier * chart->piece_size);
  add_row (chart, ROW_LANE, height, title, NULL);
}

static void
add_side (RithTimelineChart *chart, RithSide side, const char *title, guint max_rows)
{
  g_autoptr (GPtrArray) tracks = rith_timeline_choose_tracks (chart->timeline, side, max_rows);
  guint n_all = chart->timeline->tracks[side]->len;

  add_row (chart, ROW_TITLE, TITLE_HEIGHT, title, NULL);
  if (tracks->len < n_all)
    g_array_index (chart->rows, Row, chart->rows->len - 1).remark = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u of %u harmony", "%u of %u harmonies", n_all), tracks->len,
        n_all);
  add_lane (chart, side, RITH_EVENT_CAPTURED, C_ ("event", "Captured"));
  add_lane (chart, side, RITH_EVENT_ADVANCED, C_ ("event", "Advanced"));
  chart->height += 3;
  for (guint i = 0; i < tracks->len; i++)
    add_row (chart, ROW_TRACK, chart->piece_size + 2, NULL, g_ptr_array_index (tracks, i));
  g_ptr_array_extend (chart->tracks, tracks, NULL, NULL);
  if (tracks->len == 0)
    add_row (chart, ROW_NOTE, LINE_HEIGHT, _ ("No harmony came within reach"), NULL);
  chart->height += 5;
}

static const char *
key_title (Key key)
{
  if (key <= KEY_COMPLETE)
    return rith_standing_title ((RithStanding) key);
  return key == KEY_BROKEN ? C_ ("event", "Broken") : C_ ("event", "Won");
}

static void
add_legend (RithTimelineChart *chart)
{
  double x = MARGIN;

  for (Key key = KEY_NEAR; key < N_KEYS; key++)
    {
      double width =
          KEY_WIDTH + 6 + rith_measure_text (RITH_PLAIN_FONT, TEXT_SIZE, key_title (key));

      if (x + width > chart->width - MARGIN)
        {
          x = MARGIN;
          chart->height += LINE_HEIGHT;
        }
      chart->keys[key] = (RithPoint){ x, chart->height + 16 };
      x += width + 18;
    }
  chart->height += 32;
}

RithTimelineChart *
rith_timeline_chart_new (const RithTimeline *timeline,
                         const char *const *titles,
                         guint max_rows,
                         double width)
{
  RithTimelineChart *chart = g_new (RithTimelineChart, 1);
  double piece_size = width >= ROOMY_WIDTH ? 28 : 23;
  double left = MARGIN + 4 * piece_size + (width >= ROOMY_WIDTH ? KIND_WIDTH : 4);

  *chart = (RithTimelineChart){
    .timeline = timeline,
    .width = width,
    .height = AXIS_HEIGHT,
    .piece_size = piece_size,
    .plot = { left, 4, MAX (width, RITH_TIMELINE_CHART_WIDTH) - left - MARGIN - 4 },
    .rows = g_array_new (FALSE, FALSE, sizeof (Row)),
    .tokens = g_array_new (FALSE, FALSE, sizeof (Token)),
    .tracks = g_ptr_array_new (),
  };
  g_array_set_clear_func (chart->rows, clear_row);
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    add_side (chart, side, titles[side], max_rows);
  chart->plot.height = chart->height - chart->plot.y;
  add_legend (chart);
  return chart;
}

void
rith_timeline_chart_free (RithTimelineChart *chart)
{
  g_array_unref (chart->rows);
  g_array_unref (chart->tokens);
  g_ptr_array_unref (chart->tracks);
  g_free (chart);
}

double
rith_timeline_chart_get_height (const RithTimelineChart *chart)
{
  return chart->height;
}

RithRect
rith_timeline_chart_get_column (const RithTimelineChart *chart, guint move)
{
  return (RithRect){ left_of (chart, move), chart->plot.y, column_width (chart),
                     chart->plot.height };
}

RithRect
rith_timeline_chart_get_row (const RithTimelineChart *chart, const RithTrack *track)
{
  for (guint i = 0; track != NULL && i < chart->rows->len; i++)
    {
      const Row *row = &g_array_index (chart->rows, Row, i);

      if (row->track == track)
        return (RithRect){ 0, row->top, chart->width, row->height };
    }
  return (RithRect){ 0 };
}

guint
rith_timeline_chart_move_at (const RithTimelineChart *chart, double x)
{
  double column = (x - chart->plot.x) / column_width (chart);

  return (guint) CLAMP (column, 0, rith_timeline_get_length (chart->timeline));
}

guint
rith_timeline_chart_pick_move (const RithTimelineChart *chart, RithPoint point)
{
  const RithTrack *track = rith_timeline_chart_track_at (chart, point.y);

  if (track != NULL && point.x < chart->plot.x)
    return track->peak.move;

  for (guint i = 0; i < chart->tokens->len; i++)
    {
      const Token *token = &g_array_index (chart->tokens, Token, i);
      RithPoint middle = rith_rect_center (token->place);

      if (MAX (fabs (point.x - middle.x), fabs (point.y - middle.y)) < token->place.width / 2)
        return token->event->move;
    }
  return rith_timeline_chart_move_at (chart, point.x);
}

const RithTrack *
rith_timeline_chart_track_at (const RithTimelineChart *chart, double y)
{
  for (guint i = 0; i < chart->rows->len; i++)
    {
      const Row *row = &g_array_index (chart->rows, Row, i);

      if (y >= row->top && y < row->top + row->height)
        return row->track;
    }
  return NULL;
}

const RithTrack *
rith_timeline_chart_step_track (const RithTimelineChart *chart, const RithTrack *track, int steps)
{
  guint index = 0;

  if (chart->tracks->len == 0)
    return NULL;
  if (!g_ptr_array_find (chart->tracks, track, &index))
    steps = 0;
  return g_ptr_array_index (chart->tracks,
                            CLAMP ((int) index + steps, 0, (int) chart->tracks->len - 1));
}

/* The drawing */

typedef struct
{
  const RithTimelineChart *chart;
  cairo_t *cr;
  const RithLook *look;
} Painter;

/* One line, with its middle at the height of @start. */
static void
write_from (
    const Painter *painter, const char *font, const char *text, RithPoint start, double room)
{
  g_autoptr (PangoLayout) layout = rith_text_new (font, TEXT_SIZE, text);
  int height;

  pango_layout_set_alignment (layout, PANGO_ALIGN_LEFT);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, (int) (room * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (painter->cr, start.x, round (start.y - height / 2.0));
  pango_cairo_show_layout (painter->cr, layout);
  cairo_new_path (painter->cr);
}

static void
draw_rule (const Painter *painter, double left, double y, double alpha)
{
  const RithTimelineChart *chart = painter->chart;

  rith_set_kinds_color (painter->cr, painter->look, 0, alpha);
  rith_stroke_line (
      painter->cr, (RithPoint){ left, y - 0.5 },
      (RithPoint){ left > 0 ? chart->plot.x + chart->plot.width : chart->width, y - 0.5 }, 1);
}

/* 1, 2, 5, 10, 20 and so on: the first that leaves room for the numbers. */
static guint
choose_step (const RithTimelineChart *chart)
{
  guint step = 1;

  for (guint i = 0; step * column_width (chart) < (step < 5 ? 28 : 44); i++)
    step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  return step;
}

static void
draw_axis (const Painter *painter)
{
  const RithTimelineChart *chart = painter->chart;
  guint step = choose_step (chart);

  rith_set_kinds_color (painter->cr, painter->look, 0, 0.75);
  write_from (painter, RITH_PLAIN_FONT, _ ("After move"), (RithPoint){ MARGIN, 14 },
              chart->plot.x - MARGIN - 6);
  for (guint move = 0; move < count_columns (chart); move += step)
    {
      double x = floor (middle_of (chart, move)) + 0.5;
      char number[12];

      g_snprintf (number, sizeof number, "%u", move);
      rith_set_kinds_color (painter->cr, painter->look, 0, 0.75);
      write_from (painter, RITH_PLAIN_FONT, number,
                  (RithPoint){ x - rith_measure_text (RITH_PLAIN_FONT, TEXT_SIZE, number) / 2, 14 },
                  chart->width);
      rith_set_kinds_color (painter->cr, painter->look, 0, 0.06);
      rith_stroke_line (painter->cr, (RithPoint){ x, AXIS_HEIGHT },
                        (RithPoint){ x, chart->plot.y + chart->plot.height }, 1);
    }
}

/* The nearer a harmony is, the thicker and the darker its bar. */
static void
draw_bar (
    const Painter *painter, RithKinds kinds, RithStanding standing, RithPoint start, double width)
{
  static const double heights[] = { 0, 3, 9, 17 };
  static const double alphas[] = { 0, 0.6, 0.8, 1 };

  rith_set_kinds_color (painter->cr, painter->look, kinds, alphas[standing]);
  cairo_rectangle (painter->cr, round (start.x), floor (start.y) + 0.5 - heights[standing] / 2,
                   MAX (round (start.x + width) - round (start.x), 2), heights[standing]);
  cairo_fill (painter->cr);
}

static void
draw_cross (const Painter *painter, RithPoint at)
{
  for (int pass = 0; pass < 2; pass++)
    {
      if (pass == 0)
        rith_set_ground_color (painter->cr, painter->look);
      else if (painter->look->dark)
        cairo_set_source_rgb (painter->cr, 1, 0.48, 0.39);
      else
        cairo_set_source_rgb (painter->cr, 0.75, 0.11, 0.16);
      for (int slope = -4; slope <= 4; slope += 8)
        rith_stroke_line (painter->cr, (RithPoint){ at.x - 4, at.y - slope },
                          (RithPoint){ at.x + 4, at.y + slope }, pass == 0 ? 5 : 2.5);
    }
}

static void
draw_star (const Painter *painter, RithPoint at, double radius)
{
  for (int i = 0; i < 10; i++)
    cairo_line_to (painter->cr, at.x + radius * (i % 2 == 0 ? 1 : 0.45) * sin (i * G_PI / 5),
                   at.y + 1 - radius * (i % 2 == 0 ? 1 : 0.45) * cos (i * G_PI / 5));
  cairo_close_path (painter->cr);
  rith_set_rim_ink (painter->cr, painter->look, RITH_INK_GOLD);
  cairo_set_line_width (painter->cr, 2);
  cairo_stroke_preserve (painter->cr);
  rith_set_ink (painter->cr, painter->look, RITH_INK_GOLD, 1);
  cairo_fill (painter->cr);
}

static void
draw_phases (const Painter *painter, const RithTrack *track, double y)
{
  const RithTimelineChart *chart = painter->chart;
  const RithPhase *phases = (const RithPhase *) track->phases->data;
  guint length = rith_timeline_get_length (chart->timeline);

  for (guint i = 0; i < track->phases->len; i++)
    {
      guint end = i + 1 < track->phases->len ? phases[i + 1].move : length + 1;

      draw_bar (painter, track->harmony.kinds, phases[i].standing,
                (RithPoint){ left_of (chart, phases[i].move), y },
                (end - phases[i].move) * column_width (chart));
    }
  for (guint i = 1; i < track->phases->len; i++)
    if (phases[i - 1].standing == RITH_STANDING_COMPLETE)
      draw_cross (painter, (RithPoint){ middle_of (chart, phases[i].move), y });
}

static void
draw_track (const Painter *painter, const RithTrack *track, double y)
{
  const RithTimelineChart *chart = painter->chart;
  const RithHarmony *harmony = &track->harmony;
  double size = chart->piece_size;
  double x = MARGIN + harmony->size * size + 6;
  g_autofree char *operation =
      harmony->size == 3 ? rith_progression_describe_operation (harmony) : NULL;
  g_autofree char *name =
      g_strjoin (" ",
                 harmony->size == 3 ? rith_kinds_title (harmony->kinds)
                                    : rith_reason_title (rith_harmony_grade (harmony)),
                 operation, NULL);

  for (guint i = 0; i < harmony->size; i++)
    rith_draw_term (painter->cr, painter->look, &track->terms[i],
                    (RithRect){ MARGIN + i * size, y - size / 2, size, size });
  rith_set_kinds_color (painter->cr, painter->look, harmony->kinds, 1);
  if (chart->width >= ROOMY_WIDTH)
    write_from (painter, RITH_LABEL_FONT, name, (RithPoint){ x, y }, chart->plot.x - x - 2);
  else if (operation != NULL)
    rith_draw_fitted_text (painter->cr, RITH_LABEL_FONT, 11, operation,
                           (RithRect){ x - 5, y - size / 2, size + 2, size });
  draw_phases (painter, track, y);
}

static void
draw_title (const Painter *painter, const Row *row, RithPoint start)
{
  double room = painter->chart->width - 2 * MARGIN;
  double remark_width = row->remark != NULL
                            ? rith_measure_text (RITH_PLAIN_FONT, TEXT_SIZE, row->remark) + MARGIN
                            : 0;
  double width =
      MIN (rith_measure_text (RITH_LABEL_FONT, TEXT_SIZE, row->text) + 1, room - remark_width);

  draw_rule (painter, 0, row->top, 0.15);
  rith_set_kinds_color (painter->cr, painter->look, 0, 1);
  write_from (painter, RITH_LABEL_FONT, row->text, start, width);
  rith_set_kinds_color (painter->cr, painter->look, 0, 0.75);
  if (row->remark != NULL)
    write_from (painter, RITH_PLAIN_FONT, row->remark,
                (RithPoint){ start.x + width + MARGIN, start.y }, room);
}

static void
draw_caption (const Painter *painter, const Row *row, RithPoint start)
{
  const RithTimelineChart *chart = painter->chart;

  if (row->type == ROW_LANE)
    draw_rule (painter, chart->plot.x, row->top + row->height, 0.25);
  rith_set_kinds_color (painter->cr, painter->look, 0, 0.75);
  write_from (painter, RITH_PLAIN_FONT, row->text, start,
              (row->type == ROW_LANE ? chart->plot.x : chart->width - MARGIN) - MARGIN);
}

static void
draw_row (const Painter *painter, const Row *row)
{
  RithPoint start = { MARGIN, row->top + row->height / 2 };

  if (row->type == ROW_TRACK)
    draw_track (painter, row->track, start.y);
  else if (row->type == ROW_TITLE)
    draw_title (painter, row, start);
  else
    draw_caption (painter, row, start);
}

static void
draw_tokens (const Painter *painter)
{
  const Token *tokens = (const Token *) painter->chart->tokens->data;
  guint count = painter->chart->tokens->len;

  rith_set_kinds_color (painter->cr, painter->look, 0, 0.55);
  for (guint i = 0; i < count; i++)
    {
      RithPoint bend = { tokens[i].tick.x, tokens[i].tick.y - 4 };
      RithRect place = tokens[i].place;

      rith_stroke_line (painter->cr, tokens[i].tick, bend, 1.5);
      if (place.width > 0)
        rith_stroke_line (painter->cr, bend,
                          (RithPoint){ rith_rect_center (place).x, place.y + place.height - 2 },
                          0.75);
    }
  for (guint i = 0; i < count; i++)
    if (tokens[i].place.width > 0)
      {
        RithPiece piece = tokens[i].event->piece;

        piece.in_use = 0;
        rith_draw_piece (painter->cr, painter->look, &piece, tokens[i].place, FALSE);
      }
}

/* It stands on the winning harmony, or for any other victory beside the winner's name. */
static void
draw_victory (const Painter *painter)
{
  const RithTimelineChart *chart = painter->chart;
  RithSide winner = RITH_N_SIDES;
  RithSide side = RITH_WHITE;
  double y = 0;

  for (guint i = 0; i < chart->timeline->events->len; i++)
    if (g_array_index (chart->timeline->events, RithEvent, i).kind == RITH_EVENT_WON)
      winner = g_array_index (chart->timeline->events, RithEvent, i).side;
  for (guint i = 0; i < chart->rows->len; i++)
    {
      const Row *row = &g_array_index (chart->rows, Row, i);

      if (row->type == ROW_TITLE ? side++ == winner : row->track != NULL && row->track->won)
        y = row->top + row->height / 2;
    }
  if (y > 0)
    draw_star (painter,
               (RithPoint){ middle_of (chart, rith_timeline_get_length (chart->timeline)), y }, 11);
}

static void
draw_legend (const Painter *painter)
{
  const RithTimelineChart *chart = painter->chart;

  draw_rule (painter, 0, chart->plot.y + chart->plot.height, 0.15);
  for (Key key = KEY_NEAR; key < N_KEYS; key++)
    {
      RithPoint at = chart->keys[key];
      RithPoint sign = { at.x + KEY_WIDTH - 7, at.y };

      if (key <= KEY_COMPLETE)
        draw_bar (painter, 0, (RithStanding) key, at, KEY_WIDTH);
      else if (key == KEY_BROKEN)
        draw_cross (painter, sign);
      else
        draw_star (painter, sign, 7);
      rith_set_kinds_color (painter->cr, painter->look, 0, 0.75);
      write_from (painter, RITH_PLAIN_FONT, key_title (key),
                  (RithPoint){ at.x + KEY_WIDTH + 6, at.y }, chart->width);
    }
}

void
rith_timeline_chart_draw (const RithTimelineChart *chart, cairo_t *cr, const RithLook *look)
{
  Painter painter = { chart, cr, look };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_axis (&painter);
  for (guint i = 0; i < chart->rows->len; i++)
    draw_row (&painter, &g_array_index (chart->rows, Row, i));
  draw_tokens (&painter);
  draw_victory (&painter);
  draw_legend (&painter);
  cairo_restore (cr);
}
