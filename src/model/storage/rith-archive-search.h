/* Finding earlier games by their players, variant, name and notes. */

#pragma once

#include "model/storage/rith-archive.h"

G_BEGIN_DECLS

/* Reads the files of @games, a list from rith_archive_list(), on a thread. */
void rith_archive_search_prepare_async (RithArchive *archive,
                                        GListModel *games,
                                        GCancellable *cancellable,
                                        GAsyncReadyCallback callback,
                                        gpointer user_data);

/* From each file's name to its words. NULL if it was cancelled. */
GHashTable *rith_archive_search_prepare_finish (GAsyncResult *result);

/* Whether each word of @query starts a word of the game, in any case and with or without accents.
 */
gboolean rith_archive_search_matches (GHashTable *words, GFileInfo *game, const char *query);

G_END_DECLS
