/**
 * RithDraftAutosave:
 *
 * Keeps a #RithDraft in a file for as long as it has unsaved edits. The file is the design, as a
 * variant. Each window's draft has a file of its own. The signal `failed` gives the error of a
 * write, once until one succeeds.
 */

#include "model/editor/rith-draft-autosave.h"

#include "model/storage/rith-folders.h"
#include "model/storage/rith-library.h"

#define FOLDER "drafts"

struct _RithDraftAutosave
{
  GObject parent_instance;
  RithDraft *draft;
  GFile *file; /* NULL while there is nothing to keep */
  gboolean is_failing;
};

static guint failed_signal;
static GSList *autosaves;

G_DEFINE_FINAL_TYPE (RithDraftAutosave, rith_draft_autosave, G_TYPE_OBJECT)

static gboolean
write_draft (RithDraftAutosave *self, GError **error)
{
  g_autoptr (GFile) folder = rith_folder_for (FOLDER);
  RithDocument *document = RITH_DOCUMENT (rith_draft_get_variant (self->draft));
  g_autoptr (GFile) file =
      self->file != NULL ? g_object_ref (self->file) : rith_folder_find_unused (folder, "draft");

  if (!rith_folder_ensure (folder, error) || !rith_document_save (document, file, error))
    return FALSE;

  g_set_object (&self->file, file);
  return TRUE;
}

static void
save (RithDraftAutosave *self)
{
  g_autoptr (GError) error = NULL;
  gboolean was_failing = self->is_failing;

  if (!rith_draft_has_unsaved_edits (self->draft))
    {
      rith_draft_autosave_discard (self);
      return;
    }

  self->is_failing = !write_draft (self, &error);
  if (self->is_failing && !was_failing)
    g_signal_emit (self, failed_signal, 0, error);
}

static gboolean
is_followed (GFile *file)
{
  for (const GSList *link = autosaves; link != NULL; link = link->next)
    {
      const RithDraftAutosave *autosave = link->data;

      if (autosave->file != NULL && g_file_equal (autosave->file, file))
        return TRUE;
    }
  return FALSE;
}

/* Sets @found, unless that is NULL. A file that cannot be read is passed over and never touched. */
static RithVariant *
read_left_behind (GFile **found)
{
  g_autoptr (GFile) folder = rith_folder_for (FOLDER);
  g_autoptr (GPtrArray) files = rith_folder_list (folder);

  for (guint i = 0; i < files->len; i++)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, g_file_info_get_name (files->pdata[i]));
      g_autoptr (RithDocument) document =
          is_followed (file) ? NULL : rith_document_load (file, NULL);

      if (!RITH_IS_VARIANT (document))
        continue;
      if (found != NULL)
        *found = g_steal_pointer (&file);
      return RITH_VARIANT (g_steal_pointer (&document));
    }
  return NULL;
}

static RithVariant *
find_built_in (const RithRules *rules)
{
  GListModel *built_in = rith_variant_list_built_in ();

  for (guint i = 0; i < g_list_model_get_n_items (built_in); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (built_in, i);

      if (rith_rules_equal (rith_variant_get_rules (variant), rules))
        return g_steal_pointer (&variant);
    }
  return NULL;
}

/* The draft begins as the stored design's namesake, or with no name, and is edited into it. */
static void
restore (RithDraft *draft, RithVariant *stored)
{
  RithDocument *namesake = rith_library_find (rith_library_get_variants (),
                                              rith_document_get_name (RITH_DOCUMENT (stored)));
  g_autoptr (RithVariant) base = find_built_in (rith_variant_get_rules (stored));
  RithPosition position = *rith_draft_get_position (draft);

  if (namesake != NULL)
    rith_draft_open (draft, namesake);
  else
    rith_draft_begin (draft, base != NULL ? base : rith_variant_get_standard (), &position);
  rith_draft_replace (draft, stored, TRUE);
}

static void
rith_draft_autosave_finalize (GObject *object)
{
  RithDraftAutosave *self = RITH_DRAFT_AUTOSAVE (object);

  autosaves = g_slist_remove (autosaves, self);
  g_clear_object (&self->draft);
  g_clear_object (&self->file);

  G_OBJECT_CLASS (rith_draft_autosave_parent_class)->finalize (object);
}

static void
rith_draft_autosave_class_init (RithDraftAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_draft_autosave_finalize;

  failed_signal = g_signal_new ("failed", RITH_TYPE_DRAFT_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
rith_draft_autosave_init (RithDraftAutosave *self)
{
  autosaves = g_slist_prepend (autosaves, self);
}

RithDraftAutosave *
rith_draft_autosave_new (RithDraft *draft)
{
  RithDraftAutosave *self = g_object_new (RITH_TYPE_DRAFT_AUTOSAVE, NULL);
  g_autoptr (RithVariant) stored =
      rith_draft_has_unsaved_edits (draft) ? NULL : read_left_behind (&self->file);

  self->draft = g_object_ref (draft);
  if (stored != NULL)
    restore (draft, stored);
  if (!rith_draft_has_unsaved_edits (draft))
    rith_draft_autosave_discard (self);
  else if (stored == NULL)
    self->is_failing = !write_draft (self, NULL);
  g_signal_connect_object (draft, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  return self;
}

void
rith_draft_autosave_discard (RithDraftAutosave *self)
{
  if (self->file != NULL)
    g_file_delete (self->file, NULL, NULL);
  g_clear_object (&self->file);
  self->is_failing = FALSE;
}

gboolean
rith_draft_autosave_flush (RithDraftAutosave *self)
{
  if (self->is_failing)
    save (self);
  return !self->is_failing;
}

gboolean
rith_draft_was_left_behind (void)
{
  g_autoptr (RithVariant) stored = read_left_behind (NULL);

  return stored != NULL;
}
