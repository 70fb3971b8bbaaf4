/* What must hold of each reader, whatever it is given. A function ends the program if it does not,
 * and else returns whether the reader accepted any of the input. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef gboolean (*RithFuzzFunc) (const char *data, gsize length);

/* A `.rith` file. */
gboolean rith_fuzz_document (const char *data, gsize length);

/* A position, as it is pasted into the editor. */
gboolean rith_fuzz_position (const char *data, gsize length);

/* One move a line, after a line that chooses the game: a built-in variant's id, or any other text
 * as the seed of random rules and pieces. An empty line stands for a random legal move. */
gboolean rith_fuzz_moves (const char *data, gsize length);

G_END_DECLS
