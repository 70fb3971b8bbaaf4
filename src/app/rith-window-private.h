#pragma once

#include "app/play/rith-play-view.h"
#include "app/rith-window.h"

G_BEGIN_DECLS

struct _RithWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *views;
  RithPlayView *play_view;
};

/* Adds the actions that open the other views. Each is built when it is first opened. */
void rith_window_init_views (RithWindow *self);

/* Adds the actions that start, open and save games. */
void rith_window_init_files (RithWindow *self);

G_END_DECLS
