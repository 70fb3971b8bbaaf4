/* Keeps what the toolkit itself loses out of LeakSanitizer's report. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Steers the toolkit round the leaks that can be avoided. Call it once the display is open. */
void rith_avoid_toolkit_leaks (void);

G_END_DECLS
