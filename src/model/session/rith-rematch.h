/* A run of games between the same two players. Each game holds the score of those before it. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* The next game after @game: the same rules, start and clocks, with the sides changed. */
RithGame *rith_rematch_new (RithGame *game);

/* The points of @side's player, such as "1½", with @game counted once it is over. NULL unless the
 * game is a rematch. */
char *rith_rematch_describe_points (RithGame *game, RithSide side);

G_END_DECLS
