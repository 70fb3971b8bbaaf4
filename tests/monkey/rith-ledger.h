/* Knows which games the archive must hold. A check that fails ends the program. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Follows each window that @application gets from now on, and adds it and its games to the census.
 */
void rith_ledger_open (GtkApplication *application);

/* Every game that had moves when it was left, or has some now, is in the archive move for move,
 * unless it was deleted from the list of earlier games. Returns how many have been left. */
guint rith_ledger_check (void);

G_END_DECLS
