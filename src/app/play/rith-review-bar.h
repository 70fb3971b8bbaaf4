/* Reviews a game: its progress first, then the graph, and a comment on the move that is shown.
 *
 * Signals:
 *   void changed ()                       a review has begun, finished or been closed
 *   void position-chosen (guint current)  the reader wants to see that position */

#pragma once

#include <adwaita.h>

#include "model/computer/rith-review.h"

G_BEGIN_DECLS

#define RITH_TYPE_REVIEW_BAR (rith_review_bar_get_type ())
G_DECLARE_FINAL_TYPE (RithReviewBar, rith_review_bar, RITH, REVIEW_BAR, AdwBin)

/* NULL closes the review, as any change to the game's moves does. */
void rith_review_bar_set_game (RithReviewBar *self, RithGame *game);
RithGame *rith_review_bar_get_game (RithReviewBar *self);

/* NULL until it is finished. */
RithReview *rith_review_bar_get_review (RithReviewBar *self);

/* On the last move that is made; NULL if there is none yet. */
RithMoveVerdict *rith_review_bar_get_verdict (RithReviewBar *self);

G_END_DECLS
