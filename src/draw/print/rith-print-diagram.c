#include "draw/print/rith-print-diagram.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "draw/print/rith-line-art.h"
#include "draw/print/rith-type.h"
#include "draw/rith-draw-marks.h"
#include "text/rith-words.h"

#define COORDINATES_ROOM 11
#define ARC_SEGMENTS 16

/* In squares. */
#define PIECE_INSET 0.07
#define HEAD_LENGTH 0.3
#define ARROW_GAP 0.38

static RithGeometry
place (const RithPrintDiagram *diagram, double x, double y)
{
  RithFraming framing = { RITH_STANCE_LYING, .crop = diagram->crop };
  RithGeometry geometry =
      rith_geometry_fit (diagram->position->size, &framing, FALSE, (RithRect){ 0 });
  double room = diagram->coordinates ? COORDINATES_ROOM : 0;

  geometry.cell = diagram->cell;
  geometry.squares =
      (RithRect){ x + room, y, geometry.columns * geometry.cell, geometry.rows * geometry.cell };
  geometry.board =
      (RithRect){ x, y, geometry.squares.width + room, geometry.squares.height + room };
  return geometry;
}

RithRect
rith_print_diagram_measure (const RithPrintDiagram *diagram)
{
  return place (diagram, 0, 0).board;
}

void
rith_print_diagram_fit (RithPrintDiagram *diagram, double width)
{
  RithGeometry geometry = place (diagram, 0, 0);

  diagram->cell = fmin (diagram->cell, (width - geometry.squares.x) / geometry.columns);
}

/* The board's own edges are heavy, and so are those of its halves. */
static void
draw_grid (cairo_t *cr, const RithGeometry *geometry)
{
  RithRect area = geometry->squares;
  RithSize size = geometry->size;

  for (int i = 0; i <= geometry->columns; i++)
    {
      int rank = geometry->crop.rank + i;
      gboolean halves = rank == size.ranks / 2 || rank == rith_size_ranks_to_enemy_half (size);
      gboolean heavy = rank % size.ranks == 0 || (halves && geometry->columns == size.ranks);
      double x = area.x + i * geometry->cell;

      rith_art_line (cr, (RithPoint){ x, area.y }, (RithPoint){ x, area.y + area.height },
                     heavy ? RITH_HEAVY_LINE : 0.35, RITH_STROKE_SOLID);
    }
  for (int i = 0; i <= geometry->rows; i++)
    {
      double y = area.y + i * geometry->cell;

      rith_art_line (cr, (RithPoint){ area.x, y }, (RithPoint){ area.x + area.width, y },
                     (geometry->crop.file + i) % size.files == 0 ? RITH_HEAVY_LINE : 0.35,
                     RITH_STROKE_SOLID);
    }
}

static void
draw_coordinates (cairo_t *cr, const RithGeometry *geometry)
{
  RithRect area = geometry->squares;

  for (int i = 0; i < geometry->columns; i++)
    rith_type_show_centered (
        cr, RITH_STYLE_SMALL, rith_square_name (rith_square_at (0, geometry->crop.rank + i)) + 1,
        (RithPoint){ area.x + (i + 0.5) * geometry->cell, area.y + area.height + 7.5 });
  for (int i = 0; i < geometry->rows; i++)
    rith_type_show_centered (cr, RITH_STYLE_SMALL,
                             (char[]){ (char) ('a' + geometry->crop.file + i), '\0' },
                             (RithPoint){ area.x - 7, area.y + (i + 0.5) * geometry->cell });
}

/* It keeps clear of the pieces on the @filled squares, and its head has a white rim. */
static void
draw_arrow (cairo_t *cr,
            const RithGeometry *geometry,
            RithSquare first,
            RithSquare last,
            RithStroke stroke,
            RithSet filled)
{
  RithPoint from = rith_move_origin (geometry, first, last);
  RithPoint to = rith_geometry_center (geometry, last);
  double bend = rith_move_arcs (first, last) ? rith_flight_bend (geometry, from, to) : 0;
  double length = hypot (to.x - from.x, to.y - from.y) / geometry->cell;
  double start = (rith_set_has (filled, first) ? ARROW_GAP : 0) / length;
  double end = 1 - (rith_set_has (filled, last) ? ARROW_GAP : -HEAD_LENGTH / 3) / length;
  double shaft_end = fmax (start, end - HEAD_LENGTH / length);
  RithPoint neck = rith_point_along (from, to, bend, shaft_end);
  RithPoint tip = rith_point_along (from, to, bend, end);

  for (int i = 0; i <= ARC_SEGMENTS; i++)
    {
      RithPoint point =
          rith_point_along (from, to, bend, start + (shaft_end - start) * i / ARC_SEGMENTS);

      cairo_line_to (cr, point.x, point.y);
    }
  rith_art_stroke (cr, 1.2, stroke);

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, neck.x + (tip.y - neck.y) / 2, neck.y - (tip.x - neck.x) / 2);
  cairo_line_to (cr, neck.x - (tip.y - neck.y) / 2, neck.y + (tip.x - neck.x) / 2);
  cairo_close_path (cr);
  cairo_save (cr);
  rith_art_set_color (cr, RITH_WHITE);
  cairo_set_line_width (cr, 1);
  cairo_stroke_preserve (cr);
  cairo_restore (cr);
  cairo_fill (cr);
}

static RithRect
piece_rect (const RithGeometry *geometry, RithSquare square)
{
  return rith_rect_grow (rith_geometry_rect (geometry, square), -PIECE_INSET * geometry->cell);
}

/* A ghost fills its square, and so hides any later one. */
static void
draw_sign_under (cairo_t *cr, const RithGeometry *geometry, const RithSign *sign, RithSet *filled)
{
  if (sign->kind == RITH_SIGN_STRIDE)
    rith_art_line (cr, rith_geometry_center (geometry, sign->from),
                   rith_geometry_center (geometry, sign->to), 2.5, RITH_STROKE_SOLID);
  else if (sign->kind == RITH_SIGN_GHOST && !rith_set_has (*filled, sign->to))
    {
      rith_art_piece (cr, &sign->piece, piece_rect (geometry, sign->to), RITH_FINISH_GHOST);
      rith_set_add (filled, sign->to);
    }
}

static void
draw_sign_over (cairo_t *cr, const RithGeometry *geometry, const RithSign *sign, RithSet filled)
{
  gboolean is_way = sign->kind == RITH_SIGN_TRAIL || sign->kind == RITH_SIGN_ARROW ||
                    sign->kind == RITH_SIGN_DRAWN;

  if (sign->kind == RITH_SIGN_THREAT)
    for (guint i = 0; i < sign->threat.n_agents; i++)
      draw_arrow (cr, geometry, sign->threat.agents[i], sign->threat.victim, RITH_STROKE_DOTTED,
                  filled);
  else if (is_way && sign->from != sign->to)
    draw_arrow (cr, geometry, sign->from, sign->to,
                sign->kind == RITH_SIGN_DRAWN ? RITH_STROKE_DASHED : RITH_STROKE_SOLID, filled);
  else if (is_way)
    {
      rith_path_disc (cr, rith_geometry_center (geometry, sign->to), 0.56 * geometry->cell);
      rith_art_stroke (cr, 1.2, RITH_STROKE_DASHED);
    }
}

static void
draw_frames (cairo_t *cr, const RithGeometry *geometry, RithSet squares, RithStroke stroke)
{
  RITH_SET_FOREACH (square, squares)
    {
      RithRect rect = rith_geometry_rect (geometry, square);

      cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
    }
  rith_art_stroke (cr, 1.7, stroke);
}

static void
draw_square_marks (cairo_t *cr, const RithGeometry *geometry, const RithMarks *marks)
{
  RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_TARGET))
    rith_path_disc (cr, rith_geometry_center (geometry, square), 0.17 * geometry->cell);
  cairo_fill (cr);
  draw_frames (cr, geometry, rith_marks_get_squares (marks, RITH_MARK_VICTIM), RITH_STROKE_SOLID);
  draw_frames (cr, geometry,
               rith_set_union (rith_marks_get_squares (marks, RITH_MARK_HIGHLIGHT),
                               rith_marks_get_squares (marks, RITH_MARK_WINNING)),
               RITH_STROKE_DOTTED);
}

void
rith_print_diagram_draw (cairo_t *cr, const RithPrintDiagram *diagram, double x, double y)
{
  const RithPosition *position = diagram->position;
  RithGeometry geometry = place (diagram, x, y);
  RithSet filled = rith_position_occupied (position);
  guint n_signs = diagram->marks != NULL ? rith_marks_get_n_signs (diagram->marks) : 0;

  draw_grid (cr, &geometry);
  if (diagram->coordinates)
    draw_coordinates (cr, &geometry);
  if (diagram->marks != NULL)
    draw_square_marks (cr, &geometry, diagram->marks);
  for (guint i = 0; i < n_signs; i++)
    draw_sign_under (cr, &geometry, rith_marks_get_sign (diagram->marks, i), &filled);
  RITH_SET_FOREACH (square, rith_position_occupied (position))
    rith_art_piece (cr, rith_position_piece_at (position, square), piece_rect (&geometry, square),
                    RITH_FINISH_PLAIN);

  /* An arc along the edge would bulge out of the diagram. */
  cairo_save (cr);
  cairo_rectangle (cr, geometry.squares.x - 2, geometry.squares.y - 2, geometry.squares.width + 4,
                   geometry.squares.height + 4);
  cairo_clip (cr);
  for (guint i = 0; i < n_signs; i++)
    draw_sign_over (cr, &geometry, rith_marks_get_sign (diagram->marks, i), filled);
  cairo_restore (cr);
}

/* Adds an item to a list that is headed by @label. */
static void
append_item (GString *text, const char *label, const char *item, guint index, guint count)
{
  g_autoptr (GString) unbroken = g_string_new (item);

  g_string_replace (unbroken, " ", "\u00a0", 0);
  g_string_append_printf (text, "%s %s%s", index == 0 ? label : "", unbroken->str,
                          index + 1 < count ? "," : ".\n");
}

static void
describe_hand (GString *text, const char *label, const RithPosition *position, RithSet pieces)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (position, pieces, ids);

  for (guint i = 0; i < count; i++)
    {
      const RithPiece *piece = &position->pieces[ids[i]];
      g_autofree char *name = rith_piece_is_pyramid (piece)
                                  ? g_strdup_printf (_ ("pyramid %u"), piece->value)
                                  : rith_face_describe (&(RithFace){ piece->value, piece->shape });

      append_item (text, label, name, i, count);
    }
}

/* Their mark is too small to rely on in a diagram. */
static void
describe_turned (GString *text, const RithPosition *position)
{
  RithSet squares = rith_position_squares_of (
      position, rith_set_union (position->prisoners[RITH_WHITE], position->prisoners[RITH_BLACK]));
  guint index = 0;

  RITH_SET_FOREACH (square, squares)
    append_item (text, _ ("Prisoners on the board:"), rith_square_name (square), index++,
                 rith_set_size (squares));
}

static void
describe_pyramid (GString *text, const RithPiece *pyramid, RithSquare square)
{
  /* Translators: a square; a list of faces follows. */
  g_autofree char *label = g_strdup_printf (_ ("Pyramid on %s:"), rith_square_name (square));

  for (guint i = 0; i < pyramid->n_faces; i++)
    {
      g_autofree char *face = rith_face_describe (&pyramid->faces[i]);

      append_item (text, label, face, i, pyramid->n_faces);
    }
}

char *
rith_print_diagram_describe (const RithPosition *position, const RithPosition *earlier)
{
  GString *text = g_string_new (NULL);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      RithSet hand = position->hand[side];

      describe_hand (text,
                     side == RITH_WHITE ? _ ("White has captured:") : _ ("Black has captured:"),
                     position, rith_set_intersection (hand, position->prisoners[side]));
      describe_hand (text,
                     side == RITH_WHITE ? _ ("White has in reserve:") : _ ("Black has in reserve:"),
                     position, rith_set_difference (hand, position->prisoners[side]));
    }
  describe_turned (text, position);
  RITH_SET_FOREACH (id, position->pyramids)
    if (position->squares[id] != RITH_NO_SQUARE &&
        (earlier == NULL || earlier->pieces[id].value != position->pieces[id].value))
      describe_pyramid (text, &position->pieces[id], position->squares[id]);
  return g_strchomp (g_string_free (text, FALSE));
}
