/* Makes the computer's moves in a game, at a pace that a person can follow.
 *
 * Properties: "paused"; and "thinking", which is read-only. */

#pragma once

#include "model/computer/rith-computer.h"

G_BEGIN_DECLS

#define RITH_TYPE_OPPONENT (rith_opponent_get_type ())
G_DECLARE_FINAL_TYPE (RithOpponent, rith_opponent, RITH, OPPONENT, GObject)

RithOpponent *rith_opponent_new (RithComputer *computer);

/* Drops any search under way, and starts one if it is the computer's turn in @game. Call it after
 * each change of the game, and with NULL while the computer is to wait. */
void rith_opponent_attend (RithOpponent *self, RithGame *game);

void rith_opponent_move_now (RithOpponent *self);
gboolean rith_opponent_get_thinking (RithOpponent *self);
gboolean rith_opponent_get_paused (RithOpponent *self);
void rith_opponent_set_paused (RithOpponent *self, gboolean paused);

G_END_DECLS
