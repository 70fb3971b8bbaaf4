#include "model/learn/rith-puzzle-set.h"

#include <glib/gi18n-lib.h>

#include "model/format/rith-extras.h"
#include "model/format/rith-file-text.h"
#include "model/rith-property.h"
#include "rules/rith-error.h"
#include "rules/rith-options.h"

struct _RithPuzzleSet
{
  GObject parent_instance;

  char *name;
  char *description;
  GPtrArray *extras;
  GListStore *puzzles;
  gboolean is_lesson;
};

G_DEFINE_FINAL_TYPE (RithPuzzleSet, rith_puzzle_set, G_TYPE_OBJECT)

static void
rith_puzzle_set_finalize (GObject *object)
{
  RithPuzzleSet *self = RITH_PUZZLE_SET (object);

  g_free (self->name);
  g_free (self->description);
  g_clear_pointer (&self->extras, g_ptr_array_unref);
  g_object_unref (self->puzzles);

  G_OBJECT_CLASS (rith_puzzle_set_parent_class)->finalize (object);
}

static void
rith_puzzle_set_class_init (RithPuzzleSetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_puzzle_set_finalize;
}

static void
rith_puzzle_set_init (RithPuzzleSet *self)
{
  self->description = g_strdup ("");
  self->puzzles = g_list_store_new (RITH_TYPE_LESSON);
}

RithPuzzleSet *
rith_puzzle_set_new (const char *name)
{
  RithPuzzleSet *self = g_object_new (RITH_TYPE_PUZZLE_SET, NULL);

  rith_set_text (&self->name, name);
  return self;
}

/* Reading */

/* A longer win is taken on trust, for proving it would hold up the opening of the file. */
static gboolean
check_solution (RithLesson *puzzle, GError **error)
{
  const RithTask *task = rith_lesson_get_task (puzzle);
  g_autoptr (RithTry) trial =
      rith_try_new (rith_lesson_get_rules (puzzle), rith_lesson_get_position (puzzle),
                    rith_lesson_get_solution (puzzle));

  if (!rith_task_check_position (task, trial->rules, trial->before, error))
    return FALSE;
  return (task->type == RITH_TASK_WIN && task->count > 1) || rith_task_is_met (task, trial) ||
         rith_fail (error, RITH_ERROR_INVALID, _ ("The solution does not do the task"));
}

static gboolean
read_puzzle (RithPuzzleSet *self, const RithFilePart *part, GError **error)
{
  g_autoptr (RithLesson) puzzle = NULL;

  if (!self->is_lesson && !g_key_file_has_group (part->file, RITH_GROUP_POSITION))
    return rith_fail (error, RITH_ERROR_INVALID, _ ("No [Position] follows it"));

  puzzle = rith_lesson_read (part, error);
  if (puzzle == NULL || !check_solution (puzzle, error))
    return FALSE;
  g_list_store_append (self->puzzles, puzzle);
  return TRUE;
}

static gboolean
check_head (GKeyFile *file, gboolean has_puzzles, GError **error)
{
  static const char *const kinds[] = { RITH_KIND_PUZZLES, NULL };
  static const char *const groups[] = { RITH_GROUP_RULES, RITH_GROUP_POSITION, RITH_GROUP_GAME,
                                        RITH_GROUP_LESSON };
  int kind = -1;

  if (!rith_key_file_get_word (file, RITH_GROUP_HEADER, "kind", kinds, &kind,
                               has_puzzles ? error : NULL) &&
      has_puzzles)
    return FALSE;
  if (kind < 0 && !has_puzzles)
    return rith_fail (error, RITH_ERROR_INVALID, _ ("This is not a set of puzzles"));

  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    if (g_key_file_has_group (file, groups[i]))
      /* Translators: %s is the name of a group of the file. */
      return rith_fail (error, RITH_ERROR_INVALID,
                        _ ("In a set of puzzles, [%s] cannot come before the first [Puzzle]"),
                        groups[i]);
  return TRUE;
}

static gboolean
read_set (RithPuzzleSet *self, GArray *parts, GError **error)
{
  const RithFilePart *head = &g_array_index (parts, RithFilePart, 0);

  if (!check_head (head->file, parts->len > 1, error))
    return FALSE;

  self->extras = g_ptr_array_ref (head->extras);
  for (guint i = 1; i < parts->len; i++)
    if (!read_puzzle (self, &g_array_index (parts, RithFilePart, i), error))
      {
        /* Translators: this comes before a sentence that says what is wrong. */
        g_prefix_error (error, _ ("Puzzle %u: "), i);
        return FALSE;
      }
  return TRUE;
}

static gboolean
read_header_text (GKeyFile *file, const char *key, char **field, GError **error)
{
  g_autofree char *text = rith_key_file_read_text (file, RITH_GROUP_HEADER, key, error);

  rith_set_text (field, text);
  return text != NULL;
}

RithPuzzleSet *
rith_puzzle_set_new_from_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GArray) parts = rith_key_file_parse_puzzles (text, length, error);
  g_autoptr (RithPuzzleSet) self = rith_puzzle_set_new (NULL);
  const RithFilePart *head;

  if (parts == NULL)
    return NULL;

  head = &g_array_index (parts, RithFilePart, 0);
  self->is_lesson = parts->len == 1 && g_key_file_has_group (head->file, RITH_GROUP_LESSON);
  if (!read_header_text (head->file, "name", &self->name, error) ||
      !read_header_text (head->file, "description", &self->description, error) ||
      !(self->is_lesson ? read_puzzle (self, head, error) : read_set (self, parts, error)))
    return NULL;
  return g_steal_pointer (&self);
}

/* A pipe is left alone, for it can be read only once. */
gboolean
rith_file_has_puzzles (GFile *file)
{
  g_autofree char *text = NULL;
  gsize length;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return FALSE;
  text = rith_file_load_text (file, &length, NULL);
  return text != NULL && rith_text_has_puzzles (text, length);
}

RithPuzzleSet *
rith_puzzle_set_load (GFile *file, GError **error)
{
  gsize length;
  g_autofree char *text = rith_file_load_text (file, &length, error);

  return text != NULL ? rith_puzzle_set_new_from_text (text, length, error) : NULL;
}

/* Writing */

static guint
count (RithPuzzleSet *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->puzzles));
}

char *
rith_puzzle_set_to_text (RithPuzzleSet *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *head = NULL;
  GString *text;

  g_return_val_if_fail (!self->is_lesson, NULL);

  g_key_file_set_integer (file, RITH_GROUP_HEADER, "version", RITH_FORMAT_VERSION);
  g_key_file_set_value (file, RITH_GROUP_HEADER, "kind", RITH_KIND_PUZZLES);
  rith_key_file_set_text (file, RITH_GROUP_HEADER, "name", self->name);
  rith_key_file_set_text (file, RITH_GROUP_HEADER, "description", self->description);
  head = rith_extras_write (self->extras, file);

  text = g_string_new (head);
  for (guint i = 0; i < count (self); i++)
    {
      g_autoptr (RithLesson) puzzle = g_list_model_get_item (G_LIST_MODEL (self->puzzles), i);
      g_autofree char *part = rith_lesson_write (puzzle);

      g_string_append_printf (text, "\n%s", part);
    }
  return g_string_free (text, FALSE);
}

static gboolean
check_changeable (RithPuzzleSet *self, GError **error)
{
  return !self->is_lesson ||
         rith_fail (error, RITH_ERROR_INVALID, _ ("This is not a set of puzzles"));
}

gboolean
rith_puzzle_set_save (RithPuzzleSet *self, GFile *file, GError **error)
{
  g_autofree char *text = NULL;

  if (!check_changeable (self, error))
    return FALSE;
  text = rith_puzzle_set_to_text (self);
  return rith_file_save_text (file, text, error);
}

/* What it holds */

const char *
rith_puzzle_set_get_title (RithPuzzleSet *self)
{
  return self->name[0] != '\0' ? self->name : _ ("Puzzles");
}

const char *
rith_puzzle_set_get_description (RithPuzzleSet *self)
{
  return self->description;
}

GListModel *
rith_puzzle_set_get_puzzles (RithPuzzleSet *self)
{
  return G_LIST_MODEL (self->puzzles);
}

gboolean
rith_puzzle_set_is_lesson (RithPuzzleSet *self)
{
  return self->is_lesson;
}

static gboolean
asks_the_same (gconstpointer one, gconstpointer other)
{
  RithLesson *a = (RithLesson *) one;
  RithLesson *b = (RithLesson *) other;

  return g_str_equal (rith_lesson_get_id (a), rith_lesson_get_id (b)) &&
         rith_rules_equal (rith_lesson_get_rules (a), rith_lesson_get_rules (b));
}

gboolean
rith_puzzle_set_add (RithPuzzleSet *self, RithLesson *puzzle, GError **error)
{
  guint index;

  if (!check_changeable (self, error))
    return FALSE;

  if (g_list_store_find_with_equal_func (self->puzzles, puzzle, asks_the_same, &index))
    g_list_store_splice (self->puzzles, index, 1, (gpointer[]){ puzzle }, 1);
  else if (count (self) < RITH_MAX_PUZZLES)
    g_list_store_append (self->puzzles, puzzle);
  else
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A set has at most %d puzzles"),
                      RITH_MAX_PUZZLES);
  return TRUE;
}

static gboolean
reads_the_same (gconstpointer one, gconstpointer other)
{
  g_autofree char *a = rith_lesson_write ((RithLesson *) one);
  g_autofree char *b = rith_lesson_write ((RithLesson *) other);

  return g_str_equal (a, b);
}

void
rith_puzzle_set_remove (RithPuzzleSet *self, RithLesson *puzzle)
{
  guint index;

  if (g_list_store_find_with_equal_func (self->puzzles, puzzle, reads_the_same, &index))
    g_list_store_remove (self->puzzles, index);
}
