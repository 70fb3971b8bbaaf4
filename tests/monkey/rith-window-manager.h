/* The private display has no window manager. GDK would then drag windows about by itself, and it
 * dies of an X error if one is closed in mid-drag. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Says that a manager takes on such drags, which then come to nothing. Call it before GTK starts.
 */
void rith_announce_window_manager (void);

G_END_DECLS
