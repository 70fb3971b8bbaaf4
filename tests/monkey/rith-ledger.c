#include "monkey/rith-ledger.h"

#include "app/window/rith-window.h"
#include "model/storage/rith-archive.h"
#include "model/storage/rith-folders.h"
#include "monkey/rith-census.h"

static GHashTable *shown; /* from each open window to its game */
static GHashTable *left;  /* the texts of the games that were left with moves */

/* The linker sends the application's calls here, and not the model's own. */
gboolean rith_ledger_delete (RithArchive *archive,
                             const char *name,
                             GError **error) __asm__("__wrap_rith_archive_delete");
gboolean rith_really_delete (RithArchive *archive,
                             const char *name,
                             GError **error) __asm__("__real_rith_archive_delete");

static char *
read_archived (const char *name)
{
  g_autoptr (GFile) file = rith_archive_get_file (rith_archive_get_default (), name);
  char *text = NULL;

  return g_file_load_contents (file, NULL, &text, NULL, NULL, NULL) ? text : g_strdup ("");
}

gboolean
rith_ledger_delete (RithArchive *archive, const char *name, GError **error)
{
  g_autofree char *text = read_archived (name);

  g_hash_table_remove (left, text);
  return rith_really_delete (archive, name, error);
}

static void
leave_game (RithWindow *window)
{
  RithGame *game = g_hash_table_lookup (shown, window);

  if (game != NULL && rith_game_get_n_turns (game) > 0)
    g_hash_table_add (left, rith_document_to_text (RITH_DOCUMENT (game)));
  g_hash_table_remove (shown, window);
}

/* A game that is taken up again may change, so it is owed as it will be and not as it was. */
static void
enter_game (RithWindow *window)
{
  RithGame *game = rith_window_get_game (window);
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (game));

  leave_game (window);
  g_hash_table_remove (left, text);
  g_hash_table_insert (shown, window, g_object_ref (game));
  rith_census_add (game);
  rith_census_add (rith_game_get_root (game));
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  rith_census_add (window);
  if (RITH_IS_WINDOW (window))
    g_signal_connect_object (rith_window_get_session (RITH_WINDOW (window)), "notify::game",
                             G_CALLBACK (enter_game), window, G_CONNECT_SWAPPED);
}

static void
on_window_removed (GtkApplication *application, RithWindow *window)
{
  leave_game (window);
}

void
rith_ledger_open (GtkApplication *application)
{
  shown = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  left = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  g_signal_connect (application, "window-removed", G_CALLBACK (on_window_removed), NULL);
}

static void
require_text (gpointer text, gpointer unused, gpointer archived)
{
  if (!g_hash_table_contains (archived, text))
    g_error ("This game is not in the archive:\n%s", (const char *) text);
}

static void
require_game (gpointer window, gpointer game, gpointer archived)
{
  g_autofree char *text = rith_document_to_text (game);

  if (rith_game_get_n_turns (game) > 0)
    require_text (text, NULL, archived);
}

guint
rith_ledger_check (void)
{
  g_autoptr (GFile) folder = rith_folder_for ("games");
  g_autoptr (GPtrArray) files = rith_folder_list (folder);
  g_autoptr (GHashTable) archived = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (archived, read_archived (g_file_info_get_name (files->pdata[i])));
  g_hash_table_foreach (left, require_text, archived);
  g_hash_table_foreach (shown, require_game, archived);
  return g_hash_table_size (left);
}
