/* Counts the program's objects, and ends the run if one is never freed. LeakSanitizer cannot: GLib
 * keeps a table of every object that has had a signal handler, so none of those looks lost. */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* Call this before the first object is made. */
void rith_census_open (void);

/* Counts @object even if others of its type are kept until the program ends. */
void rith_census_add (gpointer object);

/* Once all windows are closed: waits until every counted object is freed. */
void rith_census_wait_until_empty (void);

G_END_DECLS
