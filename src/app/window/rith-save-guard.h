/* Speaks up while a window's game cannot be saved, and asks before such a game is lost. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rith_save_guard_add (GtkWidget *window);

G_END_DECLS
