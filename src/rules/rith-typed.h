/* Text as keyboards, word processors and mail programs leave it. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* For text that is notation and not prose. Any space, dash, “×”, “…” or “½” becomes ASCII;
 * invisible characters go, and so does the space around it all. @length may be -1. */
char *rith_typed_to_plain (const char *text, gssize length);

/* For prose in valid UTF-8: takes space and invisible characters off both ends, in place. */
char *rith_typed_trim (char *text);

/* Passes a move number at the start of plain @text: “12”, “12.”, “12...”, “12)”, “(12)” and so on.
 */
const char *rith_typed_skip_move_number (const char *text);

G_END_DECLS
