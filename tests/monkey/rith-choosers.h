/* Stands in for the file choosers, in which a monkey could wander to any folder. Each is answered
 * at once with a file in the home folder, good or bad, or is cancelled. Printing makes a PDF there.
 */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Copies the samples that can be opened. @rand must outlive the windows. */
void rith_choosers_init (GRand *rand);

G_END_DECLS
