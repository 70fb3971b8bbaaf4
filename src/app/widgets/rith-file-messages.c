#include "app/widgets/rith-file-messages.h"

#include <glib/gi18n-lib.h>

#include "model/storage/rith-folders.h"

char *
rith_file_dup_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name != NULL ? name : "");
}

void
rith_tell_of_unopened (GtkWidget *parent, GFile *file, const GError *error)
{
  g_autofree char *name = rith_file_dup_display_name (file);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  rith_show_error (parent, heading, error->message);
}

RithDocument *
rith_load_or_tell (GtkWidget *parent, GFile *file)
{
  g_autoptr (GError) error = NULL;
  RithDocument *document = rith_document_load (file, &error);

  if (document == NULL)
    rith_tell_of_unopened (parent, file, error);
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

gboolean
rith_ask_if_changed (GtkWidget *parent,
                     const GError *error,
                     const char *keep_label,
                     RithAnswerFunc answered)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "overwrite", _ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                                 { "keep-both", keep_label, ADW_RESPONSE_SUGGESTED },
                                 { NULL } };

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    return FALSE;
  rith_ask (parent, _ ("The File Has Changed"), error->message, answers, answered);
  return TRUE;
}

gboolean
rith_rename_as_answered (GtkWidget *parent,
                         RithLibrary *library,
                         RithDocument *document,
                         const char *answer,
                         const char *failure,
                         RithAnswerFunc answered)
{
  g_autofree char *name = rith_dup_given_name (parent);
  g_autoptr (GError) error = NULL;
  RithIfChanged if_changed = RITH_IF_CHANGED_FAIL;

  if (g_str_equal (answer, "cancel") || !rith_library_contains (library, document))
    return FALSE;
  if (g_str_equal (answer, "overwrite"))
    if_changed = RITH_IF_CHANGED_OVERWRITE;
  else if (g_str_equal (answer, "keep-both"))
    if_changed = RITH_IF_CHANGED_KEEP_BOTH;

  if (rith_library_rename (library, document, name, if_changed, &error))
    return TRUE;
  if (!rith_ask_if_changed (parent, error, _ ("_Keep Both"), answered))
    rith_show_error (parent, failure, error->message);
  return FALSE;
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
