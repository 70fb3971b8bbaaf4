/* The page of the open game: its timeline, what the move on show changed, and the board. */

#pragma once

#include <adwaita.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_TIMELINE_PAGE (rith_timeline_page_get_type ())
G_DECLARE_FINAL_TYPE (RithTimelinePage, rith_timeline_page, RITH, TIMELINE_PAGE, AdwBin)

/* It follows @session while it is in sight. A page has one session for its life. */
void
rith_timeline_page_set_session (RithTimelinePage *self, RithSession *session, gboolean flipped);

G_END_DECLS
