/* A piece off the board, in the palette or a hand, that can be taken up by a click or dragged. */

#pragma once

#include "app/editor/rith-edit-input.h"

G_BEGIN_DECLS

#define RITH_TYPE_PIECE_BUTTON (rith_piece_button_get_type ())
G_DECLARE_FINAL_TYPE (RithPieceButton, rith_piece_button, RITH, PIECE_BUTTON, GtkToggleButton)

GtkWidget *rith_piece_button_new (RithEditInput *input, int size);

/* Offers copies of @piece, and says whether one is already @placed. */
void rith_piece_button_offer (RithPieceButton *self, const RithPiece *piece, gboolean placed);

/* Stands for the draft's piece @id. */
void rith_piece_button_stand_for (RithPieceButton *self, RithPieceId id);

G_END_DECLS
