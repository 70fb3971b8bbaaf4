/* Chooses the computer's moves at a pace that a person can follow.
 *
 * Property: "thinking", which is read-only.
 *
 * Signal: void chosen (const RithMove *move), as a G_TYPE_POINTER. */

#pragma once

#include "model/computer/rith-computer.h"

G_BEGIN_DECLS

#define RITH_TYPE_OPPONENT (rith_opponent_get_type ())
G_DECLARE_FINAL_TYPE (RithOpponent, rith_opponent, RITH, OPPONENT, GObject)

RithOpponent *rith_opponent_new (RithComputer *computer);

/* Drops any search under way, and starts one in a copy of @line, after a pause in which to read of
 * the @last move. That is NULL at the start. Unless @limit is 0, it moves after that many
 * milliseconds at the latest. */
void rith_opponent_think (
    RithOpponent *self, const RithLine *line, guint level, const RithReport *last, guint limit);
void rith_opponent_stop (RithOpponent *self);

void rith_opponent_move_now (RithOpponent *self);
gboolean rith_opponent_get_thinking (RithOpponent *self);

G_END_DECLS
