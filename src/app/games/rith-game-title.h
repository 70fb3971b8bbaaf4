#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* What to call a game in a list or a file's name: its own name, or its players and its variant. */
char *rith_game_dup_title (RithGame *game);

G_END_DECLS
