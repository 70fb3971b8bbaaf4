/* The review that is open in a session, if any, and what is done with it. A review is of the main
 * line, and closes when that changes.
 *
 * Signals:
 *   void changed ()  the review has opened, finished or closed, or its retry has changed
 *   void line-chosen (RithNode *from, const RithMove *moves, guint count)
 *                    these moves, of which there may be none, are to be added and shown */

#pragma once

#include "model/session/rith-retry.h"

G_BEGIN_DECLS

#define RITH_TYPE_REVIEWER (rith_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (RithReviewer, rith_reviewer, RITH, REVIEWER, GObject)

RithReviewer *rith_reviewer_new (void);

/* It does nothing while a review is open. Close that before the reviewer goes. */
void rith_reviewer_start (RithReviewer *self, RithGame *game);
void rith_reviewer_close (RithReviewer *self);

/* It is there from its start. */
RithReview *rith_reviewer_get_review (RithReviewer *self);
gboolean rith_reviewer_is_done (RithReviewer *self);

/* What a finished review says of @node's move, if it marks that; else NULL. */
RithMoveVerdict *rith_reviewer_find_mistake (RithReviewer *self, RithNode *node);

/* Each chooses a line, for a marked move. */
void rith_reviewer_choose_better_line (RithReviewer *self, RithNode *node);
void rith_reviewer_choose_refutation (RithReviewer *self, RithNode *node);

/* As rith_review_keep(). */
gboolean rith_reviewer_keep (RithReviewer *self, GError **error);

/* Whether a finished review marks a move of @side's. */
gboolean rith_reviewer_can_retry (RithReviewer *self, RithSide side);
void rith_reviewer_start_retry (RithReviewer *self, RithSide side);
void rith_reviewer_end_retry (RithReviewer *self);

/* NULL unless mistakes are being retried. */
RithRetry *rith_reviewer_get_retry (RithReviewer *self);

/* Whether a move from @node is an answer to the retry's question. */
gboolean rith_reviewer_asks_at (RithReviewer *self, RithNode *node);

G_END_DECLS
