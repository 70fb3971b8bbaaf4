/* The Study view's page for numbers of the player's choice. */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_NUMBERS_PAGE (rith_numbers_page_get_type ())
G_DECLARE_FINAL_TYPE (RithNumbersPage, rith_numbers_page, RITH, NUMBERS_PAGE, AdwBin)

void rith_numbers_page_set_game (RithNumbersPage *self, RithGame *game, RithNode *shown);

G_END_DECLS
