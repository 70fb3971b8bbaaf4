/* Spin buttons for whole numbers that say what is wrong with a number typed out of range, where
 * GTK would silently put another in its place. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @entered, unless NULL, is called with @user_data when Enter is pressed in the field. */
void rith_number_field_set_up (GtkSpinButton *field, GCallback entered, gpointer user_data);

gboolean rith_number_field_read (GtkSpinButton *field, guint *number, GError **error);

G_END_DECLS
