#include "model/storage/rith-known-file.h"

#include <glib/gi18n-lib.h>

struct _RithKnownFile
{
  GFile *file;
  char *version; /* NULL if there was no file */
};

/* The size tells apart most of what a coarse file clock does not. */
static char *
read_version (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ETAG_VALUE))
    return NULL;
  return g_strdup_printf ("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_size (info));
}

RithKnownFile *
rith_known_file_new (GFile *file)
{
  RithKnownFile self = { g_object_ref (file), read_version (file) };

  return g_memdup2 (&self, sizeof self);
}

void
rith_known_file_free (RithKnownFile *self)
{
  g_object_unref (self->file);
  g_free (self->version);
  g_free (self);
}

GFile *
rith_known_file_get_file (const RithKnownFile *self)
{
  return self->file;
}

gboolean
rith_known_file_check (const RithKnownFile *self, GError **error)
{
  g_autofree char *version = read_version (self->file);

  if (version == NULL || g_strcmp0 (version, self->version) == 0)
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                       _ ("Another window or program has changed the file since it was opened."));
  return FALSE;
}
