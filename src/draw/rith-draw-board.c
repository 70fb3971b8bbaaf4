#include "draw/rith-draw-board.h"

#include <math.h>

/* Below this many pixels a square's grain cannot be seen. */
#define SMALLEST_GRAINED 12

/* The squares' colours and grain repeat in patches of this size, as seen. */
#define PATCH_COLUMNS 4
#define PATCH_ROWS 2

static gboolean
is_dark (RithSquare square)
{
  return (rith_square_file (square) + rith_square_rank (square)) % 2 == 0;
}

static void
path_rect (cairo_t *cr, RithRect rect)
{
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
}

static double
frame_width (const RithGeometry *geometry)
{
  return geometry->squares.x - geometry->board.x;
}

static double
corner_radius (const RithGeometry *geometry)
{
  return fmin (frame_width (geometry), 0.2 * geometry->cell + 1);
}

static void
path_board (const RithPen *pen)
{
  rith_path_rounded (pen->cr, pen->geometry->board, corner_radius (pen->geometry));
}

static void
draw_frame (const RithPen *pen)
{
  RithRect board = pen->geometry->board;
  cairo_pattern_t *sheen = cairo_pattern_create_linear (0, board.y, 0, board.y + board.height);

  /* The inner edge is hidden under the squares, so that no seam shows when it is scaled. */
  path_board (pen);
  path_rect (pen->cr, rith_rect_grow (pen->geometry->squares, -1));
  cairo_set_fill_rule (pen->cr, CAIRO_FILL_RULE_EVEN_ODD);
  rith_set_ink (pen->cr, pen->look, RITH_INK_FRAME, 1);
  cairo_fill_preserve (pen->cr);

  cairo_pattern_add_color_stop_rgba (sheen, 0, 1, 1, 1, 0.08);
  cairo_pattern_add_color_stop_rgba (sheen, 1, 1, 1, 1, 0);
  cairo_set_source (pen->cr, sheen);
  cairo_fill (pen->cr);
  cairo_pattern_destroy (sheen);
  cairo_set_fill_rule (pen->cr, CAIRO_FILL_RULE_WINDING);

  /* A lit edge, which also parts the frame from a dark window. */
  rith_path_rounded (pen->cr, rith_rect_grow (board, -0.5), corner_radius (pen->geometry) - 0.5);
  cairo_set_source_rgba (pen->cr, 1, 1, 1, 0.14);
  cairo_set_line_width (pen->cr, 1);
  cairo_stroke (pen->cr);
}

static void
fill_square (const RithPen *pen, RithSquare square, double alpha)
{
  rith_set_ink (pen->cr, pen->look, is_dark (square) ? RITH_INK_DARK_SQUARE : RITH_INK_LIGHT_SQUARE,
                alpha);
  path_rect (pen->cr, rith_geometry_rect (pen->geometry, square));
  cairo_fill (pen->cr);
}

/* Squares that are cropped away show dimly through the frame, so that a cut is no edge. */
static void
draw_cropped_squares (const RithPen *pen)
{
  RITH_SET_FOREACH (square, rith_size_squares (pen->geometry->size))
    if (!rith_geometry_shows (pen->geometry, square))
      fill_square (pen, square, is_dark (square) ? 0.14 : 0.26);
}

/* Turned and mirrored like inlaid veneer, so that no two squares of a patch are alike. */
static cairo_matrix_t
grain_matrix (const RithGeometry *geometry, RithSquare square)
{
  RithPoint center = rith_geometry_center (geometry, square);
  int column = (int) ((center.x - geometry->squares.x) / geometry->cell) % PATCH_COLUMNS;
  int row = (int) ((center.y - geometry->squares.y) / geometry->cell) % PATCH_ROWS;
  double x = column < PATCH_COLUMNS / 2 ? 1 : -1;
  double y = row < PATCH_ROWS / 2 ? 1 : -1;

  return is_dark (square) ? (cairo_matrix_t){ 0, x, y, 0, center.x, center.y }
                          : (cairo_matrix_t){ x, 0, 0, y, center.x, center.y };
}

/* One drawing of the grain serves every square. */
static void
draw_grain (const RithPen *pen)
{
  cairo_t *cr = pen->cr;
  double cell = pen->geometry->cell;
  cairo_surface_t *tile = cairo_surface_create_similar (
      cairo_get_target (cr), CAIRO_CONTENT_COLOR_ALPHA, (int) cell + 1, (int) cell + 1);
  cairo_t *tile_cr = cairo_create (tile);

  cairo_scale (tile_cr, cell, cell);
  rith_piece_set_draw_grain (pen->look->set, tile_cr);
  cairo_destroy (tile_cr);

  RITH_SET_FOREACH (square, rith_size_squares (pen->geometry->size))
    if (rith_geometry_shows (pen->geometry, square))
      {
        cairo_matrix_t matrix = grain_matrix (pen->geometry, square);

        cairo_save (cr);
        cairo_transform (cr, &matrix);
        cairo_set_source_surface (cr, tile, -cell / 2, -cell / 2);
        cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
        path_rect (cr, rith_rect_around ((RithPoint){ 0, 0 }, cell));
        cairo_fill (cr);
        cairo_restore (cr);
      }
  cairo_surface_destroy (tile);
}

static void
draw_squares (const RithPen *pen)
{
  RITH_SET_FOREACH (square, rith_size_squares (pen->geometry->size))
    if (rith_geometry_shows (pen->geometry, square))
      fill_square (pen, square, 1);
  if (pen->geometry->cell >= SMALLEST_GRAINED)
    draw_grain (pen);
}

/* The same picture on an image, in a fraction of the time. */
static void
tile_squares (const RithPen *pen)
{
  const RithGeometry *geometry = pen->geometry;
  cairo_surface_t *patch = rith_image_new (CAIRO_FORMAT_ARGB32, PATCH_COLUMNS * geometry->cell,
                                           PATCH_ROWS * geometry->cell, geometry->scale);
  RithPen patch_pen = { cairo_create (patch), pen->look, geometry };

  cairo_translate (patch_pen.cr, -geometry->squares.x, -geometry->squares.y);
  draw_squares (&patch_pen);
  cairo_destroy (patch_pen.cr);

  cairo_set_source_surface (pen->cr, patch, geometry->squares.x, geometry->squares.y);
  cairo_pattern_set_extend (cairo_get_source (pen->cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (pen->cr), CAIRO_FILTER_NEAREST);
  path_rect (pen->cr, geometry->squares);
  cairo_fill (pen->cr);
  cairo_surface_destroy (patch);
}

/* The rectangle that two squares span. */
static RithRect
span (const RithGeometry *geometry, RithSquare one, RithSquare other)
{
  RithRect a = rith_geometry_rect (geometry, one);
  RithRect b = rith_geometry_rect (geometry, other);

  return (RithRect){ fmin (a.x, b.x), fmin (a.y, b.y), fabs (a.x - b.x) + a.width,
                     fabs (a.y - b.y) + a.height };
}

/* The two halves' lines make one, unless a middle rank lies between them. */
static void
path_half_line (const RithPen *pen, RithSide side, double width)
{
  const RithGeometry *geometry = pen->geometry;
  int depth = geometry->size.ranks / 2;
  int front = side == RITH_WHITE ? depth - 1 : geometry->size.ranks - depth;
  RithRect rank =
      span (geometry, rith_square_at (0, front), rith_square_at (geometry->size.files - 1, front));
  RithPoint ahead = rith_geometry_heading (geometry, side == RITH_WHITE ? RITH_NORTH : RITH_SOUTH);
  double offset = ahead.x + ahead.y > 0 ? geometry->cell - width : 0;

  if (geometry->lying)
    cairo_rectangle (pen->cr, rank.x + offset, rank.y, width, rank.height);
  else
    cairo_rectangle (pen->cr, rank.x, rank.y + offset, rank.width, width);
}

/* A line round the board's edge, and one where each side's half ends. */
static void
draw_rulings (const RithPen *pen)
{
  RithSize size = pen->geometry->size;
  double width = rith_geometry_round (pen->geometry, fmax (1, pen->geometry->cell / 60));
  RithRect whole = span (pen->geometry, 0, rith_square_at (size.files - 1, size.ranks - 1));

  rith_set_ink (pen->cr, pen->look, RITH_INK_RULING, 0.8);
  path_half_line (pen, RITH_WHITE, width);
  path_half_line (pen, RITH_BLACK, width);
  cairo_fill (pen->cr);

  cairo_set_line_width (pen->cr, width);
  path_rect (pen->cr, rith_rect_grow (whole, width / 2));
  cairo_stroke (pen->cr);
  rith_set_ink (pen->cr, pen->look, RITH_INK_COORDINATES, 0.35);
  path_rect (pen->cr, rith_rect_grow (whole, 1.5 * width));
  cairo_stroke (pen->cr);
}

static void
draw_coordinate (const RithPen *pen, RithPoint beside, gboolean names_rank, RithPoint center)
{
  const char *name = rith_square_name (rith_geometry_square_at (pen->geometry, beside));
  g_autofree char *text = names_rank ? g_strdup (name + 1) : g_strndup (name, 1);
  g_autoptr (PangoLayout) layout =
      rith_text_new (RITH_LABEL_FONT, fmax (9, 0.54 * frame_width (pen->geometry)), text);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (pen->cr, center.x - width / 2.0,
                 rith_geometry_round (pen->geometry, center.y - height / 2.0));
  pango_cairo_show_layout (pen->cr, layout);
  cairo_new_path (pen->cr);
}

static void
draw_coordinates (const RithPen *pen)
{
  const RithGeometry *geometry = pen->geometry;
  RithRect squares = geometry->squares;
  double offset = frame_width (geometry) / 2 + 0.5;

  rith_set_ink (pen->cr, pen->look, RITH_INK_COORDINATES, 1);
  for (int column = 0; column < geometry->columns; column++)
    {
      double x = squares.x + (column + 0.5) * geometry->cell;

      draw_coordinate (pen, (RithPoint){ x, squares.y }, geometry->lying,
                       (RithPoint){ x, squares.y + squares.height + offset });
    }
  for (int row = 0; row < geometry->rows; row++)
    {
      double y = squares.y + (row + 0.5) * geometry->cell;

      draw_coordinate (pen, (RithPoint){ squares.x, y }, !geometry->lying,
                       (RithPoint){ squares.x - offset, y });
    }
}

void
rith_draw_board (const RithPen *pen)
{
  cairo_save (pen->cr);
  draw_frame (pen);
  if (cairo_surface_get_type (cairo_get_target (pen->cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    tile_squares (pen);
  else
    draw_squares (pen);
  path_board (pen);
  cairo_clip (pen->cr);
  draw_cropped_squares (pen);
  draw_rulings (pen);
  if (pen->look->coordinates)
    draw_coordinates (pen);
  cairo_restore (pen->cr);
}
