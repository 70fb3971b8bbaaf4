/* One side's part of the sidebar: its player, what it has captured, and its progressions.
 *
 * Property: "side".
 *
 * Signals:
 *   void piece-chosen (guint id)  a piece in hand was clicked, to be entered
 *   void marked-changed ()        the pieces of the progression pointed at are others now */

#pragma once

#include <adwaita.h>

#include "app/board/rith-move-input.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_SIDE_CARD (rith_side_card_get_type ())
G_DECLARE_FINAL_TYPE (RithSideCard, rith_side_card, RITH, SIDE_CARD, AdwBin)

/* Follows @session, and what is pointed at and selected through @input. Call it once. */
void rith_side_card_bind (RithSideCard *self, RithSession *session, RithMoveInput *input);

/* The ids of the pieces of the progression that is pointed at. */
RithSet rith_side_card_get_marked (RithSideCard *self);
void rith_side_card_highlight (RithSideCard *self, RithSet ids);

G_END_DECLS
