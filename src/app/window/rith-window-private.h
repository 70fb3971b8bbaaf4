#pragma once

#include "app/play/rith-play-view.h"
#include "app/window/rith-window.h"
#include "model/storage/rith-autosave.h"

G_BEGIN_DECLS

struct _RithWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *views;
  RithPlayView *play_view;
  RithAutosave *autosave;
  RithGame *followed; /* by the autosave */
};

/* Adds the actions that open the other views. Each is built when it is first opened. */
void rith_window_init_views (RithWindow *self);

/* Adds the actions that start, open and save games. */
void rith_window_init_files (RithWindow *self);

/* The user's file that a game was opened from or saved to; NULL if there is none. */
GFile *rith_window_find_own_file (RithGame *game);

/* Keeps each of the window's games in the archive. */
void rith_window_init_autosave (RithWindow *self);

/* Starts a game at once with the last choices of variant, victory and players. @layout is NULL for
 * the variant's own. rith_new_game_options_dup_played_variant() gives the rules that it will have.
 */
void rith_window_play_layout (RithWindow *self, RithLayout *layout);

G_END_DECLS
