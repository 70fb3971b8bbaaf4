/* Asks what to play. It stores the answers in rith_app_options(), and then emits "new-game". */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_NEW_GAME_DIALOG (rith_new_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RithNewGameDialog, rith_new_game_dialog, RITH, NEW_GAME_DIALOG, AdwWindow)

GtkWindow *rith_new_game_dialog_new (GtkWindow *parent);

G_END_DECLS
