/* Passing on a window's game: as text or a picture on the clipboard, as a picture in a file, and on
 * paper. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void rith_share_actions_add (GtkWidget *window);

/* Saves the position on show, with what is written and drawn on it. A RithFileFunc. */
void rith_share_export_position (GtkWidget *window, GFile *file);

G_END_DECLS
