/* One side's part of the sidebar: its player, what it has captured, and its progressions.
 *
 * Property: "side".
 *
 * Signals:
 *   void piece-chosen (guint id)  a piece in hand was clicked, to be entered
 *   void marked-changed ()        the pieces of the progression pointed at are others now */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_SIDE_CARD (rith_side_card_get_type ())
G_DECLARE_FINAL_TYPE (RithSideCard, rith_side_card, RITH, SIDE_CARD, AdwBin)

void rith_side_card_set_game (RithSideCard *self, RithGame *game);

/* Follows what is pointed at on the board; @move may be NULL. */
void rith_side_card_point_at (RithSideCard *self, RithSquare square, const RithMove *move);

/* Shows which piece is about to be entered; RITH_NO_PIECE for none. */
void rith_side_card_select (RithSideCard *self, RithPieceId id);

/* The ids of the pieces of the progression that is pointed at. */
RithSet rith_side_card_get_marked (RithSideCard *self);
void rith_side_card_highlight (RithSideCard *self, RithSet ids);

G_END_DECLS
