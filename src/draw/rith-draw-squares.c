/* The marks that take up one square each. */

#include "draw/rith-draw-squares.h"

#include <math.h>

static void
tint (const RithPen *pen, RithSquare square, RithInk ink, double alpha)
{
  RithRect rect = rith_geometry_rect (pen->geometry, square);

  rith_set_ink (pen->cr, pen->look, ink, alpha);
  cairo_rectangle (pen->cr, rect.x, rect.y, rect.width, rect.height);
  cairo_fill (pen->cr);
}

static void
tint_in_frame (const RithPen *pen, RithSquare square, RithInk ink, double alpha)
{
  rith_set_ink (pen->cr, pen->look, ink, alpha);
  rith_path_rounded (pen->cr, rith_geometry_rect (pen->geometry, square),
                     0.14 * pen->geometry->cell);
  cairo_fill (pen->cr);
  rith_pen_frame (pen, square, ink, FALSE);
}

/* Brackets in the four corners, as in a viewfinder. */
static void
draw_corners (const RithPen *pen, RithSquare square)
{
  double cell = pen->geometry->cell;
  double width = rith_geometry_round (pen->geometry, fmax (2, 0.06 * cell));
  double reach = (cell - width) / 2;
  RithPoint center = rith_geometry_center (pen->geometry, square);

  for (int x = -1; x <= 1; x += 2)
    for (int y = -1; y <= 1; y += 2)
      {
        cairo_move_to (pen->cr, center.x + x * reach, center.y + y * reach / 2);
        cairo_line_to (pen->cr, center.x + x * reach, center.y + y * reach);
        cairo_line_to (pen->cr, center.x + x * reach / 2, center.y + y * reach);
      }
  rith_set_ink (pen->cr, pen->look, RITH_INK_CAPTURE, 1);
  cairo_set_line_width (pen->cr, width);
  cairo_stroke (pen->cr);
}

/* Just outside the square and over the pieces, since a square piece hides most of a tint. */
static void
draw_halo (const RithPen *pen, RithSquare square, gboolean dashed)
{
  cairo_t *cr = pen->cr;
  double cell = pen->geometry->cell;
  double width = rith_geometry_round (pen->geometry, fmax (3, 0.075 * cell));
  double dash = 0.15 * cell;

  rith_path_rounded (cr, rith_geometry_rect (pen->geometry, square), 0.14 * cell);
  rith_set_ink (cr, pen->look, RITH_INK_LABEL_TEXT, 0.9);
  cairo_set_line_width (cr, width + 2);
  cairo_stroke_preserve (cr);
  rith_set_ink (cr, pen->look, RITH_INK_HIGHLIGHT, 1);
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, &dash, dashed ? 1 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_dot (const RithPen *pen, RithSquare square)
{
  double size = 0.28 * pen->geometry->cell;

  rith_draw_plate (pen->cr, pen->look, RITH_INK_SELECTION,
                   rith_rect_around (rith_geometry_center (pen->geometry, square), size), size / 2);
}

/* Wide enough to go round a piece's number. */
static void
draw_cross_hairs (const RithPen *pen, RithSquare square)
{
  cairo_t *cr = pen->cr;
  double cell = pen->geometry->cell;
  RithPoint center = rith_geometry_center (pen->geometry, square);

  rith_path_disc (cr, center, 0.41 * cell);
  for (RithDirection direction = RITH_NORTH; direction <= RITH_WEST; direction++)
    {
      RithPoint heading = rith_geometry_heading (pen->geometry, direction);

      cairo_move_to (cr, center.x + heading.x * 0.31 * cell, center.y + heading.y * 0.31 * cell);
      cairo_rel_line_to (cr, heading.x * 0.19 * cell, heading.y * 0.19 * cell);
    }
  rith_set_ink (cr, pen->look, RITH_INK_LABEL_TEXT, 0.75);
  cairo_set_line_width (cr, 0.06 * cell + 2);
  cairo_stroke_preserve (cr);
  rith_set_ink (cr, pen->look, RITH_INK_CAPTURE, 1);
  cairo_set_line_width (cr, 0.06 * cell);
  cairo_stroke (cr);
}

static RithPoint
badge_center (const RithPen *pen, RithSquare square)
{
  RithRect rect = rith_geometry_rect (pen->geometry, square);

  return (RithPoint){ rect.x + 0.84 * rect.width, rect.y + 0.16 * rect.height };
}

static void
draw_star (const RithPen *pen, RithPoint center)
{
  for (int i = 0; i < 10; i++)
    {
      double radius = (i % 2 == 0 ? 0.23 : 0.11) * pen->geometry->cell;

      cairo_line_to (pen->cr, center.x + radius * sin (i * G_PI / 5),
                     center.y - radius * cos (i * G_PI / 5));
    }
  cairo_close_path (pen->cr);
  rith_set_ink (pen->cr, pen->look, RITH_INK_GOLD, 1);
  cairo_fill_preserve (pen->cr);
  rith_set_ink (pen->cr, pen->look, RITH_INK_RULING, 1);
  cairo_set_line_width (pen->cr, fmax (1, pen->geometry->cell / 45));
  cairo_stroke (pen->cr);
}

void
rith_draw_ring (const RithPen *pen, RithSquare square, RithInk ink)
{
  double cell = pen->geometry->cell;

  rith_path_disc (pen->cr, rith_geometry_center (pen->geometry, square), 0.445 * cell);
  rith_set_rim_ink (pen->cr, pen->look, ink);
  cairo_set_line_width (pen->cr, 0.11 * cell);
  cairo_stroke_preserve (pen->cr);
  rith_set_ink (pen->cr, pen->look, ink, 1);
  cairo_set_line_width (pen->cr, 0.075 * cell);
  cairo_stroke (pen->cr);
}

void
rith_draw_stop (const RithPen *pen, const RithSign *leg, gboolean occupied)
{
  rith_pen_bead (
      pen, occupied ? badge_center (pen, leg->to) : rith_geometry_center (pen->geometry, leg->to),
      leg->ink, leg->text);
}

/* Just inside the side of @square that faces @direction. */
static void
path_side (const RithPen *pen, RithSquare square, RithDirection direction)
{
  double cell = pen->geometry->cell;
  RithPoint center = rith_geometry_center (pen->geometry, square);
  RithPoint out = rith_geometry_heading (pen->geometry, direction);

  cairo_move_to (pen->cr, center.x + (0.44 * out.x - 0.44 * out.y) * cell,
                 center.y + (0.44 * out.y - 0.44 * out.x) * cell);
  cairo_rel_line_to (pen->cr, 0.9 * out.y * cell, 0.9 * out.x * cell);
}

static void
draw_region (const RithPen *pen, RithSet region)
{
  double cell = pen->geometry->cell;

  RITH_SET_FOREACH (square, region)
    tint (pen, square, RITH_INK_HINT, 0.08);
  RITH_SET_FOREACH (square, region)
    for (RithDirection direction = RITH_NORTH; direction <= RITH_WEST; direction++)
      {
        RithSquare next = rith_square_step (square, direction, 1);

        if (next == RITH_NO_SQUARE || !rith_set_has (region, next))
          path_side (pen, square, direction);
      }

  cairo_save (pen->cr);
  rith_set_ink (pen->cr, pen->look, RITH_INK_HINT, 0.85);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (pen->cr, 0.05 * cell);
  cairo_set_dash (pen->cr, (double[]){ 0, cell / 8 }, 2, 0);
  cairo_stroke (pen->cr);
  cairo_restore (pen->cr);
}

void
rith_draw_square_marks_under (const RithPen *pen, const RithMarks *marks)
{
  draw_region (pen, rith_marks_get_squares (marks, RITH_MARK_REGION));
  RITH_SET_FOREACH (square,
                    rith_set_difference (rith_marks_get_squares (marks, RITH_MARK_LAST_MOVE),
                                         rith_marks_get_squares (marks, RITH_MARK_VICTIM)))
    tint (pen, square, RITH_INK_LAST_MOVE, 0.5);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_VICTIM))
    {
      tint (pen, square, RITH_INK_CAPTURE, 0.32);
      draw_corners (pen, square);
    }
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_WINNING))
    tint_in_frame (pen, square, RITH_INK_GOLD, 0.85);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_HIGHLIGHT))
    tint (pen, square, RITH_INK_HIGHLIGHT, 0.45);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_WANTED))
    tint (pen, square, RITH_INK_HIGHLIGHT, 0.2);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_SELECTED))
    tint_in_frame (pen, square, RITH_INK_SELECTION, 0.5);
}

void
rith_draw_square_marks_over (const RithPen *pen, const RithMarks *marks)
{
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_HIGHLIGHT))
    draw_halo (pen, square, FALSE);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_WANTED))
    draw_halo (pen, square, TRUE);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_TARGET))
    draw_dot (pen, square);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_CAPTURING_TARGET))
    draw_cross_hairs (pen, square);
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_ENDANGERED))
    rith_pen_bead (pen, badge_center (pen, square), RITH_INK_CAPTURE, "!");
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_WINNING))
    draw_star (pen, badge_center (pen, square));
}
