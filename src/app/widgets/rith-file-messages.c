#include "app/widgets/rith-file-messages.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-folders.h"

char *
rith_file_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

RithDocument *
rith_load_or_tell (GtkWidget *parent, GFile *file)
{
  g_autoptr (GError) error = NULL;
  RithDocument *document = rith_document_load (file, &error);

  if (document == NULL)
    {
      g_autofree char *name = rith_file_dup_display_name (file);
      g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

      rith_show_error (parent, heading, error->message);
    }
  return document;
}

void
rith_tell_of_writing (GtkWidget *parent, GFile *file, const GError *error)
{
  g_autofree char *name = rith_file_dup_display_name (file);
  g_autofree char *news = error != NULL ? g_strdup_printf (_ ("Could Not Save “%s”"), name)
                                        : g_strdup_printf (_ ("Saved as “%s”"), name);

  if (error != NULL)
    rith_show_error (parent, news, error->message);
  else
    rith_show_toast (parent, news);
}

gboolean
rith_save_and_tell (GtkWidget *parent, RithDocument *document, GFile *file)
{
  g_autoptr (GError) error = NULL;
  gboolean saved = rith_document_save (document, file, &error);

  rith_tell_of_writing (parent, file, error);
  return saved;
}

void
rith_name_after_file (RithDocument *document, GFile *file)
{
  g_autofree char *name = rith_file_dup_display_name (file);

  if (g_str_has_suffix (name, RITH_FILE_SUFFIX))
    *g_strrstr (name, RITH_FILE_SUFFIX) = '\0';
  if (rith_document_get_name (document)[0] == '\0')
    rith_document_set_name (document, name);
}
