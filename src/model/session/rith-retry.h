/* One side's marked moves, set as puzzles one after another. A move that is tried is judged off the
 * main thread, and is no part of the game unless it is accepted.
 *
 * Signals:
 *   void changed ()                       the state, or the mistake, is another
 *   void solved (const RithMove *move)    before "changed", as a G_TYPE_POINTER */

#pragma once

#include "model/computer/rith-review.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_RETRY_ASKING,
  RITH_RETRY_JUDGING,
  RITH_RETRY_REFUSED,
  RITH_RETRY_SOLVED,
  RITH_RETRY_REVEALED,
  RITH_RETRY_FINISHED,
} RithRetryState;

#define RITH_TYPE_RETRY (rith_retry_get_type ())
G_DECLARE_FINAL_TYPE (RithRetry, rith_retry, RITH, RETRY, GObject)

/* The @review of @game is finished. */
guint rith_retry_count_mistakes (RithGame *game, RithReview *review, RithSide side);

/* @side has a mistake. Call g_object_run_dispose() to stop its work. */
RithRetry *rith_retry_new (RithGame *game, RithReview *review, RithSide side);

RithRetryState rith_retry_get_state (RithRetry *self);

/* The position before the mistake. */
RithNode *rith_retry_get_node (RithRetry *self);

/* Whether a better move is yet to be found. */
gboolean rith_retry_is_asking (RithRetry *self);

/* What to tell the player, and "Mistake 2 of 5". */
const char *rith_retry_get_message (RithRetry *self);
char *rith_retry_describe_progress (RithRetry *self);

/* The game's own move, or the one that was tried last. */
const RithMove *rith_retry_get_move (RithRetry *self);

/* Tries a legal move at the end of @line, which leads to the node. */
void rith_retry_try (RithRetry *self, const RithLine *line, const RithMove *move);

/* Gives up, and has the review's move as the solution. */
void rith_retry_reveal (RithRetry *self);

/* Goes to the next mistake, or finishes. */
void rith_retry_go_on (RithRetry *self);

G_END_DECLS
