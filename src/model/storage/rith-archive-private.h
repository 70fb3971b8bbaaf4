/* What a RithAutosave asks of its archive. */

#pragma once

#include "model/storage/rith-archive.h"

G_BEGIN_DECLS

/* Makes up the name of a file that nobody else will ever write, and holds it. A blank game is one
 * in which there is nothing to lose. */
char *rith_archive_hold_new_name (RithArchive *self, gboolean blank);
void rith_archive_release (RithArchive *self, const char *name);
gboolean rith_archive_name_is_blank (const char *name);

/* Whether some game of this process is being saved here. */
gboolean rith_archive_is_in_use (RithArchive *self);

/* The name of the file that was written last; NULL if there is none. */
char *rith_archive_find_latest (RithArchive *self);

gboolean rith_archive_write (RithArchive *self, const char *name, RithGame *game, GError **error);

/* Reads a game and renames its file to a new held name. A damaged one is set aside. */
RithGame *rith_archive_claim (RithArchive *self, const char *name, char **new_name, GError **error);

/* Deletes for good a file that holds nothing of its own. */
void rith_archive_drop (RithArchive *self, const char *name);

/* Deletes the files that nobody holds and that add nothing: blank games, and copies of @name. */
void rith_archive_tidy (RithArchive *self, const char *name);

G_END_DECLS
