/* One piece: its body, its number and its badges. */

#pragma once

#include "draw/rith-geometry.h"
#include "draw/rith-look.h"

G_BEGIN_DECLS

/* Draws @piece in the square @rect, with the prisoner's mark if it is one: pass a piece in hand
 * through rith_rules_piece_as_shown() first. A ghost stands for a piece that is not there. */
void rith_draw_piece (
    cairo_t *cr, const RithLook *look, const RithPiece *piece, RithRect rect, gboolean ghost);

/* Its two halves. The body depends on the piece's side and shape alone. */
void rith_draw_piece_body (
    cairo_t *cr, const RithLook *look, const RithPiece *piece, RithRect rect, gboolean ghost);
void rith_draw_piece_inscription (
    cairo_t *cr, const RithLook *look, const RithPiece *piece, RithRect rect, gboolean ghost);

G_END_DECLS
