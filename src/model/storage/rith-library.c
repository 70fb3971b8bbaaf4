/**
 * RithLibrary:
 *
 * The documents of one type that a folder holds, one to a file: a #GListModel in order of name.
 * No name is empty and no two are the same, so a name identifies a document.
 *
 * Each change is written first, and one that cannot be written changes nothing. A file that cannot
 * be read, or is of another type, is not listed and is never touched.
 *
 * The signal `renamed` gives a document and its former name.
 */

#include "model/storage/rith-library.h"

#include <glib/gi18n-lib.h>

#include "model/rith-variant.h"
#include "model/storage/rith-folders.h"
#include "model/storage/rith-known-file.h"

struct _RithLibrary
{
  GObject parent_instance;
  GFile *folder;
  GListStore *documents;
  GHashTable *files; /* from a document to its RithKnownFile */
  GHashTable *named; /* from a name to its document */
  GThread *reader;   /* has the three above to itself, until it is joined */
};

static guint renamed_signal;

static RithLibrary *
finish_reading (RithLibrary *self)
{
  if (self->reader != NULL)
    {
      g_thread_join (g_steal_pointer (&self->reader));
      g_signal_connect_object (self->documents, "items-changed",
                               G_CALLBACK (g_list_model_items_changed), self, G_CONNECT_SWAPPED);
    }
  return self;
}

static GType
rith_library_get_item_type (GListModel *model)
{
  return g_list_model_get_item_type (G_LIST_MODEL (RITH_LIBRARY (model)->documents));
}

static guint
rith_library_get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (finish_reading (RITH_LIBRARY (model))->documents));
}

static gpointer
rith_library_get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (finish_reading (RITH_LIBRARY (model))->documents),
                                position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = rith_library_get_item_type;
  iface->get_n_items = rith_library_get_n_items;
  iface->get_item = rith_library_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RithLibrary,
                               rith_library,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
rith_library_finalize (GObject *object)
{
  RithLibrary *self = RITH_LIBRARY (object);

  g_clear_object (&self->folder);
  g_clear_object (&self->documents);
  g_hash_table_unref (self->files);
  g_hash_table_unref (self->named);

  G_OBJECT_CLASS (rith_library_parent_class)->finalize (object);
}

static void
rith_library_class_init (RithLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_library_finalize;

  renamed_signal = g_signal_new ("renamed", RITH_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, RITH_TYPE_DOCUMENT, G_TYPE_STRING);
}

static void
rith_library_init (RithLibrary *self)
{
  self->named = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->files = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) rith_known_file_free);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer user_data)
{
  g_autofree char *first = g_utf8_casefold (rith_document_get_name ((RithDocument *) a), -1);
  g_autofree char *second = g_utf8_casefold (rith_document_get_name ((RithDocument *) b), -1);

  return g_utf8_collate (first, second);
}

/* @wish, with a number if a document other than @owner has that name. */
static char *
make_name (RithLibrary *self, const char *wish, RithDocument *owner)
{
  g_autofree char *base = g_strstrip (g_utf8_make_valid (wish, -1));
  const char *stem = base[0] != '\0' ? base : _ ("Untitled");

  for (guint number = 1;; number++)
    {
      g_autofree char *name =
          number == 1 ? g_strdup (stem) : g_strdup_printf ("%s (%u)", stem, number);
      RithDocument *holder = g_hash_table_lookup (self->named, name);

      if (holder == NULL || holder == owner)
        return g_steal_pointer (&name);
    }
}

static void
list (RithLibrary *self, RithDocument *document, GFile *file)
{
  g_hash_table_insert (self->files, document, rith_known_file_new (file));
  g_hash_table_insert (self->named, g_strdup (rith_document_get_name (document)), document);
  g_list_store_insert_sorted (self->documents, document, compare_names, NULL);
}

static gboolean
is_document (gpointer name, gpointer holder, gpointer document)
{
  return holder == document;
}

static void
unlist (RithLibrary *self, RithDocument *document)
{
  guint position;

  g_hash_table_remove (self->files, document);
  g_hash_table_foreach_remove (self->named, is_document, document);
  if (g_list_store_find (self->documents, document, &position))
    g_list_store_remove (self->documents, position);
}

static void
read_file (RithLibrary *self, const char *file_name)
{
  g_autoptr (GFile) file = g_file_get_child (self->folder, file_name);
  g_autoptr (RithDocument) document = rith_document_load (file, NULL);
  g_autofree char *stem = g_strndup (file_name, strlen (file_name) - strlen (RITH_FILE_SUFFIX));
  g_autofree char *name = NULL;
  const char *given;

  if (document == NULL ||
      G_OBJECT_TYPE (document) != rith_library_get_item_type (G_LIST_MODEL (self)))
    return;

  given = rith_document_get_name (document);
  name = make_name (self, given[0] != '\0' ? given : stem, NULL);
  rith_document_set_name (document, name);
  list (self, document, file);
}

static gpointer
read_folder (gpointer library)
{
  g_autoptr (GPtrArray) files = rith_folder_list (RITH_LIBRARY (library)->folder);

  for (guint i = 0; i < files->len; i++)
    read_file (library, g_file_info_get_name (files->pdata[i]));
  return NULL;
}

static RithLibrary *
start_reading (GType item_type, GFile *folder)
{
  RithLibrary *self = g_object_new (RITH_TYPE_LIBRARY, NULL);

  self->folder = g_object_ref (folder);
  self->documents = g_list_store_new (item_type);
  self->reader = g_thread_new ("library", read_folder, self);
  return self;
}

/**
 * rith_library_new:
 * @item_type: the type of #RithDocument that it holds
 * @folder: where; it is made when the first document is added
 */
RithLibrary *
rith_library_new (GType item_type, GFile *folder)
{
  g_return_val_if_fail (g_type_is_a (item_type, RITH_TYPE_DOCUMENT), NULL);
  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  return finish_reading (start_reading (item_type, folder));
}

static RithLibrary *
open_once (RithLibrary **library, GType item_type, const char *name)
{
  if (*library == NULL)
    {
      g_autoptr (GFile) folder = rith_folder_for (name);

      *library = start_reading (item_type, folder);
    }
  return *library;
}

/**
 * rith_library_get_variants:
 *
 * Returns: (transfer none): the user's own variants, for the main thread
 */
RithLibrary *
rith_library_get_variants (void)
{
  static RithLibrary *library;

  return open_once (&library, RITH_TYPE_VARIANT, "variants");
}

/**
 * rith_library_get_layouts:
 *
 * Returns: (transfer none): the user's own layouts, for the main thread
 */
RithLibrary *
rith_library_get_layouts (void)
{
  static RithLibrary *library;

  return open_once (&library, RITH_TYPE_LAYOUT, "layouts");
}

static GFile *
file_of (RithLibrary *self, RithDocument *document)
{
  return rith_known_file_get_file (g_hash_table_lookup (self->files, document));
}

static gboolean
check_unchanged (RithLibrary *self, RithDocument *document, GError **error)
{
  return rith_known_file_check (g_hash_table_lookup (self->files, document), error);
}

/* Writes @document under the name @wish, in the place of @old if there is one. It takes over the
 * file of @old, unless @keep_file asks for that to be listed as it is now. */
static gboolean
store (RithLibrary *self,
       RithDocument *old,
       gboolean keep_file,
       RithDocument *document,
       const char *wish,
       GError **error)
{
  g_autoptr (RithDocument) kept = g_object_ref (document);
  g_autofree char *former_name = g_strdup (rith_document_get_name (document));
  g_autofree char *name = make_name (finish_reading (self), wish, old);
  g_autofree char *kept_file = keep_file ? g_file_get_basename (file_of (self, old)) : NULL;
  g_autoptr (GFile) file = old != NULL && !keep_file ? g_object_ref (file_of (self, old))
                                                     : rith_folder_find_unused (self->folder, name);

  rith_document_set_name (kept, name);
  if (!rith_folder_ensure (self->folder, error) || !rith_document_save (kept, file, error))
    {
      rith_document_set_name (kept, former_name);
      return FALSE;
    }

  if (old != NULL)
    unlist (self, old);
  list (self, kept, file);
  if (old == kept)
    g_signal_emit (self, renamed_signal, 0, kept, former_name);
  if (keep_file)
    read_file (self, kept_file);
  return TRUE;
}

static gboolean
can_take (RithLibrary *self, RithDocument *document)
{
  return RITH_IS_LIBRARY (self) &&
         G_TYPE_CHECK_INSTANCE_TYPE (document, rith_library_get_item_type (G_LIST_MODEL (self))) &&
         !rith_library_contains (self, document);
}

/**
 * rith_library_add:
 * @document: one that is neither built in nor on the library, which keeps this very object
 *
 * Saves a document in a new file. If its name is taken, a number is added to it.
 */
gboolean
rith_library_add (RithLibrary *self, RithDocument *document, GError **error)
{
  g_return_val_if_fail (can_take (self, document), FALSE);

  return store (self, NULL, FALSE, document, rith_document_get_name (document), error);
}

/**
 * rith_library_replace:
 * @old: a document on the library
 * @document: what takes its place, and its file
 *
 * If another program has changed that file, its version stays on the library too.
 */
gboolean
rith_library_replace (RithLibrary *self, RithDocument *old, RithDocument *document, GError **error)
{
  g_return_val_if_fail (can_take (self, document) && rith_library_contains (self, old), FALSE);

  return store (self, old, !check_unchanged (self, old, NULL), document,
                rith_document_get_name (document), error);
}

/**
 * rith_library_rename:
 * @document: a document on the library
 * @name: its new name, to which a number is added if it is taken
 * @if_changed: what to do if another program has changed its file
 */
gboolean
rith_library_rename (RithLibrary *self,
                     RithDocument *document,
                     const char *name,
                     RithIfChanged if_changed,
                     GError **error)
{
  g_return_val_if_fail (rith_library_contains (self, document) && name != NULL, FALSE);

  if (if_changed == RITH_IF_CHANGED_FAIL && !check_unchanged (self, document, error))
    return FALSE;
  return store (self, document, if_changed == RITH_IF_CHANGED_KEEP_BOTH, document, name, error);
}

/**
 * rith_library_remove:
 * @document: a document on the library
 *
 * Moves a document's file to the trash. To undo that, keep a reference and pass it to
 * rith_library_add().
 */
gboolean
rith_library_remove (RithLibrary *self, RithDocument *document, GError **error)
{
  g_return_val_if_fail (rith_library_contains (self, document), FALSE);

  if (!rith_file_trash (file_of (self, document), error))
    return FALSE;

  unlist (self, document);
  return TRUE;
}

gboolean
rith_library_contains (RithLibrary *self, RithDocument *document)
{
  g_return_val_if_fail (RITH_IS_LIBRARY (self), FALSE);

  return g_hash_table_contains (finish_reading (self)->files, document);
}

/**
 * rith_library_find:
 *
 * Returns: (transfer none) (nullable): the document with that name
 */
RithDocument *
rith_library_find (RithLibrary *self, const char *name)
{
  g_return_val_if_fail (RITH_IS_LIBRARY (self) && name != NULL, NULL);

  return g_hash_table_lookup (finish_reading (self)->named, name);
}
