/* The view in which a game is played. Properties: "game", and "title", which is read-only. */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_PLAY_VIEW (rith_play_view_get_type ())
G_DECLARE_FINAL_TYPE (RithPlayView, rith_play_view, RITH, PLAY_VIEW, AdwBin)

/* Adds undo, resign and the rest to the window's actions. Call it once, before setting a game. */
void rith_play_view_add_actions (RithPlayView *self, GActionMap *window);

RithGame *rith_play_view_get_game (RithPlayView *self);
void rith_play_view_set_game (RithPlayView *self, RithGame *game);

/* "Black to move", "White wins" */
const char *rith_play_view_get_title (RithPlayView *self);

G_END_DECLS
