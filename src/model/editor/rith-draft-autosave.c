/**
 * RithDraftAutosave:
 *
 * Keeps a #RithDraft in a file for as long as it has unsaved edits. The file is a variant: the
 * draft's rules and position, with the name and description of its origin. Each window's draft has
 * a file of its own. The signal `failed` gives the error of a write, once until one succeeds.
 */

#include "model/editor/rith-draft-autosave.h"

#include "model/editor/rith-built-in-layouts.h"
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
  RithDocument *origin = RITH_DOCUMENT (rith_draft_get_origin (self->draft));
  g_autoptr (GFile) folder = rith_folder_for (FOLDER);
  g_autoptr (RithDocument) document = RITH_DOCUMENT (
      rith_variant_new (rith_document_get_name (origin), rith_draft_get_rules (self->draft),
                        rith_draft_get_position (self->draft)));
  g_autoptr (GFile) file =
      self->file != NULL ? g_object_ref (self->file) : rith_folder_find_unused (folder, "draft");

  rith_document_set_description (document, rith_document_get_description (origin));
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

static gboolean
has_rules (gpointer variant, gconstpointer rules)
{
  return rith_rules_equal (rith_variant_get_rules (variant), rules);
}

static gboolean
has_name (gpointer document, gconstpointer name)
{
  return g_str_equal (rith_document_get_name (document), name);
}

/* The first of the user's documents that matches, or else of the built-in ones. */
static gpointer
find_document (RithLibrary *own,
               GListModel *built_in,
               gboolean (*matches) (gpointer document, gconstpointer wanted),
               gconstpointer wanted)
{
  GListModel *lists[] = { G_LIST_MODEL (own), built_in };

  for (guint list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < g_list_model_get_n_items (lists[list]); i++)
      {
        g_autoptr (RithDocument) document = g_list_model_get_item (lists[list], i);

        if (matches (document, wanted))
          return g_steal_pointer (&document);
      }
  return NULL;
}

static void
restore_rules (RithDraft *draft, const RithRules *rules)
{
  g_autoptr (RithVariant) variant = NULL;

  if (rith_rules_equal (rules, rith_draft_get_rules (draft)))
    return;

  variant =
      find_document (rith_library_get_variants (), rith_variant_list_built_in (), has_rules, rules);
  if (variant == NULL)
    variant =
        rith_variant_new (NULL, rules, rith_variant_get_start (rith_draft_get_variant (draft)));
  rith_draft_set_variant (draft, variant);
}

static void
restore (RithDraft *draft, RithVariant *stored)
{
  g_autoptr (RithLayout) origin =
      find_document (rith_library_get_layouts (), rith_layout_list_built_in (), has_name,
                     rith_document_get_name (RITH_DOCUMENT (stored)));

  restore_rules (draft, rith_variant_get_rules (stored));
  if (origin != NULL)
    rith_draft_open (draft, origin);
  rith_draft_set_position (draft, rith_variant_get_start (stored));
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
  g_autoptr (RithVariant) stored = read_left_behind (&self->file);

  self->draft = g_object_ref (draft);
  if (stored != NULL)
    restore (draft, stored);
  if (!rith_draft_has_unsaved_edits (draft))
    rith_draft_autosave_discard (self);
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
