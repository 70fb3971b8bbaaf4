/* The window's actions that change the game, and ask first or say what they did. */

#pragma once

#include "app/play/rith-play-view.h"

G_BEGIN_DECLS

void rith_game_actions_add (GActionMap *window, RithPlayView *view);

G_END_DECLS
