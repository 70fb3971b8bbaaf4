/* Makes the timeline of a line of a game in a thread: a long one takes seconds. */

#pragma once

#include <gio/gio.h>

#include "analysis/rith-timeline.h"
#include "model/rith-game.h"

G_BEGIN_DECLS

/* The last node of the line to study while @shown is on show. It stays @last, which may be NULL,
 * while @shown is on that side line or leads into it. */
RithNode *rith_line_study_choose_last (RithGame *game, RithNode *shown, RithNode *last);

/* An array of the RithMove from the start to @last. */
GArray *rith_line_study_list_moves (RithNode *last);

/* The rules, the start and those moves are copied. */
void rith_line_study_async (RithGame *game,
                            RithNode *last,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data);

/* NULL if it was cancelled. */
RithTimeline *rith_line_study_finish (GAsyncResult *result);

G_END_DECLS
