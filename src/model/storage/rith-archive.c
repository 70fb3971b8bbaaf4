/**
 * RithArchive:
 *
 * The folder in which each game is saved as it is played, by a #RithAutosave.
 *
 * A file's name is made up by the autosave that writes it, and no other ever writes under that
 * name: to go on with a game is to rename its file first. So windows and processes cannot overwrite
 * each other, and there is no lock for a crash to leave behind.
 */

#include "model/storage/rith-archive-private.h"

#include <glib/gi18n-lib.h>

#include "disk/rith-write.h"
#include "model/storage/rith-folders.h"
#include "rules/rith-error.h"

#define BLANK_SUFFIX ".blank" RITH_FILE_SUFFIX
#define DAMAGED_FOLDER "damaged"

/* It names the game that was written last, which the times do not tell once a clock is set back. */
#define LATEST_FILE ".latest"

struct _RithArchive
{
  GObject parent_instance;
  GFile *folder;
  GHashTable *held; /* the names of the games that are open in this process */
};

G_DEFINE_FINAL_TYPE (RithArchive, rith_archive, G_TYPE_OBJECT)

static void
rith_archive_finalize (GObject *object)
{
  g_clear_object (&RITH_ARCHIVE (object)->folder);
  g_hash_table_unref (RITH_ARCHIVE (object)->held);

  G_OBJECT_CLASS (rith_archive_parent_class)->finalize (object);
}

static void
rith_archive_class_init (RithArchiveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_archive_finalize;
}

static void
rith_archive_init (RithArchive *self)
{
  self->held = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/**
 * rith_archive_new:
 * @folder: where; it is made when the first game is saved
 */
RithArchive *
rith_archive_new (GFile *folder)
{
  RithArchive *self;

  g_return_val_if_fail (G_IS_FILE (folder), NULL);

  self = g_object_new (RITH_TYPE_ARCHIVE, NULL);
  self->folder = g_object_ref (folder);
  return self;
}

/**
 * rith_archive_get_default:
 *
 * Returns: (transfer none): the user's archive, for the main thread
 */
RithArchive *
rith_archive_get_default (void)
{
  static RithArchive *archive;

  if (archive == NULL)
    {
      g_autoptr (GFile) folder = rith_folder_for ("games");

      archive = rith_archive_new (folder);
    }
  return archive;
}

/**
 * rith_archive_get_file:
 * @name: (type filename): the name of a listed file
 *
 * Returns: (transfer full): the file, to be read only
 */
GFile *
rith_archive_get_file (RithArchive *self, const char *name)
{
  g_return_val_if_fail (RITH_IS_ARCHIVE (self) && name != NULL, NULL);

  return g_file_get_child (self->folder, name);
}

static guint64
time_of (GFileInfo *info)
{
  return g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) * G_USEC_PER_SEC +
         g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC);
}

/* Names begin with the time, which settles what a coarse file clock cannot. */
static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  GFileInfo *one = *(GFileInfo *const *) a;
  GFileInfo *other = *(GFileInfo *const *) b;

  if (time_of (one) != time_of (other))
    return time_of (one) > time_of (other) ? -1 : 1;
  return strcmp (g_file_info_get_name (other), g_file_info_get_name (one));
}

static GPtrArray *
list_unheld (RithArchive *self)
{
  GPtrArray *files = rith_folder_list (self->folder);

  for (guint i = files->len; i > 0; i--)
    if (g_hash_table_contains (self->held, g_file_info_get_name (files->pdata[i - 1])))
      g_ptr_array_remove_index_fast (files, i - 1);
  g_ptr_array_sort (files, compare_latest_first);
  return files;
}

/**
 * rith_archive_list:
 *
 * Lists the earlier games as they are now, without reading any. Those that are open in this
 * process, and new games in which nothing happened, are left out.
 *
 * Returns: (transfer full): a #GFileInfo with name and time of change for each, the latest first
 */
GListStore *
rith_archive_list (RithArchive *self)
{
  g_autoptr (GPtrArray) files = NULL;
  GListStore *list;

  g_return_val_if_fail (RITH_IS_ARCHIVE (self), NULL);

  files = list_unheld (self);
  list = g_list_store_new (G_TYPE_FILE_INFO);
  for (guint i = 0; i < files->len; i++)
    if (!rith_archive_name_is_blank (g_file_info_get_name (files->pdata[i])))
      g_list_store_append (list, files->pdata[i]);
  return list;
}

/**
 * rith_archive_delete:
 * @name: (type filename): the name of a listed file
 *
 * Moves a game to the trash. One that is gone already is no error.
 */
gboolean
rith_archive_delete (RithArchive *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = rith_archive_get_file (self, name);

  return rith_file_trash (file, error);
}

void
rith_archive_drop (RithArchive *self, const char *name)
{
  g_autoptr (GFile) file = rith_archive_get_file (self, name);

  g_file_delete (file, NULL, NULL);
}

char *
rith_archive_hold_new_name (RithArchive *self, gboolean blank)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%d-%H%M%S-%f");
  char *name =
      g_strdup_printf ("%s-%08x%s", time, g_random_int (), blank ? BLANK_SUFFIX : RITH_FILE_SUFFIX);

  g_hash_table_add (self->held, g_strdup (name));
  return name;
}

void
rith_archive_release (RithArchive *self, const char *name)
{
  g_hash_table_remove (self->held, name);
}

gboolean
rith_archive_name_is_blank (const char *name)
{
  return g_str_has_suffix (name, BLANK_SUFFIX);
}

gboolean
rith_archive_is_in_use (RithArchive *self)
{
  return g_hash_table_size (self->held) > 0;
}

static char *
read_latest (RithArchive *self)
{
  g_autoptr (GFile) file = rith_archive_get_file (self, LATEST_FILE);
  char *name = NULL;

  g_file_load_contents (file, NULL, &name, NULL, NULL, NULL);
  return name;
}

/* The old note goes first: if the new one cannot be written, the times are the better guide. */
static void
note_latest (RithArchive *self, const char *name)
{
  g_autoptr (GFile) file = rith_archive_get_file (self, LATEST_FILE);
  g_autofree char *noted = read_latest (self);

  if (g_strcmp0 (noted, name) == 0)
    return;
  rith_archive_drop (self, LATEST_FILE);
  rith_write_file (g_file_peek_path (file), name, -1, NULL);
}

char *
rith_archive_find_latest (RithArchive *self)
{
  g_autoptr (GPtrArray) files = list_unheld (self);
  g_autofree char *noted = read_latest (self);

  for (guint i = 0; i < files->len; i++)
    if (g_strcmp0 (g_file_info_get_name (files->pdata[i]), noted) == 0)
      return g_steal_pointer (&noted);
  return files->len > 0 ? g_strdup (g_file_info_get_name (files->pdata[0])) : NULL;
}

gboolean
rith_archive_write (RithArchive *self, const char *name, RithGame *game, GError **error)
{
  g_autoptr (GFile) file = rith_archive_get_file (self, name);

  if (!rith_folder_ensure (self->folder, error) ||
      !rith_document_save (RITH_DOCUMENT (game), file, error))
    return FALSE;
  note_latest (self, name);
  return TRUE;
}

/* Moves a file out of the way, and adds to @problem where it is now. */
static void
set_aside (RithArchive *self, GFile *file, GError *problem)
{
  g_autoptr (GFile) folder = g_file_get_child (self->folder, DAMAGED_FOLDER);
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFile) target = g_file_get_child (folder, name);
  gboolean moved = rith_folder_ensure (folder, NULL) &&
                   g_file_move (file, target, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
  g_autofree char *place = g_file_get_parse_name (moved ? target : file);
  g_autofree char *cause = problem->message;

  /* Translators: what is wrong with a file, then the file's path. */
  problem->message = g_strdup_printf (_ ("%s\n\nThe file is kept as %s"), cause, place);
}

static RithGame *
read_game (RithArchive *self, GFile *file, GError **error)
{
  GError *problem = NULL;
  g_autoptr (RithDocument) document = rith_document_load (file, &problem);

  if (RITH_IS_GAME (document))
    return RITH_GAME (g_steal_pointer (&document));

  /* A file that was cut short can read as a variant or a layout. */
  if (problem == NULL)
    problem = g_error_new_literal (RITH_ERROR, RITH_ERROR_INVALID, _ ("The file holds no game"));

  /* Neither a failing disk nor a newer program's file means damage. */
  if (problem->domain == RITH_ERROR && problem->code != RITH_ERROR_VERSION)
    set_aside (self, file, problem);
  g_propagate_error (error, problem);
  return NULL;
}

/* A write that was killed halfway leaves a temporary file, which is named after its target. */
static void
delete_scraps (RithArchive *self, const char *name)
{
  g_autoptr (GDir) folder = g_dir_open (g_file_peek_path (self->folder), 0, NULL);
  g_autofree char *prefix = g_strconcat (name, ".", NULL);
  const char *entry;

  while (folder != NULL && (entry = g_dir_read_name (folder)) != NULL)
    if (g_str_has_prefix (entry, prefix) && strlen (entry + strlen (prefix)) == strlen ("XXXXXX"))
      rith_archive_drop (self, entry);
}

RithGame *
rith_archive_claim (RithArchive *self, const char *name, char **new_name, GError **error)
{
  g_autoptr (GFile) file = rith_archive_get_file (self, name);
  RithGame *game = read_game (self, file, error);
  g_autoptr (GFile) target = NULL;

  if (game == NULL)
    return NULL;

  delete_scraps (self, name);

  /* If it cannot be renamed the game still opens, and its next write reports the trouble. */
  *new_name = rith_archive_hold_new_name (self, rith_archive_name_is_blank (name));
  target = rith_archive_get_file (self, *new_name);
  if (g_file_move (file, target, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, NULL))
    note_latest (self, *new_name);
  return game;
}

static GBytes *
read_bytes (RithArchive *self, const char *name)
{
  g_autoptr (GFile) file = rith_archive_get_file (self, name);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static gboolean
has_contents (RithArchive *self, GFileInfo *info, GBytes *wanted)
{
  g_autoptr (GBytes) contents = NULL;

  if (wanted != NULL && (gsize) g_file_info_get_size (info) == g_bytes_get_size (wanted))
    contents = read_bytes (self, g_file_info_get_name (info));
  return contents != NULL && g_bytes_equal (contents, wanted);
}

void
rith_archive_tidy (RithArchive *self, const char *name)
{
  g_autoptr (GPtrArray) files = list_unheld (self);
  g_autoptr (GBytes) contents = read_bytes (self, name);

  for (guint i = 0; i < files->len; i++)
    {
      const char *other = g_file_info_get_name (files->pdata[i]);

      if (rith_archive_name_is_blank (other) || has_contents (self, files->pdata[i], contents))
        rith_archive_drop (self, other);
    }
}
