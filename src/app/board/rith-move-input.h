/* Turns what is done on a board into legal moves, from the rules and position that it shows.
 * It plays nothing: the owner does, and then shows the new position. While a ransom is owed, it
 * marks the pieces that can be given, and activating one is the move.
 *
 * Properties:
 *   "enabled"        whether moves can be made; TRUE at first
 *   "show-targets"   whether legal squares are marked; TRUE at first
 *   "show-captures"  whether capturing squares are told apart and previewed; TRUE at first
 *   "selected"       read-only: the selected piece's id, or RITH_NO_PIECE
 *
 * Signals:
 *   void move-chosen (const RithMove *move)  a legal move, as a G_TYPE_POINTER
 *   void refused (const char *message)       why that is no move, in plain text
 *   void pointed ()                          the square or the move pointed at has changed */

#pragma once

#include "app/board/rith-board-view.h"

G_BEGIN_DECLS

/* The layer of the board in which it marks the selection, its targets and the preview. */
#define RITH_MOVE_INPUT_LAYER "move-input"

#define RITH_TYPE_MOVE_INPUT (rith_move_input_get_type ())
G_DECLARE_FINAL_TYPE (RithMoveInput, rith_move_input, RITH, MOVE_INPUT, GObject)

/* Keeps a reference to @view. */
RithMoveInput *rith_move_input_new (RithBoardView *view);

gboolean rith_move_input_get_enabled (RithMoveInput *self);
void rith_move_input_set_enabled (RithMoveInput *self, gboolean enabled);

/* What refusals call the players, as from rith_narrate_names(). */
void rith_move_input_set_names (RithMoveInput *self, GStrv names);

/* Selects a piece of the side to move, on the board or in hand; RITH_NO_PIECE selects none. One
 * that cannot be played is refused. A change of position drops the selection. */
void rith_move_input_select (RithMoveInput *self, RithPieceId id);
RithPieceId rith_move_input_get_selected (RithMoveInput *self);

/* RITH_NO_SQUARE if none is pointed at. */
RithSquare rith_move_input_get_pointed_square (RithMoveInput *self);

/* The legal move pointed at, or NULL. Where several faces can make it, it is the one pointed at
 * in the chooser, or else the one that captures most. */
const RithMove *rith_move_input_get_pointed_move (RithMoveInput *self);

G_END_DECLS
