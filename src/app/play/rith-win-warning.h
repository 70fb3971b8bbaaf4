/* "Black can win next move", as a button that names the move. It hides while that is not so. */

#pragma once

#include "app/play/rith-race.h"

G_BEGIN_DECLS

#define RITH_TYPE_WIN_WARNING (rith_win_warning_get_type ())
G_DECLARE_FINAL_TYPE (RithWinWarning, rith_win_warning, RITH, WIN_WARNING, GtkButton)

GtkWidget *rith_win_warning_new (RithRace *race, RithSide side);

G_END_DECLS
