/* The main window: a stack of views around one game, which is its property "game". */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_WINDOW (rith_window_get_type ())
G_DECLARE_FINAL_TYPE (RithWindow, rith_window, RITH, WINDOW, AdwApplicationWindow)

RithWindow *rith_window_new (GtkApplication *application);

/* Gives a new window its first game: that of @file, or without one the game to go on with. */
void rith_window_start (RithWindow *self, GFile *file);

/* NULL only before the window is started. */
RithGame *rith_window_get_game (RithWindow *self);

/* Also brings the play view forward. */
void rith_window_set_game (RithWindow *self, RithGame *game);

G_END_DECLS
