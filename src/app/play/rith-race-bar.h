/* A bar that keeps the race in sight. Its height stays the same through a game.
 *
 * Above the board it shows the goal, or the warnings while a side can win next move. On a narrow
 * window the bars above and below show the strip of the side at their end of the board, the upper
 * one from the first move on; and a third has the goal or the warnings in the sidebar, which then
 * covers the board.
 *
 * Properties: "place", set at construction to above, below or sidebar; and "narrow". */

#pragma once

#include "app/play/rith-race.h"

G_BEGIN_DECLS

#define RITH_TYPE_RACE_BAR (rith_race_bar_get_type ())
G_DECLARE_FINAL_TYPE (RithRaceBar, rith_race_bar, RITH, RACE_BAR, AdwBin)

/* Call it once. */
void rith_race_bar_bind (RithRaceBar *self, RithRace *race, RithBoardView *board);

G_END_DECLS
