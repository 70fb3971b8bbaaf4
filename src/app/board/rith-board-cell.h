/* A transparent widget over one square. It takes the focus and speaks for the square; its keys go
 * to the "board." actions of the RithBoardView that holds it. */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-piece.h"

G_BEGIN_DECLS

#define RITH_TYPE_BOARD_CELL (rith_board_cell_get_type ())
G_DECLARE_FINAL_TYPE (RithBoardCell, rith_board_cell, RITH, BOARD_CELL, GtkWidget)

RithBoardCell *rith_board_cell_new (RithSquare square);
RithSquare rith_board_cell_get_square (RithBoardCell *self);

/* Each takes NULL for none, and tells screen readers only of a real change. Setting the piece
 * clears the description. */
void rith_board_cell_set_piece (RithBoardCell *self, const RithPiece *piece);
void rith_board_cell_set_description (RithBoardCell *self, const char *description);

G_END_DECLS
