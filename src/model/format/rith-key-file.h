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

typedef struct
{
  GKeyFile *file;
  GPtrArray *extras;
} RithFilePart;

/* The same for a set of puzzles or a lesson, which the function above refuses or takes for a game.
 * Returns a RithFilePart for all that comes before the first [Puzzle], and one for each. */
GArray *rith_key_file_parse_puzzles (const char *text, gsize length, GError **error);

/* Whether @text is meant as one of those, even if it has a fault. */
gboolean rith_text_has_puzzles (const char *text, gsize length);

/* A value that is not prose, with plain spaces and dashes; NULL if the key is left out. */
char *rith_key_file_get (GKeyFile *file, const char *group, const char *key);

/* Free text, with its escapes undone. NULL if the key is left out, or has a stray backslash. */
char *rith_key_file_get_text (GKeyFile *file, const char *group, const char *key);

/* The same, but "" if it is left out, and an error for a stray backslash. */
char *rith_key_file_read_text (GKeyFile *file, const char *group, const char *key, GError **error);

/* Writes nothing for a blank @text. */
void rith_key_file_set_text (GKeyFile *file, const char *group, const char *key, const char *text);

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
