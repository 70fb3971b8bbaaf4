#include "model/format/rith-key-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/format/rith-extras.h"
#include "model/format/rith-file-text.h"
#include "model/format/rith-tidier.h"
#include "model/rith-document.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-typed.h"

static gboolean
check_text (const char *text, gsize length, GError **error)
{
  const char *bad;
  guint line = 1;

  if (!rith_file_check_length (length, error))
    return FALSE;
  if (g_utf8_validate_len (text, length, &bad))
    return TRUE;

  for (; text < bad; text++)
    line += *text == '\n';
  return rith_fail (error, RITH_ERROR_INVALID,
                    _ ("Line %u is not UTF-8 text; save the file with that encoding"), line);
}

static gboolean
check_version (GKeyFile *file, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, RITH_GROUP_HEADER, "version");
  int version = RITH_FORMAT_VERSION;

  if (text != NULL && !rith_number_parse (text, 1, G_MAXINT, &version, error))
    return rith_key_file_blame (error, RITH_GROUP_HEADER, "version");
  if (version > RITH_FORMAT_VERSION)
    return rith_fail (
        error, RITH_ERROR_VERSION,
        _ ("The file is of format version %d, and this program reads up to version %d"), version,
        RITH_FORMAT_VERSION);
  return TRUE;
}

/* The title is the name, or else a comment like the rest of the prose. */
static void
place_title (GKeyFile *file, const RithTidied *tidied)
{
  g_autofree char *name = rith_key_file_get (file, RITH_GROUP_HEADER, "name");

  if (name == NULL || name[0] == '\0')
    g_key_file_set_string (file, RITH_GROUP_HEADER, "name", tidied->title);
  else
    {
      g_autofree char *comment = g_strconcat ("# ", tidied->title, "\n", NULL);

      rith_extras_add_first (tidied->extras, comment);
    }
}

static GKeyFile *
load (const GString *text, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_data (file, text->str, text->len, G_KEY_FILE_NONE, error))
    return NULL;
  return g_steal_pointer (&file);
}

/* What comes before any puzzle, unless the whole text has a fault. */
static GKeyFile *
load_head (RithTidied *tidied, GError **error)
{
  g_autoptr (GKeyFile) file = NULL;

  if (tidied->text->len == 0 && tidied->puzzles->len == 0)
    {
      g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                           _ ("This is not a Rithmomachia file: it has no [Rithmomachia], [Rules], "
                              "[Position] or [Game] line"));
      return NULL;
    }
  file = load (tidied->text, error);
  if (file == NULL || !check_version (file, error))
    return NULL;
  if (tidied->problem != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&tidied->problem));
      return NULL;
    }

  if (tidied->title != NULL)
    place_title (file, tidied);
  return g_steal_pointer (&file);
}

static gboolean
is_of_kind (GKeyFile *file, const char *kind)
{
  g_autofree char *text = rith_key_file_get (file, RITH_GROUP_HEADER, "kind");

  return text != NULL && g_ascii_strcasecmp (text, kind) == 0;
}

GKeyFile *
rith_key_file_parse (
    const char *text, gsize length, const char *first_group, GPtrArray **extras, GError **error)
{
  g_autoptr (GKeyFile) file = NULL;
  g_auto (RithTidied) tidied = { NULL };

  if (!check_text (text, length, error))
    return NULL;

  tidied = rith_tidy (text, length, first_group);
  file = load_head (&tidied, error);
  if (file == NULL)
    return NULL;
  if (tidied.puzzles->len > 0 || is_of_kind (file, RITH_KIND_PUZZLES))
    {
      g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                           _ ("This is a set of puzzles, not a game, a variant or a layout"));
      return NULL;
    }

  if (extras != NULL)
    *extras = g_steal_pointer (&tidied.extras);
  return g_steal_pointer (&file);
}

static void
clear_part (gpointer data)
{
  RithFilePart *part = data;

  g_key_file_unref (part->file);
  g_ptr_array_unref (part->extras);
}

/* Takes @file. FALSE if that is NULL. */
static gboolean
add_part (GArray *parts, GKeyFile *file, GPtrArray *extras)
{
  if (file != NULL)
    g_array_append_vals (parts, &(RithFilePart){ file, g_ptr_array_ref (extras) }, 1);
  return file != NULL;
}

GArray *
rith_key_file_parse_puzzles (const char *text, gsize length, GError **error)
{
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (RithFilePart));
  g_auto (RithTidied) tidied = { NULL };

  if (!check_text (text, length, error))
    return NULL;

  g_array_set_clear_func (parts, clear_part);
  tidied = rith_tidy_puzzles (text, length);
  if (!add_part (parts, load_head (&tidied, error), tidied.extras))
    return NULL;
  for (guint i = 0; i < tidied.puzzles->len; i++)
    {
      const RithTidiedPuzzle *puzzle = &g_array_index (tidied.puzzles, RithTidiedPuzzle, i);

      if (!add_part (parts, load (puzzle->text, error), puzzle->extras))
        return NULL;
    }
  return g_steal_pointer (&parts);
}

/* A game that was played from a lesson's position, and saved, still has that lesson's group. */
static gboolean
is_saved_game (GKeyFile *file)
{
  g_autofree char *moves = rith_key_file_get (file, RITH_GROUP_GAME, "moves");

  return is_of_kind (file, "game") && moves != NULL && moves[0] != '\0';
}

gboolean
rith_text_has_puzzles (const char *text, gsize length)
{
  g_autoptr (GKeyFile) file = NULL;
  g_auto (RithTidied) tidied = { NULL };

  if (!check_text (text, length, NULL))
    return FALSE;

  tidied = rith_tidy_puzzles (text, length);
  file = load (tidied.text, NULL);
  return tidied.puzzles->len > 0 ||
         (file != NULL &&
          (is_of_kind (file, RITH_KIND_PUZZLES) ||
           (g_key_file_has_group (file, RITH_GROUP_LESSON) && !is_saved_game (file))));
}

char *
rith_key_file_get (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *written = g_key_file_get_value (file, group, key, NULL);

  return written != NULL ? rith_typed_to_plain (written, -1) : NULL;
}

char *
rith_key_file_get_text (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *written = g_key_file_get_value (file, group, key, NULL);

  if (written == NULL)
    return NULL;

  /* GLib 2.74 prints a warning if it meets two bad escapes in one value. */
  for (const char *at = strchr (written, '\\'); at != NULL; at = strchr (at + 2, '\\'))
    if (at[1] == '\0' || strchr ("sntr\\", at[1]) == NULL)
      return NULL;
  return g_key_file_get_string (file, group, key, NULL);
}

char *
rith_key_file_read_text (GKeyFile *file, const char *group, const char *key, GError **error)
{
  char *text = g_key_file_has_key (file, group, key, NULL)
                   ? rith_key_file_get_text (file, group, key)
                   : g_strdup ("");

  if (text == NULL)
    {
      g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                           _ ("A backslash must be written twice"));
      rith_key_file_blame (error, group, key);
    }
  return text;
}

/* The reader strips each line, so space at the end of a text is not worth writing. */
void
rith_key_file_set_text (GKeyFile *file, const char *group, const char *key, const char *text)
{
  g_autofree char *stripped = rith_typed_trim (g_strdup (text));

  if (stripped[0] != '\0')
    g_key_file_set_string (file, group, key, stripped);
}

gboolean
rith_key_file_get_word (GKeyFile *file,
                        const char *group,
                        const char *key,
                        const char *const *words,
                        int *index,
                        GError **error)
{
  g_autofree char *text = rith_key_file_get (file, group, key);
  g_autofree char *excerpt = NULL;
  g_autofree char *known = NULL;

  if (text == NULL)
    return TRUE;

  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], text) == 0)
      {
        *index = i;
        return TRUE;
      }

  excerpt = rith_excerpt (text);
  known = g_strjoinv (", ", (char **) words);
  g_set_error (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("“%s” is not one of: %s"), excerpt, known);
  return rith_key_file_blame (error, group, key);
}

gboolean
rith_key_file_get_number (
    GKeyFile *file, const char *group, const char *key, int most, int *number, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, group, key);

  return text == NULL || rith_number_parse (text, 0, most, number, error) ||
         rith_key_file_blame (error, group, key);
}

gboolean
rith_key_file_blame (GError **error, const char *group, const char *key)
{
  g_prefix_error (error, "[%s] %s: ", group, key);
  return FALSE;
}
