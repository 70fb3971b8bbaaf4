/* The key file under a `.rith` file: its groups and keys, in whatever case they were typed. */

#pragma once

#include <glib.h>

#include "model/format/rith-groups.h"

G_BEGIN_DECLS

/* Refuses text that is too long, too new or not ours, and unknown or repeated groups and keys.
 * Keys before any group belong to @first_group, or are refused if that is NULL. @extras, unless it
 * is NULL, gets what rith-extras.h describes. */
GKeyFile *rith_key_file_parse (
    const char *text, gsize length, const char *first_group, GPtrArray **extras, GError **error);

/* A value that is not prose, with plain spaces and dashes; NULL if the key is left out. */
char *rith_key_file_get (GKeyFile *file, const char *group, const char *key);

/* Free text, with its escapes undone. NULL if the key is left out, or has a stray backslash. */
char *rith_key_file_get_text (GKeyFile *file, const char *group, const char *key);

/* Reads a key, if it is there, as one of some @words ended by NULL, or as a number. */
gboolean rith_key_file_get_word (GKeyFile *file,
                                 const char *group,
                                 const char *key,
                                 const char *const *words,
                                 int *index,
                                 GError **error);
gboolean rith_key_file_get_number (
    GKeyFile *file, const char *group, const char *key, int most, int *number, GError **error);

/* Puts the place before the cause in @error, and returns FALSE. */
gboolean rith_key_file_blame (GError **error, const char *group, const char *key);

G_END_DECLS
