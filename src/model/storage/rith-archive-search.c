#include "model/storage/rith-archive-search.h"

#include <glib/gi18n-lib.h>

static char *
gather_words (RithGame *game)
{
  g_autoptr (GPtrArray) nodes = rith_node_list_all (rith_game_get_root (game));
  GString *words = g_string_new (rith_variant_get_title (rith_game_get_variant (game)));

  g_string_append_printf (words, " %s %s %s %s %s", rith_game_get_player (game, RITH_WHITE),
                          rith_game_get_player (game, RITH_BLACK),
                          rith_game_count_computers (game) > 0 ? _ ("Computer") : "",
                          rith_document_get_name (RITH_DOCUMENT (game)),
                          rith_document_get_description (RITH_DOCUMENT (game)));
  for (guint i = 0; i < nodes->len; i++)
    {
      const RithAnnotation *annotation = rith_node_get_annotation (nodes->pdata[i]);

      if (rith_annotation_has_content (annotation))
        g_string_append_printf (words, " %s %s", annotation->line_note, annotation->note);
    }
  return g_string_free (words, FALSE);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GHashTable *words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const GPtrArray *files = data;

  for (guint i = 0; i < files->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (RithGame) game = rith_game_load (files->pdata[i], NULL);

      if (game != NULL)
        g_hash_table_insert (words, g_file_get_basename (files->pdata[i]), gather_words (game));
    }
  g_task_return_pointer (task, words, (GDestroyNotify) g_hash_table_unref);
}

void
rith_archive_search_prepare_async (RithArchive *archive,
                                   GListModel *games,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (GFileInfo) info = g_list_model_get_item (games, i);

      g_ptr_array_add (files, rith_archive_get_file (archive, g_file_info_get_name (info)));
    }
  g_task_set_task_data (task, files, (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, read_in_thread);
}

GHashTable *
rith_archive_search_prepare_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

gboolean
rith_archive_search_matches (GHashTable *words, GFileInfo *game, const char *query)
{
  const char *text = g_hash_table_lookup (words, g_file_info_get_name (game));

  return text != NULL && g_str_match_string (query, text, TRUE);
}
