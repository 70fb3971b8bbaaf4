/* Moves are numbered from 1, as RithTurn numbers them. Positions go by how many moves are made, as
 * RithGame:current does: so move n leads from position n - 1 to position n. */

#pragma once

#include "model/computer/rith-move-verdict.h"
#include "model/rith-game.h"

G_BEGIN_DECLS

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

G_END_DECLS
