/* Under the board while mistakes are retried: the question, and what came of each answer. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_RETRY_BAR (rith_retry_bar_get_type ())
G_DECLARE_FINAL_TYPE (RithRetryBar, rith_retry_bar, RITH, RETRY_BAR, AdwBin)

/* Call it once. */
void rith_retry_bar_bind (RithRetryBar *self, RithSession *session, RithBoardView *board);

/* Shows plain text until the retry's next news. */
void rith_retry_bar_say (RithRetryBar *self, const char *text);

G_END_DECLS
