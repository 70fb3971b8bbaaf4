/* Everything here is drawn in the unit square. */

#include "draw/rith-draw-piece.h"

#include "draw/rith-pen.h"
#include "draw/rith-roman.h"

/* Below this many pixels a number is only a smudge. */
#define SMALLEST_NUMBERED 11

typedef struct
{
  double size;
  RithRect box;
} Lettering;

/* Where each shape has room for its number. */
static const Lettering letterings[] = {
  [RITH_CIRCLE] = { 0.48, { 0.18, 0.26, 0.64, 0.46 } },
  [RITH_TRIANGLE] = { 0.42, { 0.235, 0.465, 0.53, 0.37 } },
  [RITH_SQUARE] = { 0.48, { 0.17, 0.22, 0.66, 0.54 } },
  [RITH_PYRAMID] = { 0.40, { 0.12, 0.55, 0.76, 0.32 } },
};

static RithInk
number_ink (RithSide side)
{
  return side == RITH_WHITE ? RITH_INK_WHITE_NUMBER : RITH_INK_BLACK_NUMBER;
}

static void
draw_number (cairo_t *cr, const RithLook *look, const RithPiece *piece, gboolean ghost)
{
  const Lettering *lettering = &letterings[piece->shape];
  g_autofree char *text = look->roman_numerals ? rith_roman_format_stacked (piece->value)
                                               : g_strdup_printf ("%u", piece->value);

  rith_set_ink (cr, look, number_ink (piece->side), ghost ? 0.85 : 1);
  rith_draw_fitted_text (cr, rith_piece_set_get_font (look->set), lettering->size, text,
                         lettering->box);
}

static void
path_shape (cairo_t *cr, RithShape shape, RithRect rect)
{
  if (shape == RITH_CIRCLE)
    rith_path_disc (cr, rith_rect_center (rect), rect.width / 2);
  else if (shape == RITH_SQUARE)
    rith_path_rounded (cr, rith_rect_grow (rect, -rect.width / 16), rect.width / 16);
  else
    {
      cairo_move_to (cr, rect.x + rect.width / 2, rect.y);
      cairo_rel_line_to (cr, rect.width / 2, rect.height);
      cairo_rel_line_to (cr, -rect.width, 0);
      cairo_close_path (cr);
    }
}

/* Fills the path in @ink, with an outline in the colour that it leaves set. */
static void
fill_badge (cairo_t *cr, const RithLook *look, RithInk ink, RithInk outline)
{
  rith_set_ink (cr, look, ink, 1);
  cairo_fill_preserve (cr);
  rith_set_ink (cr, look, outline, 1);
  cairo_set_line_width (cr, 0.02);
  cairo_stroke (cr);
}

/* A golden plaque at a pyramid's shoulder, with the face's shape and value. */
static void
draw_face_in_use (cairo_t *cr, const RithLook *look, const RithFace *face)
{
  g_autofree char *text =
      look->roman_numerals ? rith_roman_format (face->value) : g_strdup_printf ("%u", face->value);

  rith_path_rounded (cr, (RithRect){ 0.015, 0.02, 0.58, 0.28 }, 0.1);
  fill_badge (cr, look, RITH_INK_GOLD, RITH_INK_LABEL);
  path_shape (cr, face->shape, (RithRect){ 0.06, 0.08, 0.16, 0.16 });
  cairo_fill (cr);
  rith_draw_fitted_text (cr, rith_piece_set_get_font (look->set), 0.29, text,
                         (RithRect){ 0.245, 0.06, 0.305, 0.2 });
}

/* A barred window in the colours of the side that the prisoner was taken from. */
static void
draw_prisoner_mark (cairo_t *cr, const RithLook *look, RithSide holder)
{
  RithRect window = { 0.02, 0.02, 0.3, 0.3 };

  rith_path_rounded (cr, window, 0.07);
  fill_badge (cr, look, holder == RITH_WHITE ? RITH_INK_LABEL : RITH_INK_LABEL_TEXT,
              holder == RITH_WHITE ? RITH_INK_LABEL_TEXT : RITH_INK_LABEL);
  for (int bar = 1; bar <= 3; bar++)
    {
      cairo_move_to (cr, window.x + bar * window.width / 4, window.y + 0.045);
      cairo_rel_line_to (cr, 0, window.height - 0.09);
    }
  cairo_set_line_width (cr, 0.034);
  cairo_stroke (cr);
}

static void
enter_unit_square (cairo_t *cr, RithRect rect)
{
  cairo_save (cr);
  cairo_translate (cr, rect.x, rect.y);
  cairo_scale (cr, rect.width, rect.height);
}

void
rith_draw_piece_body (
    cairo_t *cr, const RithLook *look, const RithPiece *piece, RithRect rect, gboolean ghost)
{
  enter_unit_square (cr, rect);
  rith_piece_set_draw_body (look->set, cr, piece, ghost);
  cairo_restore (cr);
}

void
rith_draw_piece_inscription (
    cairo_t *cr, const RithLook *look, const RithPiece *piece, RithRect rect, gboolean ghost)
{
  const RithFace *in_use = rith_piece_find_face (piece, piece->in_use);

  if (rect.width < SMALLEST_NUMBERED)
    return;

  enter_unit_square (cr, rect);
  if (piece->value > 0)
    draw_number (cr, look, piece, ghost);
  if (in_use != NULL)
    draw_face_in_use (cr, look, in_use);
  if (piece->prisoner)
    draw_prisoner_mark (cr, look, piece->side);
  cairo_restore (cr);
}

void
rith_draw_piece (
    cairo_t *cr, const RithLook *look, const RithPiece *piece, RithRect rect, gboolean ghost)
{
  rith_draw_piece_body (cr, look, piece, rect, ghost);
  rith_draw_piece_inscription (cr, look, piece, rect, ghost);
}
