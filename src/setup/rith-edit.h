/* Changes to single pieces of a layout. One that is refused leaves the position as it was. */

#pragma once

#include "rules/rith-position.h"

G_BEGIN_DECLS

/* Puts a new piece on a square, in place of any that is there, or in its side's hand for
 * RITH_NO_SQUARE. */
gboolean
rith_edit_place (RithPosition *position, const RithPiece *piece, RithSquare square, GError **error);

/* The same, for a piece that takes the place of the piece @id, wherever that was. */
gboolean rith_edit_replace (RithPosition *position,
                            RithPieceId id,
                            const RithPiece *piece,
                            RithSquare square,
                            GError **error);

/* Moves the piece on @from. A piece on @to changes places with it. */
void rith_edit_move (RithPosition *position, RithSquare from, RithSquare to);

/* Takes @side's pieces off the board, and leaves its hand alone. */
void rith_edit_remove_army (RithPosition *position, RithSide side);

/* What a piece is in @holder's hand: one of the enemy's has been captured. */
RithPiece rith_piece_in_hand_of (const RithPiece *piece, RithSide holder);

G_END_DECLS
