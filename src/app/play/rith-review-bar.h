/* A session's review: its progress first, then the graph, and a comment on the move that is shown.
 * It is hidden while there is no review, and in a side line. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_REVIEW_BAR (rith_review_bar_get_type ())
G_DECLARE_FINAL_TYPE (RithReviewBar, rith_review_bar, RITH, REVIEW_BAR, AdwBin)

/* Call it once, when the bar is in its split view. It marks a mistake on @board. */
void rith_review_bar_bind (RithReviewBar *self, RithSession *session, RithBoardView *board);

/* Keeps a finished review in the game, and says so. */
void rith_review_bar_keep (RithReviewBar *self);

G_END_DECLS
