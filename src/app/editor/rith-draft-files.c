#include "app/editor/rith-draft-files.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-file-messages.h"
#include "model/editor/rith-design-library.h"
#include "model/storage/rith-folders.h"

#define FILES "rith-draft-files"

typedef struct
{
  RithDraft *draft;
  RithAsideFunc put_aside;

  RithDocument *saving; /* a variant or a layout, while questions about it are open */
  RithDocument *next;
  gboolean goes_on_after_saving;
} Files;

static Files *
files_of (GtkWidget *view)
{
  return g_object_get_data (G_OBJECT (view), FILES);
}

static void
files_free (gpointer data)
{
  Files *self = data;

  g_clear_object (&self->draft);
  g_clear_object (&self->saving);
  g_clear_object (&self->next);
  g_free (self);
}

static RithDocument *
find_namesake (RithDocument *document)
{
  return rith_library_find (rith_library_for (document), rith_document_get_name (document));
}

/* @old is the document to replace, or NULL. */
static void
store (GtkWidget *view, RithDocument *old)
{
  Files *self = files_of (view);
  g_autoptr (RithDocument) document = g_steal_pointer (&self->saving);
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;

  if (old != NULL && self->next == old)
    g_set_object (&self->next, document);
  if (!rith_draft_store (self->draft, document, old, &error))
    {
      rith_show_error (view,
                       RITH_IS_LAYOUT (document) ? _ ("Could Not Save the Layout")
                                                 : _ ("Could Not Save the Variant"),
                       error->message);
      return;
    }

  news = g_strdup_printf (_ ("“%s” saved in the library"), rith_document_get_name (document));
  rith_show_toast (view, news);
  if (self->goes_on_after_saving)
    self->put_aside (view, self->next);
}

static void
on_replace_answered (GtkWidget *view, const char *answer)
{
  if (g_str_equal (answer, "replace"))
    store (view, find_namesake (files_of (view)->saving));
  else if (g_str_equal (answer, "keep"))
    store (view, NULL);
}

/* Only what the draft was opened from, or saved as, is replaced without a question. */
static void
store_or_ask (GtkWidget *view)
{
  const RithAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "keep", _ ("_Keep Both") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  Files *self = files_of (view);
  RithDocument *namesake = find_namesake (self->saving);
  gboolean is_layout = RITH_IS_LAYOUT (self->saving);
  g_autofree char *body =
      g_strdup_printf (is_layout ? _ ("The library already has a layout named “%s”.")
                                 : _ ("You already have a variant named “%s”."),
                       rith_document_get_name (self->saving));

  if (namesake == NULL || namesake == rith_draft_get_origin (self->draft))
    store (view, namesake);
  else
    rith_ask (view, is_layout ? _ ("Replace Layout?") : _ ("Replace the Variant?"), body, answers,
              on_replace_answered);
}

static void
on_name_answered (GtkWidget *view, const char *answer)
{
  g_autofree char *name = rith_dup_given_name (view);

  if (!g_str_equal (answer, "accept"))
    return;

  rith_document_set_name (files_of (view)->saving, name);
  store_or_ask (view);
}

static void
save_design (GtkWidget *view, gboolean then_go_on)
{
  Files *self = files_of (view);
  g_autoptr (RithDocument) design = RITH_DOCUMENT (rith_draft_to_variant (self->draft));

  g_set_object (&self->saving, design);
  self->goes_on_after_saving = then_go_on;
  if (rith_document_get_name (design)[0] != '\0')
    store_or_ask (view);
  else
    rith_ask_name (view, _ ("Name the Design"), _ ("_Save"), "", on_name_answered);
}

static void
on_save_answered (GtkWidget *view, const char *answer)
{
  if (g_str_equal (answer, "discard"))
    files_of (view)->put_aside (view, files_of (view)->next);
  else if (g_str_equal (answer, "save"))
    save_design (view, TRUE);
}

static void
on_export_chosen (GtkWidget *view, GFile *file)
{
  rith_save_and_tell (view, RITH_DOCUMENT (rith_draft_get_variant (files_of (view)->draft)), file);
}

static void
on_import_chosen (GtkWidget *view, GFile *file)
{
  g_autoptr (RithDocument) document = rith_load_or_tell (view, file);
  g_autoptr (RithDocument) imported = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;

  if (document == NULL)
    return;

  rith_name_after_file (document, file);
  imported = rith_library_import (document, &error);
  if (imported == NULL)
    {
      rith_show_error (view, _ ("Could Not Import the File"), error->message);
      return;
    }
  news = g_strdup_printf (_ ("“%s” imported"), rith_document_get_name (imported));
  rith_show_toast (view, news);
  rith_draft_files_put_aside (view, imported);
}

void
rith_draft_files_attach (GtkWidget *view, RithDraft *draft, RithAsideFunc put_aside)
{
  Files *self = g_new (Files, 1);

  *self = (Files){ g_object_ref (draft), put_aside };
  g_object_set_data_full (G_OBJECT (view), FILES, self, files_free);
}

void
rith_draft_files_save (GtkWidget *view)
{
  save_design (view, FALSE);
}

void
rith_draft_files_export (GtkWidget *view)
{
  g_autofree char *stem =
      rith_file_stem_for (rith_variant_get_title (rith_draft_get_variant (files_of (view)->draft)));
  g_autofree char *name = g_strconcat (stem, RITH_FILE_SUFFIX, NULL);

  rith_choose_file_to_save (view, _ ("Export Variant"), RITH_FILES_RITH, name, on_export_chosen);
}

void
rith_draft_files_save_layout (GtkWidget *view)
{
  Files *self = files_of (view);
  g_autoptr (RithDocument) layout = RITH_DOCUMENT (rith_draft_to_layout (self->draft, NULL));
  RithDocument *named = rith_draft_get_origin (self->draft);

  if (!RITH_IS_LAYOUT (named) || !rith_library_contains (rith_library_get_layouts (), named))
    named = RITH_DOCUMENT (rith_draft_get_variant (self->draft));
  g_set_object (&self->saving, layout);
  self->goes_on_after_saving = FALSE;
  rith_ask_name (view, _ ("Save Layout"), _ ("_Save"), rith_document_get_name (named),
                 on_name_answered);
}

void
rith_draft_files_import (GtkWidget *view)
{
  rith_choose_file_to_open (view, _ ("Import a Variant or a Layout"), on_import_chosen);
}

void
rith_draft_files_put_aside (GtkWidget *view, RithDocument *next)
{
  const RithAnswer answers[] = {
    { "stay", _ ("_Keep Editing") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  Files *self = files_of (view);

  g_set_object (&self->next, next);
  if (rith_draft_would_lose_edits (self->draft, next))
    rith_ask (view, _ ("Save This Design?"),
              _ ("Edits that are not saved in the library will be lost."), answers,
              on_save_answered);
  else
    self->put_aside (view, next);
}
