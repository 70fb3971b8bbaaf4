/* Both players' clocks, and their points in a run of rematches. It hides while there is neither. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_SCOREBOARD (rith_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (RithScoreboard, rith_scoreboard, RITH, SCOREBOARD, GtkBox)

/* Call it once. Each player is on their side of a @board that lies. */
void rith_scoreboard_bind (RithScoreboard *self, RithSession *session, RithBoardView *board);

G_END_DECLS
