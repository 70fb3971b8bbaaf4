#include "model/format/rith-key-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/format/rith-extras.h"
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

  if (length > RITH_MAX_FILE_SIZE)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("The file is larger than %d MiB"),
                      RITH_MAX_FILE_SIZE >> 20);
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

GKeyFile *
rith_key_file_parse (
    const char *text, gsize length, const char *first_group, GPtrArray **extras, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (RithTidied) tidied = { NULL };

  if (!check_text (text, length, error))
    return NULL;

  tidied = rith_tidy (text, length, first_group);
  if (tidied.text->len == 0)
    {
      g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                           _ ("This is not a Rithmomachia file: it has no [Rithmomachia], [Rules], "
                              "[Position] or [Game] line"));
      return NULL;
    }
  if (!g_key_file_load_from_data (file, tidied.text->str, tidied.text->len, G_KEY_FILE_NONE,
                                  error) ||
      !check_version (file, error))
    return NULL;
  if (tidied.problem != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&tidied.problem));
      return NULL;
    }

  if (tidied.title != NULL)
    place_title (file, &tidied);
  if (extras != NULL)
    *extras = g_steal_pointer (&tidied.extras);
  return g_steal_pointer (&file);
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
