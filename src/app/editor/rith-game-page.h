/* Design's first page: the name, the board, who starts, and the two armies. */

#pragma once

#include "app/editor/rith-army-card.h"

G_BEGIN_DECLS

#define RITH_TYPE_GAME_PAGE (rith_game_page_get_type ())
G_DECLARE_FINAL_TYPE (RithGamePage, rith_game_page, RITH, GAME_PAGE, AdwBin)

void rith_game_page_bind (RithGamePage *self, RithEditInput *input, RithBoardView *board);

RithArmyCard *rith_game_page_get_card (RithGamePage *self, RithSide side);

G_END_DECLS
