/* Says who won and by what, with the winning pieces, and offers what to do next.
 *
 * Property: "orientation", for a narrow window to stack its parts. */

#pragma once

#include <adwaita.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_RESULT_BAR (rith_result_bar_get_type ())
G_DECLARE_FINAL_TYPE (RithResultBar, rith_result_bar, RITH, RESULT_BAR, GtkBox)

/* @game is over. */
void rith_result_bar_show_game (RithResultBar *self, RithGame *game);

G_END_DECLS
