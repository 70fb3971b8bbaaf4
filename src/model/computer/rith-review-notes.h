/* Writes a finished review into its game. */

#pragma once

#include "model/computer/rith-review.h"

G_BEGIN_DECLS

/* Gives each marked move its judgement and its consequence as a note, and adds the better line and
 * the refutation as side lines, all as one edit. No judgement, note or side line that is there
 * already is changed. It fails, part of the way, only at a limit of the game's tree. */
gboolean rith_review_keep (RithReview *review, RithGame *game, GError **error);

G_END_DECLS
