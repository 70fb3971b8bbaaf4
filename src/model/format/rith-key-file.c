#include "model/format/rith-key-file.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/rith-document.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-options.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct
{
  const char *name;
  const char *const *keys;
} Group;

static const Group groups[] = {
  { RITH_GROUP_HEADER, (const char *const[]){ "version", "kind", "name", "description", NULL } },
  { RITH_GROUP_RULES, (const char *const[]){ "variant", RITH_KEY_VARIANT_NAME, NULL } },
  { RITH_GROUP_POSITION,
    (const char *const[]){ "turn", "white-hand", "black-hand", "1",  "2",  "3",  "4",
                           "5",    "6",          "7",          "8",  "9",  "10", "11",
                           "12",   "13",         "14",         "15", "16", NULL } },
  { RITH_GROUP_GAME, (const char *const[]){ "white", "black", "white-level", "black-level", "date",
                                            "moves", "current", "ended", NULL } },
};

/* The pass that rewrites text for GKeyFile, which minds case and does not mind repeats. */
typedef struct
{
  GString *tidy;
  GHashTable *seen;   /* groups, and keys as "group/key" */
  const Group *group; /* NULL before the first, and in one that is skipped */
  gboolean skipping;
  guint line;
  GError *problem; /* the first; it waits, since a newer version would explain it */
} Tidier;

static const Group *
find_group (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    if (g_ascii_strcasecmp (groups[i].name, name) == 0)
      return &groups[i];
  return NULL;
}

static gboolean
is_extension (const char *name)
{
  return g_ascii_strncasecmp (name, "x-", 2) == 0;
}

static void
complain (Tidier *tidier, const char *text, const char *cause)
{
  g_autofree char *excerpt = NULL;

  if (tidier->problem != NULL)
    return;

  excerpt = rith_excerpt (text);
  if (tidier->group == NULL)
    /* Translators: a line's number, some of its text, and a sentence that says what is wrong. */
    g_set_error (&tidier->problem, RITH_ERROR, RITH_ERROR_INVALID, _ ("Line %u, “%s”: %s"),
                 tidier->line, excerpt, cause);
  else
    /* Translators: the same, after the name of a group of the file. */
    g_set_error (&tidier->problem, RITH_ERROR, RITH_ERROR_INVALID, _ ("[%s], line %u, “%s”: %s"),
                 tidier->group->name, tidier->line, excerpt, cause);
}

static void
open_group (Tidier *tidier, const char *name)
{
  const Group *group = find_group (name);

  tidier->group = NULL;
  tidier->skipping = TRUE;
  if (is_extension (name))
    return;

  if (group == NULL)
    complain (tidier, name, _ ("There is no such group"));
  else if (!g_hash_table_add (tidier->seen, g_strdup (group->name)))
    complain (tidier, name, _ ("This group is repeated"));
  else
    {
      g_string_append_printf (tidier->tidy, "[%s]\n", group->name);
      tidier->group = group;
      tidier->skipping = FALSE;
    }
}

static void
add_key (Tidier *tidier, const char *typed, const char *value)
{
  g_autofree char *key = g_ascii_strdown (typed, -1);
  gboolean is_option =
      g_str_equal (tidier->group->name, RITH_GROUP_RULES) && rith_option_find (key) != NULL;

  if (!is_option && !g_strv_contains (tidier->group->keys, key))
    {
      if (!is_extension (key))
        complain (tidier, typed, _ ("There is no such key"));
    }
  else if (!g_hash_table_add (tidier->seen, g_strconcat (tidier->group->name, "/", key, NULL)))
    complain (tidier, typed, _ ("This key is repeated"));
  else
    g_string_append_printf (tidier->tidy, "%s=%s\n", key, value);
}

static void
tidy_line (Tidier *tidier, char *line)
{
  char *equals = strchr (line, '=');

  if (line[0] == '\0' || line[0] == '#')
    return;

  if (line[0] == '[' && g_str_has_suffix (line, "]"))
    {
      line[strlen (line) - 1] = '\0';
      open_group (tidier, g_strstrip (line + 1));
    }
  else if (tidier->skipping)
    return;
  else if (tidier->group == NULL)
    complain (tidier, line, _ ("This line comes before any group"));
  else if (equals == NULL)
    complain (tidier, line, _ ("This line has no key and “=”; a value must stay on one line"));
  else
    {
      *equals = '\0';
      add_key (tidier, g_strchomp (line), equals + 1);
    }
}

static void
tidy_text (Tidier *tidier, char *text, const char *first_group)
{
  for (char *line = text, *next; line != NULL; line = next)
    {
      next = strpbrk (line, "\r\n");
      if (next != NULL)
        {
          gboolean is_crlf = next[0] == '\r' && next[1] == '\n';

          *next = '\0';
          next += is_crlf ? 2 : 1;
        }

      tidier->line++;
      g_strstrip (line);
      if (first_group != NULL && tidier->group == NULL && !tidier->skipping &&
          g_ascii_isalnum (line[0]))
        open_group (tidier, first_group);
      tidy_line (tidier, line);
    }
}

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

GKeyFile *
rith_key_file_parse (const char *text, gsize length, const char *first_group, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GString) tidy = g_string_new (NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GError) problem = NULL;
  g_autofree char *copy = NULL;
  Tidier tidier = { .tidy = tidy, .seen = seen };

  if (!check_text (text, length, error))
    return NULL;

  copy = g_strndup (text, length);
  tidy_text (&tidier,
             copy + (g_str_has_prefix (copy, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0),
             first_group);
  problem = tidier.problem;

  if (tidy->len == 0)
    {
      g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                           _ ("This is not a Rithmomachia file: it has no [Rithmomachia], [Rules], "
                              "[Position] or [Game] line"));
      return NULL;
    }
  if (!g_key_file_load_from_data (file, tidy->str, tidy->len, G_KEY_FILE_NONE, error) ||
      !check_version (file, error))
    return NULL;
  if (problem != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&problem));
      return NULL;
    }
  return g_steal_pointer (&file);
}

char *
rith_key_file_get (GKeyFile *file, const char *group, const char *key)
{
  return g_key_file_get_value (file, group, key, NULL);
}

char *
rith_key_file_get_text (GKeyFile *file, const char *group, const char *key)
{
  g_autofree char *written = rith_key_file_get (file, group, key);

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
