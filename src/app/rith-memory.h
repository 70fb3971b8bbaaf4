/* Keeps the C library from holding on to memory that the program has freed. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Call this before any thread starts. */
void rith_memory_init (void);

/* Gives back what a new window needs only for its first frames, once it has drawn them. */
void rith_memory_trim_soon (void);

G_END_DECLS
