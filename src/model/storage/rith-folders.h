/* The folders in which the program keeps the user's variants, layouts and games. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define RITH_FILE_SUFFIX ".rith"

/* A folder of the user's data, which need not exist yet. */
GFile *rith_folder_for (const char *name);

/* Makes the folder and its parents, unless it is there. */
gboolean rith_folder_ensure (GFile *folder, GError **error);

/* A GFileInfo, with name, size and time of change, for each .rith file. None if it cannot be
 * listed. */
GPtrArray *rith_folder_list (GFile *folder);

/* Moves a file to the desktop's trash. One that is gone already is no error. */
gboolean rith_file_trash (GFile *file, GError **error);

/* A name that any file system takes, as near to @title as can be, with no suffix. */
char *rith_file_stem_for (const char *title);

/* @file itself if it has one of @suffixes, such as "png svg", and else with the first added. */
GFile *rith_file_with_suffix (GFile *file, const char *suffixes);

/* A .rith file in @folder that does not exist yet, named after @title. */
GFile *rith_folder_find_unused (GFile *folder, const char *title);

G_END_DECLS
