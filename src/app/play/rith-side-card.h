/* One side's part of the sidebar: its player, what it has captured and its plans, with the lists of
 * its progressions behind a button.
 *
 * Property: "side".
 *
 * Signal: void piece-chosen (guint id), a piece in hand was clicked, to be entered. */

#pragma once

#include "app/play/rith-race.h"

G_BEGIN_DECLS

#define RITH_TYPE_SIDE_CARD (rith_side_card_get_type ())
G_DECLARE_FINAL_TYPE (RithSideCard, rith_side_card, RITH, SIDE_CARD, AdwBin)

/* Call it once. */
void rith_side_card_bind (RithSideCard *self, RithRace *race);

G_END_DECLS
