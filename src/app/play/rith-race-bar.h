/* The place above the board, or the one below it. Its height stays the same through a game.
 *
 * Above, it shows the goal, or the warnings while a side can win next move. On a narrow window each
 * shows the strip of the side at its end of the board, which above takes over from the goal after
 * the first move.
 *
 * Properties: "above", set at construction, and "narrow". */

#pragma once

#include "app/play/rith-race.h"

G_BEGIN_DECLS

#define RITH_TYPE_RACE_BAR (rith_race_bar_get_type ())
G_DECLARE_FINAL_TYPE (RithRaceBar, rith_race_bar, RITH, RACE_BAR, AdwBin)

/* Call it once. */
void rith_race_bar_bind (RithRaceBar *self, RithRace *race, RithBoardView *board);

G_END_DECLS
