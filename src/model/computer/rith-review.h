/* Moves are numbered from 1, as RithTurn numbers them. Positions go by how many moves are made, as
 * RithGame:current does: so move n leads from position n - 1 to position n. */

#pragma once

#include "model/computer/rith-move-verdict.h"
#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_REVIEW (rith_review_get_type ())
G_DECLARE_FINAL_TYPE (RithReview, rith_review, RITH, REVIEW, GObject)

RithReview *rith_review_new (RithGame *game);

void rith_review_run_async (RithReview *self,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean rith_review_run_finish (RithReview *self, GAsyncResult *result, GError **error);

double rith_review_get_progress (RithReview *self);
guint rith_review_get_n_moves (RithReview *self);
RithMoveVerdict *rith_review_get_verdict (RithReview *self, guint number);
double rith_review_get_advantage (RithReview *self, guint position);
char *rith_review_describe_advantage (RithReview *self, guint position);

G_END_DECLS
