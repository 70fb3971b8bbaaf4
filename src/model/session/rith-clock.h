/* The two clocks of a game. Their readings are kept in the game, on its moves, so that undoing a
 * move or opening a file sets them. A side's clock runs from its second move on. All times are in
 * milliseconds.
 *
 * Signal: void changed (void), whenever a reading in whole seconds may have. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_CLOCK (rith_clock_get_type ())
G_DECLARE_FINAL_TYPE (RithClock, rith_clock, RITH, CLOCK, GObject)

RithClock *rith_clock_new (void);

/* @now counts microseconds, as g_get_monotonic_time() does by default. */
void rith_clock_set_time_source (RithClock *self, gint64 (*now) (void));

/* Stops, and turns to another game. */
void rith_clock_follow (RithClock *self, RithGame *game);

/* Whether time may pass, which is not so at first. It passes only in a timed game under way. */
void rith_clock_set_running (RithClock *self, gboolean running);

/* Whether the time of the side to move has begun to count, be it running now or not. */
gboolean rith_clock_has_started (RithClock *self);

gboolean rith_clock_is_ticking (RithClock *self, RithSide side);

/* Where the game stands. RITH_NO_CLOCK in a game without clocks. */
gint64 rith_clock_get_left (RithClock *self, RithSide side);

/* How long the computer should take over the move to be made; 0 in a game without clocks. */
guint rith_clock_allot (RithClock *self);

/* Ends the game if the side to move is out of time. The main loop calls it every second. */
void rith_clock_check (RithClock *self);

/* As rith_game_play(), and notes the mover's time on the move. One that is too late fails. */
gboolean rith_clock_play (RithClock *self, const RithMove *move, GError **error);

G_END_DECLS
