/* Moves are numbered from 1, as RithTurn numbers them. Positions go by how many moves are made, as
 * RithGame:current does: so move n leads from position n - 1 to position n. */

#pragma once

#include "model/computer/rith-move-verdict.h"
#include "model/rith-game.h"

G_BEGIN_DECLS

/* How many positions it searches for each move, unless it is told otherwise. */
#define RITH_REVIEW_NODES 150000

#define RITH_TYPE_REVIEW (rith_review_get_type ())
RITH_PUBLIC
G_DECLARE_FINAL_TYPE (RithReview, rith_review, RITH, REVIEW, GObject)

RITH_PUBLIC RithReview *rith_review_new (RithGame *game);

RITH_PUBLIC void rith_review_run_async (RithReview *self,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);
RITH_PUBLIC gboolean rith_review_run_finish (RithReview *self,
                                             GAsyncResult *result,
                                             GError **error);

RITH_PUBLIC double rith_review_get_progress (RithReview *self);
RITH_PUBLIC guint rith_review_get_n_moves (RithReview *self);
RITH_PUBLIC RithMoveVerdict *rith_review_get_verdict (RithReview *self, guint number);
RITH_PUBLIC double rith_review_get_advantage (RithReview *self, guint position);
RITH_PUBLIC char *rith_review_describe_advantage (RithReview *self, guint position);

/* It then has no limit in time, and so always comes to the same verdicts. */
void rith_review_set_nodes (RithReview *self, guint nodes);

/* The positions that it searches before it marks a move. */
guint64 rith_review_get_marking_nodes (RithReview *self);

/* The number of the nearest marked move before (a @step of -1) or after (+1) @number, or 0. */
guint rith_review_find_mistake (RithReview *self, guint number, int step);

G_END_DECLS
