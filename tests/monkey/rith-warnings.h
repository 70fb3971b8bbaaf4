/* Tells the program's warnings from those that GTK gives in any program. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* From now on a warning ends the run, unless it is a known fault of GTK's own. */
void rith_make_warnings_fatal (void);

G_END_DECLS
