/* The board of a session: it shows the node on show, and passes a person's moves on.
 *
 * Signal: void refused (const char *message), why something is no move. */

#pragma once

#include "app/board/rith-move-input.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_PLAY_BOARD (rith_play_board_get_type ())
G_DECLARE_FINAL_TYPE (RithPlayBoard, rith_play_board, RITH, PLAY_BOARD, AdwBin)

/* Call it once. */
void rith_play_board_bind (RithPlayBoard *self, RithSession *session);

RithBoardView *rith_play_board_get_view (RithPlayBoard *self);
RithMoveInput *rith_play_board_get_input (RithPlayBoard *self);

/* While squares are clicked for another purpose, the board makes no moves. */
void rith_play_board_set_picking (RithPlayBoard *self, gboolean picking);

/* Plays a legal move, once the player has worked it out if that is asked for. */
void rith_play_board_submit (RithPlayBoard *self, const RithMove *chosen);

/* Selects a piece in hand to be entered, or lets it go. Returns whether it is selected now. */
gboolean rith_play_board_toggle_piece (RithPlayBoard *self, RithPieceId id);

G_END_DECLS
