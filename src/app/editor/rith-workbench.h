/* Lays out a widget's two children, a board and then a palette, so that the board is as large as it
 * can be: the palette goes under a board that lies, and beside one that stands. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkLayoutManager *rith_workbench_layout_new (void);

G_END_DECLS
