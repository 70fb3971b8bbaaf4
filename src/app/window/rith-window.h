/* The main window: a stack of views around one session, which is its property "session". */

#pragma once

#include <adwaita.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_WINDOW (rith_window_get_type ())
G_DECLARE_FINAL_TYPE (RithWindow, rith_window, RITH, WINDOW, AdwApplicationWindow)

RithWindow *rith_window_new (GtkApplication *application);

/* Gives a new window its first game: that of @file, or without one the game to go on with. */
void rith_window_start (RithWindow *self, GFile *file);

RithSession *rith_window_get_session (RithWindow *self);
RithGame *rith_window_get_game (RithWindow *self);

/* The view that is in sight. */
GtkWidget *rith_window_get_view (RithWindow *self);

G_END_DECLS
