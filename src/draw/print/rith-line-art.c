#include "draw/print/rith-line-art.h"

#include <math.h>

#include "draw/print/rith-type.h"
#include "draw/rith-pen.h"

/* The height of figures, as a part of their font's size. */
#define FIGURE_HEIGHT 0.7

#define GHOST_GREY 0.35

/* In the unit square, where each shape has room for its number: on a diagram, and within the
 * border of a piece to cut out. */
static const RithRect number_boxes[][RITH_PYRAMID + 1] = {
  { [RITH_CIRCLE] = { 0.12, 0.29, 0.76, 0.42 },
    [RITH_TRIANGLE] = { 0.22, 0.56, 0.56, 0.35 },
    [RITH_SQUARE] = { 0.11, 0.29, 0.78, 0.42 },
    [RITH_PYRAMID] = { 0.16, 0.56, 0.68, 0.35 } },
  { [RITH_CIRCLE] = { 0.2, 0.33, 0.6, 0.32 },
    [RITH_TRIANGLE] = { 0.3, 0.58, 0.4, 0.23 },
    [RITH_SQUARE] = { 0.19, 0.33, 0.62, 0.32 },
    [RITH_PYRAMID] = { 0.2, 0.56, 0.6, 0.26 } },
};

void
rith_art_stroke (cairo_t *cr, double weight, RithStroke stroke)
{
  const double dashes[] = { 2 + 2 * weight, 1.5 + weight };
  const double dots[] = { 0, 2.4 * weight };

  cairo_save (cr);
  cairo_set_line_width (cr, weight);
  cairo_set_dash (cr, stroke == RITH_STROKE_DASHED ? dashes : dots,
                  stroke == RITH_STROKE_SOLID ? 0 : 2, 0);
  if (stroke == RITH_STROKE_DOTTED)
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
rith_art_line (cairo_t *cr, RithPoint from, RithPoint to, double weight, RithStroke stroke)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  rith_art_stroke (cr, weight, stroke);
}

void
rith_art_set_color (cairo_t *cr, RithSide side)
{
  double grey = side == RITH_WHITE ? 1 : 0;

  cairo_set_source_rgb (cr, grey, grey, grey);
}

void
rith_art_fill (cairo_t *cr, RithSide side, double weight)
{
  cairo_save (cr);
  rith_art_set_color (cr, side);
  cairo_fill_preserve (cr);
  rith_art_set_color (cr, RITH_BLACK);
  rith_art_stroke (cr, weight, RITH_STROKE_SOLID);
  cairo_restore (cr);
}

gboolean
rith_number_turns_into_another (guint value)
{
  static const int turned_digits[] = { 0, 1, -1, -1, -1, -1, 9, -1, 8, 6 };
  guint turned = 0;

  for (guint rest = value; rest > 0; rest /= 10)
    {
      if (turned_digits[rest % 10] < 0)
        return FALSE;
      turned = 10 * turned + (guint) turned_digits[rest % 10];
    }
  return value % 10 != 0 && turned != value;
}

void
rith_art_number (cairo_t *cr, guint value, RithRect box, gboolean underlined)
{
  g_autofree char *text = g_strdup_printf ("%u", value);
  double half = fmin (box.width, 0.7 * box.height * rith_count_digits (value)) / 2;
  double middle = box.x + box.width / 2;
  double y = box.y + 1.2 * box.height;

  rith_draw_fitted_text (cr, RITH_PRINT_FAMILY " Bold", box.height / FIGURE_HEIGHT, text, box);
  if (underlined)
    rith_art_line (cr, (RithPoint){ middle - half, y }, (RithPoint){ middle + half, y },
                   box.height / 11, RITH_STROKE_SOLID);
}

static RithRect
part_of (RithRect rect, RithRect part)
{
  return (RithRect){ rect.x + part.x * rect.width, rect.y + part.y * rect.height,
                     part.width * rect.width, part.height * rect.height };
}

static void
path_polygon (cairo_t *cr, RithRect rect, const RithPoint *points, guint count)
{
  for (guint i = 0; i < count; i++)
    cairo_line_to (cr, rect.x + points[i].x * rect.width, rect.y + points[i].y * rect.height);
  cairo_close_path (cr);
}

static void
path_shape (cairo_t *cr, RithShape shape, RithRect rect)
{
  static const RithPoint triangle[] = { { 0.5, 0 }, { 1, 1 }, { 0, 1 } };
  static const RithPoint square[] = {
    { 0.04, 0.04 }, { 0.96, 0.04 }, { 0.96, 0.96 }, { 0.04, 0.96 }
  };
  static const RithPoint steps[] = {
    { 0.36, 0 }, { 0.64, 0 }, { 0.64, 0.22 }, { 0.82, 0.22 }, { 0.82, 0.46 }, { 1, 0.46 },
    { 1, 1 },    { 0, 1 },    { 0, 0.46 },    { 0.18, 0.46 }, { 0.18, 0.22 }, { 0.36, 0.22 }
  };

  if (shape == RITH_CIRCLE)
    rith_path_disc (cr, rith_rect_center (rect), rect.width / 2);
  else if (shape == RITH_TRIANGLE)
    path_polygon (cr, rect, triangle, G_N_ELEMENTS (triangle));
  else if (shape == RITH_SQUARE)
    path_polygon (cr, rect, square, G_N_ELEMENTS (square));
  else
    path_polygon (cr, rect, steps, G_N_ELEMENTS (steps));
}

static void
draw_border (cairo_t *cr, RithShape shape, RithRect rect)
{
  path_shape (cr, shape,
              shape == RITH_TRIANGLE ? part_of (rect, (RithRect){ 0.081, 0.112, 0.838, 0.838 })
                                     : rith_rect_grow (rect, -0.055 * rect.width));
  rith_art_stroke (cr, 0.7, RITH_STROKE_SOLID);
}

/* Somewhere to write a number, even on black. */
static void
draw_label (cairo_t *cr, RithRect box)
{
  rith_path_rounded (cr, box, box.height / 5);
  rith_art_fill (cr, RITH_WHITE, RITH_THIN_LINE);
}

/* Three bars, as on the screen. */
static void
draw_prisoner_mark (cairo_t *cr, const RithPiece *piece, RithRect rect)
{
  double top = piece->shape == RITH_CIRCLE || piece->shape == RITH_SQUARE ? 0.13 : 0.38;

  for (int bar = -1; bar <= 1; bar++)
    {
      RithRect line = part_of (rect, (RithRect){ 0.5 + 0.065 * bar - 0.017, top, 0.034, 0.115 });

      cairo_rectangle (cr, line.x, line.y, line.width, line.height);
    }
  cairo_fill (cr);
}

static void
draw_face_in_use (cairo_t *cr, const RithPiece *pyramid, RithRect rect)
{
  RithRect plaque = part_of (rect, (RithRect){ 0.18, 0.02, 0.64, 0.44 });

  rith_path_rounded (cr, plaque, plaque.height / 4);
  rith_art_fill (cr, rith_side_other (pyramid->side), RITH_THIN_LINE);
  rith_art_set_color (cr, pyramid->side);
  rith_art_number (cr, pyramid->in_use, rith_rect_grow (plaque, -0.07 * rect.width), FALSE);
}

void
rith_art_piece (cairo_t *cr, const RithPiece *piece, RithRect rect, RithFinish finish)
{
  gboolean cut_out = finish == RITH_FINISH_CUT_OUT;

  cairo_save (cr);
  path_shape (cr, piece->shape, rect);
  if (finish == RITH_FINISH_GHOST)
    {
      cairo_set_source_rgb (cr, GHOST_GREY, GHOST_GREY, GHOST_GREY);
      rith_art_stroke (cr, 0.8, RITH_STROKE_DOTTED);
    }
  else
    {
      rith_art_fill (cr, piece->side, cut_out ? 1 : 0.7);
      rith_art_set_color (cr, rith_side_other (piece->side));
    }

  if (cut_out)
    draw_border (cr, piece->shape, rect);
  if (piece->value > 0)
    rith_art_number (cr, piece->value, part_of (rect, number_boxes[cut_out][piece->shape]),
                     cut_out && rith_number_turns_into_another (piece->value));
  else
    draw_label (cr, part_of (rect, number_boxes[cut_out][piece->shape]));
  if (piece->prisoner)
    draw_prisoner_mark (cr, piece, rect);
  if (piece->in_use > 0 && finish == RITH_FINISH_PLAIN)
    draw_face_in_use (cr, piece, rect);
  cairo_restore (cr);
}
