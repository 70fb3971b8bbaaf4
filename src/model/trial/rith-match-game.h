/* A game of a match, as one that can be opened and saved. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* @line has the rules of @variant. @players are the names of White and Black. The players are
 * named and not given levels, so that the computer does not play on when the game is opened. */
RithGame *rith_match_game_new (RithVariant *variant,
                               const RithLine *line,
                               const char *const *players,
                               GError **error);

G_END_DECLS
