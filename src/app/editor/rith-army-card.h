/* One side's count and sum, its hand, and the tools that act on its army. */

#pragma once

#include "app/editor/rith-edit-input.h"

G_BEGIN_DECLS

#define RITH_TYPE_ARMY_CARD (rith_army_card_get_type ())
G_DECLARE_FINAL_TYPE (RithArmyCard, rith_army_card, RITH, ARMY_CARD, GtkBox)

/* Call once. */
void rith_army_card_bind (RithArmyCard *self, RithEditInput *input, RithSide side);

/* Puts the chosen piece in this side's hand. */
void rith_army_card_take_piece (RithArmyCard *self);

G_END_DECLS
