/* The plates that float over a board: a capture's arithmetic, and a pyramid's faces. */

#include "draw/rith-draw-labels.h"

#include <math.h>

#include "draw/rith-draw-piece.h"
#include "draw/rith-label-placer.h"

#define PADDING 4

/* Text follows the desktop's size, but gives way on a small board and grows on a large one. */
static double
text_size (const RithPen *pen)
{
  double wanted = pen->look->text_size;

  return CLAMP (0.25 * pen->geometry->cell, 0.84 * wanted, 2.5 * wanted);
}

static double
gap_to (RithRect plate, RithPoint point)
{
  RithPoint near = rith_rect_nearest (plate, point);

  return hypot (near.x - point.x, near.y - point.y);
}

/* Ties a plate to the nearer of its squares if it had to stand apart from what it explains. */
static void
draw_leader (const RithPen *pen, const RithSign *sign, RithRect plate, RithPoint anchor)
{
  RithRect from = rith_geometry_rect (pen->geometry, sign->from);
  RithRect to = rith_geometry_rect (pen->geometry, sign->to);
  RithRect square =
      gap_to (plate, rith_rect_center (from)) < gap_to (plate, rith_rect_center (to)) ? from : to;
  RithPoint start = rith_rect_nearest (rith_rect_grow (plate, -PADDING), rith_rect_center (square));
  RithPoint end = rith_rect_nearest (rith_rect_grow (square, -2), start);

  if (gap_to (plate, anchor) < 1.1 * pen->geometry->cell)
    return;

  rith_set_ink (pen->cr, pen->look, sign->ink, 0.85);
  cairo_set_line_width (pen->cr, 1.5);
  cairo_move_to (pen->cr, start.x, start.y);
  cairo_line_to (pen->cr, end.x, end.y);
  cairo_stroke (pen->cr);
  rith_path_disc (pen->cr, end, 2.5);
  cairo_fill (pen->cr);
}

static RithRect
draw_plate (
    const RithPen *pen, RithLabelPlacer *placer, const RithSign *sign, double width, double height)
{
  RithPoint anchor = rith_point_along (rith_geometry_center (pen->geometry, sign->from),
                                       rith_geometry_center (pen->geometry, sign->to), 0, 0.5);
  RithRect plate = rith_label_placer_place (placer, anchor, ceil (width), ceil (height));
  double radius = fmin (0.7 * text_size (pen), plate.height / 2);

  draw_leader (pen, sign, plate, anchor);
  rith_path_rounded (pen->cr,
                     (RithRect){ plate.x - 1, plate.y + 1, plate.width + 2, plate.height + 2 },
                     radius + 1);
  cairo_set_source_rgba (pen->cr, 0, 0, 0, 0.2);
  cairo_fill (pen->cr);
  rith_draw_plate (pen->cr, pen->look, sign->ink, plate, radius);
  return plate;
}

/* Pieces stand on a patch of board, where both sides' colours show. */
static void
draw_patch (const RithPen *pen, RithRect rect, RithInk ink)
{
  rith_path_rounded (pen->cr, rect, fmin (0.7 * text_size (pen) - PADDING / 2.0, rect.height / 2));
  rith_set_ink (pen->cr, pen->look, ink, 1);
  cairo_fill (pen->cr);
}

/* Wraps into as few lines as fit in @width, and makes them about equally long. */
static void
wrap_evenly (PangoLayout *layout, double width)
{
  int fitting = (int) (width * PANGO_SCALE);
  int step = MAX (fitting / 24, 1);
  int lines;

  pango_layout_set_wrap (layout, PANGO_WRAP_WORD);
  pango_layout_set_width (layout, fitting);
  lines = pango_layout_get_line_count (layout);
  while (pango_layout_is_wrapped (layout) && fitting > step)
    {
      pango_layout_set_width (layout, fitting - step);
      if (pango_layout_get_line_count (layout) > lines)
        break;
      fitting -= step;
    }
  pango_layout_set_width (layout, fitting);
}

static void
draw_label (const RithPen *pen, RithLabelPlacer *placer, const RithSign *sign)
{
  double size = text_size (pen);
  double margin = round (0.7 * size);
  double icon = sign->piece.value > 0 ? round (2.2 * size) : 0;
  double room = fmin (rith_label_placer_get_room (placer).width - icon - 2 * margin - 2, 17 * size);
  g_autoptr (PangoLayout) layout = rith_text_new (RITH_LABEL_FONT, size, sign->text);
  PangoRectangle text;
  RithRect plate;

  wrap_evenly (layout, fmax (room, size));
  pango_layout_get_pixel_extents (layout, NULL, &text);
  plate = draw_plate (pen, placer, sign, icon + text.width + 2 * margin,
                      fmax (icon + PADDING, text.height + 2 * PADDING));

  if (icon > 0)
    {
      RithRect patch = { plate.x + PADDING / 2.0, round (plate.y + (plate.height - icon) / 2), icon,
                         icon };

      draw_patch (pen, patch, RITH_INK_LIGHT_SQUARE);
      rith_draw_piece (pen->cr, pen->look, &sign->piece, rith_rect_grow (patch, -1), FALSE);
    }
  rith_set_ink (pen->cr, pen->look, RITH_INK_LABEL_TEXT, 1);
  cairo_move_to (pen->cr, plate.x + icon + margin - text.x,
                 round (plate.y + (plate.height - text.height) / 2));
  pango_cairo_show_layout (pen->cr, layout);
  cairo_new_path (pen->cr);
}

/* The face in use alone stands on a patch of gold. */
static void
draw_faces (const RithPen *pen, RithLabelPlacer *placer, const RithSign *sign)
{
  const RithPiece *pyramid = &sign->piece;
  double room = rith_label_placer_get_room (placer).width - 2 * PADDING;
  double size = floor (CLAMP (room / pyramid->n_faces, 1, 2.7 * text_size (pen)));
  RithRect plate =
      draw_plate (pen, placer, sign, size * pyramid->n_faces + 2 * PADDING, size + 2 * PADDING);

  draw_patch (pen, rith_rect_grow (plate, -PADDING / 2.0), RITH_INK_DARK_SQUARE);
  for (guint i = 0; i < pyramid->n_faces; i++)
    {
      RithPiece face =
          rith_piece_plain (pyramid->side, pyramid->faces[i].shape, pyramid->faces[i].value);
      RithRect rect = { plate.x + PADDING + i * size, plate.y + PADDING, size, size };

      if (face.value == pyramid->in_use)
        {
          draw_patch (pen, rith_rect_grow (rect, 1.5), RITH_INK_LABEL);
          draw_patch (pen, rect, RITH_INK_GOLD);
        }
      rith_draw_piece (pen->cr, pen->look, &face, rith_rect_grow (rect, -1), FALSE);
    }
}

void
rith_draw_labels (const RithPen *pen, const RithMarks *marks, const RithPosition *position)
{
  g_auto (RithLabelPlacer) placer = { 0 };

  rith_label_placer_init (
      &placer, pen->geometry,
      rith_set_union (position->occupied[RITH_WHITE], position->occupied[RITH_BLACK]),
      rith_marks_get_extent (marks));
  for (guint i = 0; i < rith_marks_get_n_signs (marks); i++)
    {
      const RithSign *sign = rith_marks_get_sign (marks, i);

      if (sign->kind == RITH_SIGN_LABEL)
        draw_label (pen, &placer, sign);
      else if (sign->kind == RITH_SIGN_FACES)
        draw_faces (pen, &placer, sign);
    }
}
