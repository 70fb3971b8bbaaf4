/* An earlier game with its thumbnail. The file is read, on a thread, once the row is in sight. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_ARCHIVE_ROW (rith_archive_row_get_type ())
G_DECLARE_FINAL_TYPE (RithArchiveRow, rith_archive_row, RITH, ARCHIVE_ROW, GtkBox)

/* @info has the file's name and time of change. */
void rith_archive_row_set_file (RithArchiveRow *self, GFile *file, GFileInfo *info);

G_END_DECLS
