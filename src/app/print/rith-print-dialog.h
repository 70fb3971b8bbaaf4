/* Chooses a handout, shows its pages and prints them. */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_PRINT_DIALOG (rith_print_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RithPrintDialog, rith_print_dialog, RITH, PRINT_DIALOG, AdwWindow)

/* Over the window of @parent. The game's record is offered only if it has a move. */
void rith_print_dialog_present (GtkWidget *parent, RithGame *game);

G_END_DECLS
