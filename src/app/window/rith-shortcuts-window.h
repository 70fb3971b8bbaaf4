/* The window's keys, and the list of all keys. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rith_shortcuts_bind (GtkWidget *window, GtkWidget *play_view);
void rith_shortcuts_window_present (GtkWindow *parent);

G_END_DECLS
