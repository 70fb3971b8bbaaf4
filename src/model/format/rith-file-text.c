#include "model/format/rith-file-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "disk/rith-write.h"
#include "rules/rith-error.h"

gboolean
rith_file_check_length (gsize length, GError **error)
{
  return length <= RITH_FILE_TEXT_LIMIT ||
         rith_fail (error, RITH_ERROR_LIMIT, _ ("The file is larger than %d MiB"),
                    RITH_FILE_TEXT_LIMIT >> 20);
}

char *
rith_file_load_text (GFile *file, gsize *length, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autofree char *text = NULL;

  if (stream == NULL)
    return NULL;

  text = g_malloc (RITH_FILE_TEXT_LIMIT + 1);
  if (!g_input_stream_read_all (G_INPUT_STREAM (stream), text, RITH_FILE_TEXT_LIMIT + 1, length,
                                NULL, error))
    return NULL;
  return g_steal_pointer (&text);
}

gboolean
rith_file_save_text (GFile *file, const char *text, GError **error)
{
  return rith_file_check_length (strlen (text), error) &&
         rith_write_file (g_file_peek_path (file), text, -1, error);
}
