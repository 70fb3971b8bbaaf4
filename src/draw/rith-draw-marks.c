#include "draw/rith-draw-marks.h"

#include <math.h>

#include "draw/rith-draw-labels.h"
#include "draw/rith-draw-piece.h"
#include "draw/rith-draw-squares.h"
#include "draw/rith-draw-threat.h"

/* An arc bulges by this part of its length, up to so many squares. */
#define ARC_BEND 0.2
#define WIDEST_BULGE 1.5

RithPoint
rith_move_origin (const RithGeometry *geometry, RithSquare from, RithSquare to)
{
  RithPoint end = rith_geometry_center (geometry, to);
  RithPoint outward =
      rith_geometry_heading (geometry, rith_square_rank (to) == 0 ? RITH_SOUTH : RITH_NORTH);

  if (from != RITH_NO_SQUARE)
    return rith_geometry_center (geometry, from);
  return (RithPoint){ end.x + outward.x * geometry->cell, end.y + outward.y * geometry->cell };
}

gboolean
rith_move_arcs (RithSquare from, RithSquare to)
{
  RithDirection direction;

  return from != RITH_NO_SQUARE && rith_square_line_to (from, to, &direction) == 0;
}

static double
bend_toward (const RithGeometry *geometry, RithPoint from, RithPoint to, RithPoint point)
{
  double side = (point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x);

  return copysign (
      fmin (ARC_BEND, WIDEST_BULGE * geometry->cell / hypot (to.x - from.x, to.y - from.y)), side);
}

double
rith_flight_bend (const RithGeometry *geometry, RithPoint from, RithPoint to)
{
  return bend_toward (geometry, from, to, rith_rect_center (geometry->squares));
}

double
rith_ransom_bend (const RithGeometry *geometry, RithSquare paid, const RithThreat *threat)
{
  RithPoint from = rith_geometry_center (geometry, paid);
  RithPoint to = rith_geometry_center (geometry, threat->agents[0]);
  double away = -bend_toward (geometry, from, to, rith_geometry_center (geometry, threat->victim));

  for (int quarter = 1; quarter < 4; quarter++)
    if (rith_geometry_square_at (geometry, rith_point_along (from, to, away, quarter / 4.0)) ==
        RITH_NO_SQUARE)
      return -away;
  return away;
}

static void
draw_way (const RithPen *pen, const RithSign *sign, RithArrowStyle style)
{
  RithPoint from = rith_move_origin (pen->geometry, sign->from, sign->to);
  RithPoint to = rith_geometry_center (pen->geometry, sign->to);

  style.ink = sign->ink;
  if (sign->kind == RITH_SIGN_RANSOM)
    style.bend = rith_ransom_bend (pen->geometry, sign->from, &sign->threat);
  else if (rith_move_arcs (sign->from, sign->to))
    style.bend = rith_flight_bend (pen->geometry, from, to);
  rith_pen_arrow (pen, from, to, &style);
}

static void
path_strides (const RithPen *pen, const RithMarks *marks)
{
  for (guint i = 0; i < rith_marks_get_n_signs (marks); i++)
    {
      const RithSign *sign = rith_marks_get_sign (marks, i);

      if (sign->kind == RITH_SIGN_STRIDE)
        {
          RithPoint from = rith_geometry_center (pen->geometry, sign->from);
          RithPoint to = rith_geometry_center (pen->geometry, sign->to);

          cairo_move_to (pen->cr, from.x, from.y);
          cairo_line_to (pen->cr, to.x, to.y);
        }
    }
}

/* A golden cord from piece to piece. */
static void
draw_figures (const RithPen *pen, const RithMarks *marks)
{
  cairo_save (pen->cr);
  path_strides (pen, marks);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  rith_set_ink (pen->cr, pen->look, RITH_INK_RULING, 1);
  cairo_set_line_width (pen->cr, 0.19 * pen->geometry->cell);
  cairo_stroke_preserve (pen->cr);
  rith_set_ink (pen->cr, pen->look, RITH_INK_GOLD, 1);
  cairo_set_line_width (pen->cr, 0.13 * pen->geometry->cell);
  cairo_stroke (pen->cr);
  cairo_restore (pen->cr);
}

static void
clip_to_board (const RithPen *pen)
{
  RithRect board = pen->geometry->board;

  cairo_rectangle (pen->cr, board.x, board.y, board.width, board.height);
  cairo_clip (pen->cr);
}

/* Of several ghosts on one square, the last shows. */
static void
draw_ghosts (const RithPen *pen, const RithMarks *marks, const RithPosition *position)
{
  RithSet taken = rith_set_union (position->occupied[RITH_WHITE], position->occupied[RITH_BLACK]);

  for (guint i = rith_marks_get_n_signs (marks); i > 0; i--)
    {
      const RithSign *sign = rith_marks_get_sign (marks, i - 1);

      if (sign->kind == RITH_SIGN_GHOST && !rith_set_has (taken, sign->to))
        {
          rith_draw_piece (pen->cr, pen->look, &sign->piece,
                           rith_geometry_rect (pen->geometry, sign->to), TRUE);
          rith_set_add (&taken, sign->to);
        }
    }
}

static void
draw_sign_under (const RithPen *pen, const RithSign *sign)
{
  double alpha = sign->ink == RITH_INK_RULING ? 0.55 : 1;

  if (sign->kind == RITH_SIGN_TRAIL && !rith_move_arcs (sign->from, sign->to))
    draw_way (pen, sign, (RithArrowStyle){ .alpha = alpha, .width = 0.055, .end_gap = 0.44 });
  else if (sign->kind == RITH_SIGN_RANSOM)
    draw_way (pen, sign,
              (RithArrowStyle){
                  .alpha = 1, .width = 0.05, .start_gap = 0.4, .end_gap = 0.56, .dashed = TRUE });
}

void
rith_draw_marks_under (const RithPen *pen, const RithMarks *marks, const RithPosition *position)
{
  cairo_save (pen->cr);
  clip_to_board (pen);
  rith_draw_square_marks_under (pen, marks);
  draw_figures (pen, marks);
  for (guint i = 0; i < rith_marks_get_n_signs (marks); i++)
    draw_sign_under (pen, rith_marks_get_sign (marks, i));
  draw_ghosts (pen, marks, position);
  cairo_restore (pen->cr);
}

static void
draw_sign_over (const RithPen *pen, const RithSign *sign)
{
  if (sign->kind == RITH_SIGN_THREAT)
    rith_draw_threat (pen, &sign->threat, sign->ink);
  else if (sign->kind == RITH_SIGN_TRAIL && rith_move_arcs (sign->from, sign->to))
    draw_way (pen, sign,
              (RithArrowStyle){ .alpha = 0.7, .width = 0.055, .start_gap = 0.25, .end_gap = 0.4 });
  else if (sign->kind == RITH_SIGN_ARROW)
    draw_way (pen, sign,
              (RithArrowStyle){ .alpha = 0.92, .width = 0.15, .start_gap = 0.4, .end_gap = 0.08 });
  else if (sign->kind == RITH_SIGN_DRAWN && sign->from == sign->to)
    rith_draw_ring (pen, sign->to, sign->ink);
  else if (sign->kind == RITH_SIGN_DRAWN)
    draw_way (pen, sign,
              (RithArrowStyle){ .alpha = 0.9, .width = 0.12, .start_gap = 0.34, .end_gap = 0.17 });
  else if (sign->kind == RITH_SIGN_LEG)
    draw_way (pen, sign,
              (RithArrowStyle){ .alpha = 0.9, .width = 0.065, .start_gap = 0.3, .end_gap = 0.24 });
}

/* After all the legs, so that none crosses a number. */
static void
draw_stops (const RithPen *pen, const RithMarks *marks, const RithPosition *position)
{
  for (guint i = 0; i < rith_marks_get_n_signs (marks); i++)
    {
      const RithSign *sign = rith_marks_get_sign (marks, i);

      if (sign->kind == RITH_SIGN_LEG)
        rith_draw_stop (pen, sign, rith_position_piece_at (position, sign->to) != NULL);
    }
}

void
rith_draw_marks_over (const RithPen *pen, const RithMarks *marks, const RithPosition *position)
{
  cairo_save (pen->cr);
  clip_to_board (pen);
  for (guint i = 0; i < rith_marks_get_n_signs (marks); i++)
    draw_sign_over (pen, rith_marks_get_sign (marks, i));
  draw_stops (pen, marks, position);
  rith_draw_square_marks_over (pen, marks);
  cairo_restore (pen->cr);
  rith_draw_labels (pen, marks, position);
}
