/* The view in which a session's game is played. Property: "title", which is read-only. */

#pragma once

#include <adwaita.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_PLAY_VIEW (rith_play_view_get_type ())
G_DECLARE_FINAL_TYPE (RithPlayView, rith_play_view, RITH, PLAY_VIEW, AdwBin)

/* Follows @session from its next change on, and adds undo, resign and the rest to the window's
 * actions. Call it once. */
void rith_play_view_bind (RithPlayView *self, RithSession *session, GActionMap *window);

/* "Black to move", "White wins" */
const char *rith_play_view_get_title (RithPlayView *self);

RithSession *rith_play_view_get_session (RithPlayView *self);

/* Shows @text under the board until the next move. */
void rith_play_view_say (RithPlayView *self, const char *text, gboolean is_refusal);

G_END_DECLS
