/* Starting, opening and saving the games of a window's session. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds the actions, and lets a file be dropped on the window. */
void rith_file_actions_add (GtkWidget *window);

/* Opens a game, starts one from a variant or a layout, or starts solving puzzles. FALSE after a
 * message, if that leaves a new window without a game. */
gboolean rith_file_actions_open (GtkWidget *window, GFile *file);

/* Opens the game to go on with, or else starts one as last chosen. */
void rith_file_actions_restore (GtkWidget *window);

G_END_DECLS
