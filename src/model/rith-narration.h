/* A game in words that name its players. A side whose player has no name goes by its colour, and
 * so do both if they have the same. Each string is plain text. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* "Ada", "White" */
const char *rith_narrate_player (RithGame *game, RithSide side);

/* Whether rith_narrate_player() gives a name. */
gboolean rith_narrate_has_name (RithGame *game, RithSide side);

/* Each side's name, or "" where it goes by its colour: a copy that another thread may read. */
GStrv rith_narrate_names (RithGame *game);

/* @side's name among @names, which may be NULL; NULL if it has none. */
const char *rith_names_get (GStrv names, RithSide side);

/* "Ada to move", "Ada wins", "Draw" */
char *rith_narrate_standing (RithGame *game, const RithOutcome *outcome, RithSide turn);

/* Why the game ended, in a sentence. */
char *rith_narrate_outcome (RithGame *game, const RithOutcome *outcome);

/* A move of @game in sentences. */
char *rith_narrate_report (RithGame *game, const RithReport *report);

/* The move of @node in sentences; NULL for the root. The computer's reply follows what there was
 * to explain of the person's move, which would else be on show for only a moment. */
char *rith_narrate_move (RithGame *game, RithNode *node);

G_END_DECLS
