/* The one way in which a file is written. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Replaces the file at @path, or the one that it links to, atomically, and keeps its permissions.
 * After a failure the earlier file is whole and nothing else is left. A read-only file is refused,
 * and so is a @path of NULL, which is what g_file_peek_path() has for a remote file. @length is -1
 * for a string. */
gboolean rith_write_file (const char *path, const void *data, gssize length, GError **error);

/* For main(): makes a write past the limit of `ulimit -f` fail, instead of ending the process. */
void rith_write_report_size_limit (void);

G_END_DECLS
