/* A timeline and a best capture in the player's language. Each string is plain text. */

#pragma once

#include "analysis/rith-timeline.h"

G_BEGIN_DECLS

/* "13. White g3-g6", or "Start" for the @number 0. */
char *rith_move_title (guint number, RithSide mover, const RithMove *move);

/* What a move changed for @side, a line for each kind of event; "" if nothing. */
char *rith_moment_describe (const RithTimeline *timeline, guint move, RithSide side);

/* "Within reach" */
const char *rith_standing_title (RithStanding standing);

/* "White, 4 8 12: Arithmetic. Within reach", as it stands after @move. */
char *rith_track_describe (const RithTrack *track, guint move);

/* "the 12 on c13 completes 4 8 12 and 2 other harmonies"; NULL if there is none. */
char *rith_best_capture_describe (const RithBestCapture *capture);

G_END_DECLS
