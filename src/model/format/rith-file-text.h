/* The text of a `.rith` file of any kind, from and to the disk. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define RITH_FILE_TEXT_LIMIT 4194304

gboolean rith_file_check_length (gsize length, GError **error);

/* Stops one byte past the limit, which is enough to refuse a file of any size. No nul ends it. */
char *rith_file_load_text (GFile *file, gsize *length, GError **error);

/* Atomic. What could not be read back for its size replaces nothing. */
gboolean rith_file_save_text (GFile *file, const char *text, GError **error);

G_END_DECLS
