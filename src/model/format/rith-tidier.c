#include "model/format/rith-tidier.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/format/rith-extras.h"
#include "model/format/rith-groups.h"
#include "model/format/rith-note-text.h"
#include "rules/rith-error.h"
#include "rules/rith-options.h"
#include "rules/rith-typed.h"

/* `rithmo show` prints it. It follows from the rest, so nothing reads or saves it. */
#define GROUP_STATUS "Status"

typedef struct
{
  const char *name;
  const char *const *keys;
} Group;

#define TASK_KEYS                                                                                  \
  "chapter", "grade", "goal", "by", "kind", "count", "square", "solution", "task", "hint", "done"

static const Group lesson_group = { RITH_GROUP_LESSON, (const char *const[]){ TASK_KEYS, NULL } };

static const Group groups[] = {
  { RITH_GROUP_HEADER, (const char *const[]){ "version", "kind", "name", "description", NULL } },
  { RITH_GROUP_RULES, (const char *const[]){ "variant", RITH_KEY_VARIANT_NAME, NULL } },
  { RITH_GROUP_POSITION,
    (const char *const[]){ "turn", "files", "ranks", "white-hand", "black-hand", "1", "2",  "3",
                           "4",    "5",     "6",     "7",          "8",          "9", "10", "11",
                           "12",   "13",    "14",    "15",         "16",         NULL } },
  { RITH_GROUP_GAME,
    (const char *const[]){ "white", "black", "white-level", "black-level", "date", "moves",
                           "current", "ended", "time-control", "time-used", "white-wins",
                           "black-wins", "draws", NULL } },
  { RITH_GROUP_PUZZLE, (const char *const[]){ "name", "description", TASK_KEYS, NULL } },
  { GROUP_STATUS, (const char *const[]){ "result", "reason", NULL } },
};

typedef enum
{
  STATE_ABOVE_GROUPS,
  STATE_IN_GROUP,
  STATE_IN_MOVES, /* which the next line may go on with */
  STATE_IN_NOTE,  /* which the next line goes on with, whatever it looks like */
  STATE_IN_OTHER_GROUP,
} State;

typedef struct
{
  RithTidied out;
  RithTidiedPuzzle part; /* where lines go now; borrowed from the above */
  const char *first_group;
  gboolean knows_lessons;
  gboolean is_bare_list; /* of moves, with no group */
  GHashTable *seen;      /* groups, and keys as "group/key" */
  GString *comments;     /* since the last line that was not one */
  State state;
  const Group *group; /* NULL outside the known ones */
  guint line;
} Tidier;

static const Group *
find_group (const Tidier *tidier, const char *name)
{
  if (tidier->knows_lessons && g_ascii_strcasecmp (lesson_group.name, name) == 0)
    return &lesson_group;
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

  if (tidier->out.problem != NULL)
    return;

  excerpt = rith_excerpt (text);
  if (tidier->group == NULL)
    /* Translators: a line's number, some of its text, and a sentence that says what is wrong. */
    g_set_error (&tidier->out.problem, RITH_ERROR, RITH_ERROR_INVALID, _ ("Line %u, “%s”: %s"),
                 tidier->line, excerpt, cause);
  else
    /* Translators: the same, after the name of a group of the file. */
    g_set_error (&tidier->out.problem, RITH_ERROR, RITH_ERROR_INVALID,
                 _ ("[%s], line %u, “%s”: %s"), tidier->group->name, tidier->line, excerpt, cause);
}

/* Whether something in @plain has the shape of a move, legal or not. */
static gboolean
mentions_move (const char *plain)
{
  static GRegex *move;

  if (g_once_init_enter (&move))
    g_once_init_leave (&move, g_regex_new ("\\b[a-z]\\d\\d?( *+[-x]++ *+)?[a-z]\\d|"
                                           "\\d[a-z]?\\*?@[a-z]\\d",
                                           G_REGEX_CASELESS, 0, NULL));
  return g_regex_match (move, plain, 0, NULL);
}

static gboolean
has_word (const char *plain)
{
  for (; *plain != '\0' && *plain != '{'; plain++)
    if (g_ascii_isalpha (plain[0]) && g_ascii_isalpha (plain[1]) && plain[0] != 'x')
      return TRUE;
  return FALSE;
}

/* Whether one word and “=” start @plain. Among moves, a word with a digit is a pyramid's move. */
static gboolean
has_key (const char *plain, gboolean among_moves)
{
  const char *at = plain;

  if (is_extension (plain))
    return strchr (plain, '=') != NULL;
  while (g_ascii_isalpha (*at) || *at == '-' || *at == '_' ||
         (g_ascii_isdigit (*at) && !among_moves))
    at++;
  return at > plain && at[strspn (at, " ")] == '=';
}

/* Keeps the comments that are waiting, and @line unless it is NULL, for a place in @group. */
static void
keep (Tidier *tidier, const Group *group, const char *key, const char *line)
{
  const char *name = group != NULL ? group->name : NULL;

  if (line != NULL)
    g_string_append_printf (tidier->comments, "%s\n", line);
  rith_extras_add (tidier->part.extras,
                   g_strcmp0 (name, GROUP_STATUS) == 0 ? RITH_GROUP_HEADER : name, key,
                   tidier->comments->str);
  g_string_truncate (tidier->comments, 0);
}

static void
start_puzzle (Tidier *tidier)
{
  if (tidier->out.puzzles->len == RITH_MAX_PUZZLES)
    {
      if (tidier->out.problem == NULL)
        g_set_error (&tidier->out.problem, RITH_ERROR, RITH_ERROR_LIMIT,
                     _ ("A set has at most %d puzzles"), RITH_MAX_PUZZLES);
      return;
    }
  tidier->part = (RithTidiedPuzzle){ g_string_new (NULL), rith_extras_new () };
  g_array_append_val (tidier->out.puzzles, tidier->part);
  g_hash_table_remove_all (tidier->seen);
}

static gboolean
fits_in_puzzle (const Group *group)
{
  static const char *const names[] = { RITH_GROUP_PUZZLE, RITH_GROUP_RULES, RITH_GROUP_POSITION,
                                       GROUP_STATUS, NULL };

  return g_strv_contains (names, group->name);
}

static void
open_group (Tidier *tidier, const char *name)
{
  const Group *group = find_group (tidier, name);

  if (tidier->state == STATE_ABOVE_GROUPS)
    keep (tidier, NULL, RITH_EXTRAS_BEFORE, NULL);
  tidier->group = NULL;
  tidier->state = STATE_IN_OTHER_GROUP;

  if (group != NULL && g_str_equal (group->name, RITH_GROUP_PUZZLE))
    start_puzzle (tidier);

  if (group == NULL && is_extension (name))
    {
      g_string_append_printf (g_string_prepend_c (tidier->comments, '\n'), "[%s]\n", name);
      keep (tidier, NULL, RITH_EXTRAS_AFTER, NULL);
    }
  else if (group == NULL)
    complain (tidier, name, _ ("There is no such group"));
  else if (tidier->out.puzzles->len > 0 && !fits_in_puzzle (group))
    complain (tidier, name, _ ("A puzzle has only [Rules] and [Position] after it"));
  else if (!g_hash_table_add (tidier->seen, g_strdup (group->name)))
    complain (tidier, name, _ ("This group is repeated"));
  else
    {
      keep (tidier, group, RITH_EXTRAS_BEFORE, NULL);
      g_string_append_printf (tidier->part.text, "[%s]\n", group->name);
      tidier->group = group;
      tidier->state = STATE_IN_GROUP;
    }
}

/* Sets the state for the line that follows some @moves. */
static void
follow_moves (Tidier *tidier, const char *moves)
{
  const char *note = tidier->state == STATE_IN_NOTE ? moves : strchr (moves, '{');

  while (note != NULL && *(moves = rith_note_find_end (note)) != '\0')
    note = strchr (moves, '{');
  tidier->state = note != NULL ? STATE_IN_NOTE : STATE_IN_MOVES;
}

static void
add_moves (Tidier *tidier, const char *line)
{
  GString *text = tidier->part.text;

  g_string_append_printf (g_string_truncate (text, text->len - 1), " %s\n", line);
  follow_moves (tidier, line);
}

static void
add_key (Tidier *tidier, const char *line)
{
  const char *equals = strchr (line, '=');
  g_autofree char *typed = rith_typed_to_plain (line, equals - line);
  g_autofree char *key = g_ascii_strdown (typed, -1);
  g_autofree char *value = rith_typed_trim (g_strdup (equals + 1));
  gboolean is_known =
      g_strv_contains (tidier->group->keys, key) ||
      (g_str_equal (tidier->group->name, RITH_GROUP_RULES) && rith_option_find (key) != NULL);

  tidier->state = STATE_IN_GROUP;
  if (!is_known && is_extension (key))
    keep (tidier, tidier->group, RITH_EXTRAS_AFTER, line);
  else if (!is_known)
    complain (tidier, typed, _ ("There is no such key"));
  else if (!g_hash_table_add (tidier->seen, g_strconcat (tidier->group->name, "/", key, NULL)))
    complain (tidier, typed, _ ("This key is repeated"));
  else
    {
      keep (tidier, tidier->group, key, NULL);
      g_string_append_printf (tidier->part.text, "%s=%s\n", key, value);
      if (g_str_equal (key, "moves"))
        follow_moves (tidier, value);
    }
}

static void
add_line_above_groups (Tidier *tidier, const char *line, const char *plain)
{
  if (tidier->is_bare_list && !has_key (plain, TRUE) && (plain[0] == '{' || mentions_move (plain)))
    {
      open_group (tidier, RITH_GROUP_GAME);
      add_key (tidier, "moves=");
      add_moves (tidier, line);
    }
  else if (tidier->first_group != NULL && has_key (plain, FALSE))
    {
      open_group (tidier, tidier->first_group);
      add_key (tidier, line);
    }
  else if (has_key (plain, FALSE) || (!has_word (plain) && mentions_move (plain)))
    complain (tidier, line, _ ("This line comes before any group"));
  else if (tidier->out.title == NULL)
    tidier->out.title = g_strdup (line);
  else
    g_string_append_printf (tidier->comments, "# %s\n", line);
}

static void
add_line (Tidier *tidier, const char *line)
{
  g_autofree char *plain = rith_typed_to_plain (line, -1);

  if (line[0] == '#')
    g_string_append_printf (tidier->comments, "%s\n", line);
  else if (plain[0] == '[' && g_str_has_suffix (plain, "]"))
    {
      plain[strlen (plain) - 1] = '\0';
      open_group (tidier, g_strstrip (plain + 1));
    }
  else if (tidier->state == STATE_ABOVE_GROUPS)
    add_line_above_groups (tidier, line, plain);
  else if (tidier->state == STATE_IN_OTHER_GROUP)
    keep (tidier, NULL, RITH_EXTRAS_AFTER, line);
  else if (tidier->state == STATE_IN_MOVES && !has_key (plain, TRUE))
    add_moves (tidier, line);
  else if (strchr (line, '=') == NULL)
    complain (tidier, line, _ ("This line has no key and “=”; a value must stay on one line"));
  else
    add_key (tidier, line);
}

/* Ends @line where it breaks, and returns the next one or NULL. */
static char *
cut_line (char *line)
{
  char *end = strpbrk (line, "\r\n");
  char *next;

  if (end == NULL)
    return NULL;
  next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);
  *end = '\0';
  return next;
}

static void
clear_puzzle (gpointer data)
{
  RithTidiedPuzzle *puzzle = data;

  g_string_free (puzzle->text, TRUE);
  g_ptr_array_unref (puzzle->extras);
}

/* @tidier has only its options set. */
static RithTidied
tidy (const char *text, gsize length, Tidier tidier)
{
  g_autofree char *copy = g_strndup (text, length);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) comments = g_string_new (NULL);

  tidier.seen = seen;
  tidier.comments = comments;
  tidier.part = (RithTidiedPuzzle){ g_string_new (NULL), rith_extras_new () };
  tidier.out = (RithTidied){ .text = tidier.part.text,
                             .extras = tidier.part.extras,
                             .puzzles = g_array_new (FALSE, FALSE, sizeof (RithTidiedPuzzle)) };
  g_array_set_clear_func (tidier.out.puzzles, clear_puzzle);

  for (char *line = copy, *next; line != NULL; line = next)
    {
      next = cut_line (line);
      tidier.line++;
      if (rith_typed_trim (line)[0] == '\0')
        continue;
      if (tidier.state == STATE_IN_NOTE)
        add_moves (&tidier, line);
      else
        add_line (&tidier, line);
    }
  keep (&tidier, NULL, RITH_EXTRAS_AFTER, NULL);
  return tidier.out;
}

RithTidied
rith_tidy (const char *text, gsize length, const char *first_group)
{
  RithTidied tidied = tidy (text, length, (Tidier){ .first_group = first_group });
  g_autofree char *plain = tidied.text->len == 0 && tidied.puzzles->len == 0
                               ? rith_typed_to_plain (text, (gssize) length)
                               : NULL;

  if (plain == NULL || !mentions_move (plain))
    return tidied;
  rith_tidied_clear (&tidied);
  return tidy (text, length, (Tidier){ .first_group = first_group, .is_bare_list = TRUE });
}

RithTidied
rith_tidy_puzzles (const char *text, gsize length)
{
  return tidy (text, length, (Tidier){ .knows_lessons = TRUE });
}

void
rith_tidied_clear (RithTidied *tidied)
{
  if (tidied->text != NULL)
    g_string_free (g_steal_pointer (&tidied->text), TRUE);
  g_clear_pointer (&tidied->title, g_free);
  g_clear_pointer (&tidied->extras, g_ptr_array_unref);
  g_clear_pointer (&tidied->puzzles, g_array_unref);
  g_clear_error (&tidied->problem);
}
