/* The diagram of a threat: its agents, their lines, and what they count. */

#include "draw/rith-draw-threat.h"

#include <math.h>

/* In squares. An arrow stops short of its victim's number. */
#define LINE_WIDTH 0.055
#define VICTIM_GAP 0.38

static void
draw_agent (const RithPen *pen, RithSquare agent, RithSquare victim, RithInk ink)
{
  gboolean quiet = ink == RITH_INK_ESCAPE;

  rith_pen_frame (pen, agent, ink, quiet);
  rith_pen_arrow (pen, rith_geometry_center (pen->geometry, agent),
                  rith_geometry_center (pen->geometry, victim),
                  &(RithArrowStyle){ ink, 1, LINE_WIDTH, .start_gap = 0.5, .end_gap = VICTIM_GAP,
                                     .dashed = quiet });
}

/* Numbers the squares of an assault's distance. Where the two pieces' own squares count, their
 * beads sit in a corner, clear of their numbers. */
static void
draw_distance (const RithPen *pen, const RithThreat *threat, RithInk ink)
{
  RithDirection direction = RITH_NORTH;
  int steps = rith_square_line_to (threat->agents[0], threat->victim, &direction);
  int distance = threat->operands[1];
  int first = distance > steps ? 0 : 1;

  for (int i = 0; i < distance; i++)
    {
      int step = first + i;
      RithPoint center = rith_geometry_center (
          pen->geometry, rith_square_step (threat->agents[0], direction, step));
      g_autofree char *text = g_strdup_printf ("%d", i + 1);

      if (step == 0 || step == steps)
        center = (RithPoint){ center.x + 0.36 * pen->geometry->cell,
                              center.y - 0.36 * pen->geometry->cell };
      rith_pen_bead (pen, center, ink, text);
    }
}

/* A wall where a line from the victim leaves the board, and a push back from it. */
static void
draw_edge (const RithPen *pen, RithSquare victim, RithDirection direction, RithInk ink)
{
  cairo_t *cr = pen->cr;
  double cell = pen->geometry->cell;
  RithPoint heading = rith_geometry_heading (pen->geometry, direction);
  RithPoint center = rith_geometry_center (pen->geometry, victim);
  double half = (direction <= RITH_WEST ? 0.44 : 0.14) * cell;
  RithPoint wall;
  int steps = 0;

  while (rith_size_step (pen->geometry->size, victim, direction, steps + 1) != RITH_NO_SQUARE)
    steps++;
  wall = (RithPoint){ center.x + heading.x * (steps + 0.57) * cell,
                      center.y + heading.y * (steps + 0.57) * cell };

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, wall.x - heading.y * half, wall.y + heading.x * half);
  cairo_line_to (cr, wall.x + heading.y * half, wall.y - heading.x * half);
  rith_set_ink (cr, pen->look, RITH_INK_LABEL_TEXT, 0.75);
  cairo_set_line_width (cr, 0.12 * cell + 2);
  cairo_stroke_preserve (cr);
  rith_set_ink (cr, pen->look, ink, 1);
  cairo_set_line_width (cr, 0.12 * cell);
  cairo_stroke (cr);
  cairo_restore (cr);
  rith_pen_arrow (pen, wall, center,
                  &(RithArrowStyle){ ink, 1, LINE_WIDTH, .end_gap = VICTIM_GAP });
}

void
rith_draw_threat (const RithPen *pen, const RithThreat *threat, RithInk ink)
{
  for (guint i = 0; i < threat->n_agents; i++)
    draw_agent (pen, threat->agents[i], threat->victim, ink);
  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    if (rith_lines_have (threat->edges, direction))
      draw_edge (pen, threat->victim, direction, ink);
  if (threat->kind == RITH_CAPTURE_ASSAULT)
    draw_distance (pen, threat, ink);
}
