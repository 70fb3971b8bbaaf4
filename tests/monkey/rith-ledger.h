/* Knows which games the archive must hold, and which windows and games must be freed. A check that
 * fails ends the program. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Follows each window that @application gets from now on. */
void rith_ledger_open (GtkApplication *application);

/* Every game that had moves when it was left, or has some now, is in the archive move for move,
 * unless it was deleted from the list of earlier games. Returns how many have been left. */
guint rith_ledger_check (void);

/* Once all windows are closed: waits until they and their games are freed. */
void rith_ledger_wait_until_freed (void);

G_END_DECLS
