/* Making a puzzle from the game, and opening a set of them. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Adds make-puzzle; and show-puzzle-set and solve-puzzle-set, which take a file's URI. @places is
 * the window's stack of views. */
void rith_puzzle_actions_add (GtkWidget *window, GtkStack *places);

G_END_DECLS
