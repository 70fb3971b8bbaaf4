/* A small board stands upright on one sheet. A larger one lies across several, each with all the
 * files and some of the ranks. */

#include "draw/print/rith-print-board.h"

#include <glib/gi18n-lib.h>

#include "draw/print/rith-flow.h"
#include "draw/print/rith-line-art.h"
#include "draw/rith-pen.h"

/* The squares that fit across a sheet, and down it. */
#define MOST_COLUMNS 6
#define MOST_ROWS 8

#define HEAD_HEIGHT 46
#define FRAME 16
#define TAB_WIDTH 24
#define JOIN_RADIUS 6
#define VALUE_SIZE (0.62 * RITH_PRINT_SQUARE)

typedef struct
{
  cairo_t *cr;
  const RithPosition *start;
  RithGeometry geometry;
  int index, count;
} Sheet;

static void
draw_grid (const Sheet *sheet)
{
  RithSize size = sheet->start->size;
  const RithGeometry *geometry = &sheet->geometry;

  RITH_SET_FOREACH (square, sheet->start->board)
    if (rith_geometry_shows (geometry, square))
      {
        RithRect rect = rith_geometry_rect (geometry, square);

        cairo_rectangle (sheet->cr, rect.x, rect.y, rect.width, rect.height);
      }
  rith_art_stroke (sheet->cr, 0.9, RITH_STROKE_SOLID);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      int rank = side == RITH_WHITE ? size.ranks / 2 : rith_size_ranks_to_enemy_half (size);
      double along = (rank - geometry->crop.rank) * geometry->cell;
      RithRect area = geometry->squares;

      if (rank < geometry->crop.rank || rank > geometry->crop.rank + geometry->crop.n_ranks)
        continue;
      cairo_move_to (sheet->cr, area.x + (geometry->lying ? along : 0),
                     area.y + (geometry->lying ? 0 : area.height - along));
      cairo_rel_line_to (sheet->cr, geometry->lying ? 0 : area.width,
                         geometry->lying ? area.height : 0);
      rith_art_stroke (sheet->cr, 3, RITH_STROKE_SOLID);
    }
}

/* It is open on the sides where another sheet joins. */
static void
draw_frame (const Sheet *sheet)
{
  RithRect area = sheet->geometry.squares;
  RithRect frame = rith_rect_grow (area, FRAME);
  double left = sheet->index == 0 ? frame.x - 2 : area.x;
  double right = area.x + area.width + (sheet->index + 1 == sheet->count ? FRAME + 2 : 0);

  cairo_save (sheet->cr);
  cairo_rectangle (sheet->cr, left, frame.y - 2, right - left, frame.height + 4);
  cairo_clip (sheet->cr);
  cairo_rectangle (sheet->cr, frame.x, frame.y, frame.width, frame.height);
  rith_art_stroke (sheet->cr, 2, RITH_STROKE_SOLID);
  cairo_restore (sheet->cr);
}

/* Moves the origin to @center, and turns the page to face a side's player. */
static void
face (const Sheet *sheet, RithPoint center, RithSide side)
{
  cairo_save (sheet->cr);
  cairo_translate (sheet->cr, center.x, center.y);
  cairo_rotate (sheet->cr, (sheet->geometry.lying ? G_PI_2 : 0) + (side == RITH_BLACK ? G_PI : 0));
}

static void
draw_coordinate (const Sheet *sheet, RithSquare square, RithDirection direction)
{
  RithSize size = sheet->start->size;
  RithPoint center = rith_geometry_center (&sheet->geometry, square);
  RithPoint heading = rith_geometry_heading (&sheet->geometry, direction);
  const char *name = rith_square_name (square);
  double reach = (RITH_PRINT_SQUARE + FRAME) / 2;

  if (rith_size_step (size, square, direction, 1) != RITH_NO_SQUARE)
    return;
  face (sheet, (RithPoint){ center.x + heading.x * reach, center.y + heading.y * reach },
        direction == RITH_NORTH || direction == RITH_EAST ? RITH_BLACK : RITH_WHITE);
  rith_type_show_centered (sheet->cr, RITH_STYLE_BODY,
                           direction <= RITH_SOUTH ? (char[]){ name[0], '\0' } : name + 1,
                           (RithPoint){ 0, 0.5 });
  cairo_restore (sheet->cr);
}

/* The dot says whose piece it is. */
static void
draw_starting_value (const Sheet *sheet, RithSquare square)
{
  const RithPiece *piece = rith_position_piece_at (sheet->start, square);

  face (sheet, rith_geometry_center (&sheet->geometry, square), piece->side);
  rith_art_piece (sheet->cr, piece, rith_rect_around ((RithPoint){ 0, -2 }, VALUE_SIZE),
                  RITH_FINISH_GHOST);
  rith_path_disc (sheet->cr, (RithPoint){ 0, VALUE_SIZE / 2 + 5 }, 2.2);
  rith_art_fill (sheet->cr, piece->side, RITH_THIN_LINE);
  cairo_restore (sheet->cr);
}

/* Half of each of two discs, which the next sheet completes, and the line that they stand on. */
static void
draw_joining_marks (const Sheet *sheet, double x, double angle)
{
  RithRect area = sheet->geometry.squares;

  for (int end = 0; end < 2; end++)
    {
      cairo_new_sub_path (sheet->cr);
      cairo_arc (sheet->cr, x, area.y - FRAME / 2.0 + end * (area.height + FRAME), JOIN_RADIUS,
                 angle - G_PI_2, angle + G_PI_2);
    }
  cairo_fill (sheet->cr);
  rith_art_line (sheet->cr, (RithPoint){ x, area.y - FRAME },
                 (RithPoint){ x, area.y + area.height + FRAME }, RITH_THIN_LINE, RITH_STROKE_SOLID);
}

static void
write_sideways (const Sheet *sheet, double x, const char *text)
{
  face (sheet, (RithPoint){ x, rith_rect_center (sheet->geometry.squares).y }, RITH_BLACK);
  rith_type_show_centered (sheet->cr, RITH_STYLE_CAPTION, text, (RithPoint){ 0, 0 });
  cairo_restore (sheet->cr);
}

static void
draw_joins (const Sheet *sheet)
{
  RithRect area = sheet->geometry.squares;
  double right = area.x + area.width;

  if (sheet->index > 0)
    {
      draw_joining_marks (sheet, area.x, 0);
      write_sideways (sheet, area.x - 9, _ ("Cut along this edge"));
    }
  if (sheet->index + 1 < sheet->count)
    {
      g_autofree char *text = g_strdup_printf (_ ("Glue sheet %d here"), sheet->index + 2);

      draw_joining_marks (sheet, right, G_PI);
      cairo_move_to (sheet->cr, right, area.y - FRAME);
      cairo_rel_line_to (sheet->cr, TAB_WIDTH, FRAME);
      cairo_rel_line_to (sheet->cr, 0, area.height);
      cairo_rel_line_to (sheet->cr, -TAB_WIDTH, FRAME);
      rith_art_stroke (sheet->cr, RITH_THIN_LINE, RITH_STROKE_DASHED);
      write_sideways (sheet, right + TAB_WIDTH / 2.0, text);
    }
}

/* The squares take all but a little of the page, so the name has one line. */
static void
write_head (const Sheet *sheet, RithRect body, const char *name)
{
  g_autofree char *title =
      sheet->count == 1
          ? g_strdup_printf (_ ("Board: %s"), name)
          : g_strdup_printf (_ ("Board, sheet %d of %d: %s"), sheet->index + 1, sheet->count, name);
  g_autoptr (PangoLayout) heading = rith_type_set_line (RITH_STYLE_CHAPTER, body.width, title);
  g_autoptr (PangoLayout) advice = rith_type_set (
      RITH_STYLE_CAPTION, 1, body.width,
      sheet->count == 1
          ? _ ("Print at full size: a square is 27 mm wide.")
          : _ ("Print at full size, on one side of the paper: a square is 27 mm wide. Join the "
               "sheets so that the half discs meet."));

  rith_type_show (sheet->cr, heading, body.x, body.y);
  rith_type_show (sheet->cr, advice, body.x, body.y + rith_type_measure (heading).height);
}

static void
place (Sheet *sheet, RithRect body, gboolean upright)
{
  RithSize size = sheet->start->size;
  int first = size.ranks * sheet->index / sheet->count;
  int end = size.ranks * (sheet->index + 1) / sheet->count;
  RithFraming framing = { upright ? RITH_STANCE_UPRIGHT : RITH_STANCE_LYING,
                          .crop = { 0, first, size.files, end - first } };
  RithGeometry *geometry = &sheet->geometry;
  double width;

  *geometry = rith_geometry_fit (size, &framing, FALSE, body);
  geometry->cell = RITH_PRINT_SQUARE;
  width = geometry->columns * geometry->cell;
  geometry->squares = (RithRect){ body.x + (body.width - width) / 2, body.y + HEAD_HEIGHT + FRAME,
                                  width, geometry->rows * geometry->cell };
}

void
rith_print_board (RithPages *pages, const char *name, const RithPosition *start)
{
  RithRect body = rith_pages_get_body (pages);
  gboolean upright = start->size.files <= MOST_COLUMNS && start->size.ranks <= MOST_ROWS;
  int count = upright ? 1 : (start->size.ranks + MOST_COLUMNS - 1) / MOST_COLUMNS;

  for (int i = 0; i < count; i++)
    {
      Sheet sheet = { rith_pages_add (pages), start, .index = i, .count = count };

      place (&sheet, body, upright);
      write_head (&sheet, body, name);
      draw_grid (&sheet);
      draw_frame (&sheet);
      draw_joins (&sheet);
      RITH_SET_FOREACH (square, start->board)
        if (rith_geometry_shows (&sheet.geometry, square))
          {
            for (RithDirection direction = RITH_NORTH; direction <= RITH_WEST; direction++)
              draw_coordinate (&sheet, square, direction);
            if (rith_position_piece_at (start, square) != NULL)
              draw_starting_value (&sheet, square);
          }
    }
}
