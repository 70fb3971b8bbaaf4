/* What a file holds that means nothing to the program: comments, and keys and groups that start
 * with “x-”. A document carries them, so that saving puts them back. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Places that are named in place of a key. */
#define RITH_EXTRAS_BEFORE "["
#define RITH_EXTRAS_AFTER "]"

/* Documents share one by reference, so it does not change once its file is read. */
GPtrArray *rith_extras_new (void);

/* Keeps whole @lines for the place before @key, or before or after @group. A NULL @group is the
 * whole file. */
void rith_extras_add (GPtrArray *extras, const char *group, const char *key, const char *lines);

/* Keeps @lines for the very top of the file. */
void rith_extras_add_first (GPtrArray *extras, const char *lines);

/* The text of @file with @extras, which may be NULL, in their places. Lines whose key has gone come
 * first in their group. */
char *rith_extras_write (GPtrArray *extras, GKeyFile *file);

G_END_DECLS
