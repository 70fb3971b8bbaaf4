#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* From now on, no menu of any window keeps the keyboard once it has closed. */
void rith_menu_focus_watch (void);

G_END_DECLS
