/* The Study view's page for every harmony of a game's armies. */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_CATALOGUE_PAGE (rith_catalogue_page_get_type ())
G_DECLARE_FINAL_TYPE (RithCataloguePage, rith_catalogue_page, RITH, CATALOGUE_PAGE, AdwBin)

void rith_catalogue_page_set_game (RithCataloguePage *self, RithGame *game);

G_END_DECLS
