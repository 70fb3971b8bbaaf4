#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A plain list of the keyboard shortcuts, which fits a phone. */
void rith_shortcuts_window_present (GtkWindow *parent);

G_END_DECLS
