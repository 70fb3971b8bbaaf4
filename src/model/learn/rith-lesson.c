/**
 * RithLesson:
 *
 * A position with a task to do in it: a lesson, or a puzzle, which has a grade. It is read from a
 * `.rith` file with an `[X-Lesson]` group, or from a `[Puzzle]` of a set: see docs/user/format.md.
 */

#include "model/learn/rith-lesson.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#include "lessons-resources.h"
#include "model/format/rith-extras.h"
#include "model/format/rith-position-text.h"
#include "model/format/rith-reader.h"
#include "model/format/rith-writer.h"
#include "model/rith-property.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "teach/rith-differences.h"
#include "text/rith-goal.h"

#define N_TEXTS (RITH_LESSON_TEXT_DONE + 1)

struct _RithLesson
{
  GObject parent_instance;

  char *id;
  char *texts[N_TEXTS];
  guint grade;
  RithGame *game;
  RithTask task;
  RithMove solution;
  GPtrArray *extras;
};

static const char *const text_keys[N_TEXTS] = { "name", "description", "chapter",
                                                "task", "hint",        "done" };
static const char *const type_keys[] = RITH_TASK_KEYS;
static const char *const capture_keys[] = RITH_CAPTURE_KEYS;
static const char *const kind_keys[] = RITH_KIND_KEYS;

G_DEFINE_FINAL_TYPE (RithLesson, rith_lesson, G_TYPE_OBJECT)

static void
rith_lesson_finalize (GObject *object)
{
  RithLesson *self = RITH_LESSON (object);

  g_free (self->id);
  for (guint i = 0; i < N_TEXTS; i++)
    g_free (self->texts[i]);
  g_clear_object (&self->game);
  g_clear_pointer (&self->extras, g_ptr_array_unref);

  G_OBJECT_CLASS (rith_lesson_parent_class)->finalize (object);
}

static void
rith_lesson_class_init (RithLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_lesson_finalize;
}

static void
rith_lesson_init (RithLesson *self)
{
  for (guint i = 0; i < N_TEXTS; i++)
    self->texts[i] = g_strdup ("");
}

/* Writing */

static void
write_task (GKeyFile *file, const RithTask *task)
{
  g_key_file_set_value (file, RITH_GROUP_PUZZLE, "goal", type_keys[task->type]);
  if (task->capture != RITH_ANY_CAPTURE)
    g_key_file_set_value (file, RITH_GROUP_PUZZLE, "by", capture_keys[task->capture]);
  if (task->count > 1)
    g_key_file_set_uint64 (file, RITH_GROUP_PUZZLE, "count", task->count);
  if (task->square != RITH_NO_SQUARE)
    g_key_file_set_value (file, RITH_GROUP_PUZZLE, "square", rith_square_name (task->square));
  if (task->kind != 0)
    g_key_file_set_value (file, RITH_GROUP_PUZZLE, "kind",
                          kind_keys[g_bit_nth_lsf (task->kind, -1)]);
}

char *
rith_lesson_write (RithLesson *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *solution = rith_move_to_string (&self->solution);

  for (guint i = 0; i < N_TEXTS; i++)
    rith_key_file_set_text (file, RITH_GROUP_PUZZLE, text_keys[i], self->texts[i]);
  if (self->grade > 0)
    g_key_file_set_uint64 (file, RITH_GROUP_PUZZLE, "grade", self->grade);
  write_task (file, &self->task);
  g_key_file_set_value (file, RITH_GROUP_PUZZLE, "solution", solution);
  rith_write_setup (file, rith_game_get_variant (self->game), rith_lesson_get_position (self));
  return rith_extras_write (self->extras, file);
}

/* From the task and the position, so that progress outlasts new wording and a new place. */
static char *
derive_id (RithLesson *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;
  g_autofree char *sum = NULL;

  write_task (file, &self->task);
  rith_write_position (file, rith_lesson_get_position (self), TRUE);
  text = g_key_file_to_data (file, NULL, NULL);
  sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  return g_strdup_printf ("own-%.16s", sum);
}

RithLesson *
rith_lesson_new (RithVariant *variant,
                 const RithPosition *position,
                 const RithTask *task,
                 const RithMove *solution)
{
  g_autoptr (RithLayout) layout = rith_layout_new (NULL, position, TRUE);
  RithLesson *self = g_object_new (RITH_TYPE_LESSON, NULL);

  self->game = rith_game_new (variant, layout);
  self->task = *task;
  self->solution = *solution;
  self->id = derive_id (self);
  return self;
}

/* Reading */

static gboolean
read_texts (RithLesson *self, GKeyFile *file, const char *group, GError **error)
{
  gboolean is_whole_file = g_str_equal (group, RITH_GROUP_LESSON);

  for (guint i = 0; i < N_TEXTS; i++)
    {
      const char *place =
          is_whole_file && i <= RITH_LESSON_TEXT_DESCRIPTION ? RITH_GROUP_HEADER : group;
      g_autofree char *text = rith_key_file_read_text (file, place, text_keys[i], error);

      if (text == NULL)
        return FALSE;
      if (g_utf8_strlen (text, -1) > RITH_MAX_LESSON_TEXT)
        {
          g_set_error (error, RITH_ERROR, RITH_ERROR_LIMIT,
                       _ ("The text has more than %d characters"), RITH_MAX_LESSON_TEXT);
          return rith_key_file_blame (error, place, text_keys[i]);
        }
      rith_lesson_set_text (self, i, text);
    }
  return TRUE;
}

static gboolean
read_square (RithLesson *self, GKeyFile *file, const char *group, GError **error)
{
  g_autofree char *name = rith_key_file_get (file, group, "square");
  RithSquare square = name != NULL ? rith_square_parse (name) : RITH_NO_SQUARE;

  self->task.square = square;
  if (name == NULL ? self->task.type != RITH_TASK_REACH
                   : rith_size_has (rith_lesson_get_position (self)->size, square))
    return TRUE;

  g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("Name a square, such as “c4”"));
  return rith_key_file_blame (error, group, "square");
}

static gboolean
read_task (RithLesson *self, GKeyFile *file, const char *group, GError **error)
{
  int type = RITH_TASK_WIN;
  int capture = RITH_ANY_CAPTURE;
  int kind = -1;
  int count = 1;
  int grade = 0;

  if (!rith_key_file_get_word (file, group, "goal", type_keys, &type, error) ||
      !rith_key_file_get_word (file, group, "by", capture_keys, &capture, error) ||
      !rith_key_file_get_word (file, group, "kind", kind_keys, &kind, error) ||
      !rith_key_file_get_number (file, group, "count", RITH_MAX_TASK_MOVES, &count, error) ||
      !rith_key_file_get_number (file, group, "grade", RITH_MAX_GRADE, &grade, error))
    return FALSE;

  self->grade = (guint) grade;
  self->task = (RithTask){ .type = (RithTaskType) type,
                           .capture = (guint) capture,
                           .count = (guint) MAX (count, 1),
                           .kind = kind < 0 ? 0 : 1U << kind };
  return read_square (self, file, group, error);
}

static gboolean
read_solution (RithLesson *self, GKeyFile *file, const char *group, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, group, "solution");

  if (text == NULL)
    g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                         _ ("Give a right first move, such as “c4-c5”"));
  else if (rith_move_parse (text, rith_lesson_get_rules (self), rith_lesson_get_position (self),
                            &self->solution, error))
    return TRUE;
  return rith_key_file_blame (error, group, "solution");
}

RithLesson *
rith_lesson_read (const RithFilePart *part, GError **error)
{
  g_autoptr (RithLesson) self = g_object_new (RITH_TYPE_LESSON, NULL);
  const char *group =
      g_key_file_has_group (part->file, RITH_GROUP_PUZZLE) ? RITH_GROUP_PUZZLE : RITH_GROUP_LESSON;

  self->game = rith_read_game (part->file, error);
  if (self->game == NULL || !read_texts (self, part->file, group, error) ||
      !read_task (self, part->file, group, error) ||
      !read_solution (self, part->file, group, error))
    return NULL;

  self->id = derive_id (self);
  self->extras = g_ptr_array_ref (part->extras);
  return g_steal_pointer (&self);
}

/**
 * rith_lesson_new_from_text:
 * @id: what progress is kept under
 * @text: the contents of a `.rith` file with an `[X-Lesson]` group
 *
 * Returns: (transfer full): the lesson, with its texts translated
 */
RithLesson *
rith_lesson_new_from_text (const char *id, const char *text, GError **error)
{
  g_autoptr (GArray) parts = NULL;
  RithLesson *self;

  g_return_val_if_fail (id != NULL && text != NULL, NULL);

  parts = rith_key_file_parse_puzzles (text, strlen (text), error);
  self = parts != NULL ? rith_lesson_read (&g_array_index (parts, RithFilePart, 0), error) : NULL;
  if (self == NULL)
    return NULL;

  rith_set_text (&self->id, id);
  for (guint i = 0; i < N_TEXTS; i++)
    if (self->texts[i][0] != '\0')
      rith_lesson_set_text (self, i, _ (self->texts[i]));
  return self;
}

/* A file is named "07-assault.rith": the number gives its place, and the rest its id. */
static RithLesson *
load_built_in (const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (folder, name, NULL);
  g_autofree char *stem = g_strndup (name, strcspn (name, "."));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = g_resource_lookup_data (rith_lessons_get_resource (), path,
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  RithLesson *lesson = NULL;

  if (text != NULL)
    lesson = rith_lesson_new_from_text (stem + strspn (stem, "0123456789-"),
                                        g_bytes_get_data (text, NULL), &error);
  if (lesson == NULL)
    g_error ("The built-in lesson %s is broken: %s", name, error->message);
  return lesson;
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GListModel *
list_built_in (GListStore **list, const char *folder)
{
  if (g_once_init_enter (list))
    {
      GListStore *store = g_list_store_new (RITH_TYPE_LESSON);
      g_auto (GStrv) names = g_resource_enumerate_children (rith_lessons_get_resource (), folder,
                                                            G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

      qsort (names, g_strv_length (names), sizeof *names, compare_names);
      for (guint i = 0; names[i] != NULL; i++)
        {
          g_autoptr (RithLesson) lesson = load_built_in (folder, names[i]);

          g_list_store_append (store, lesson);
        }
      g_once_init_leave (list, store);
    }
  return G_LIST_MODEL (*list);
}

/**
 * rith_lesson_list_lessons:
 *
 * Returns: (transfer none): the built-in lessons in order, as a list of #RithLesson
 */
GListModel *
rith_lesson_list_lessons (void)
{
  static GListStore *lessons;

  return list_built_in (&lessons, APP_PATH "/lessons/");
}

/**
 * rith_lesson_list_puzzles:
 *
 * Returns: (transfer none): the built-in puzzles in order, as a list of #RithLesson
 */
GListModel *
rith_lesson_list_puzzles (void)
{
  static GListStore *puzzles;

  return list_built_in (&puzzles, APP_PATH "/puzzles/");
}

const char *
rith_lesson_get_id (RithLesson *self)
{
  g_return_val_if_fail (RITH_IS_LESSON (self), NULL);

  return self->id;
}

/**
 * rith_lesson_get_text:
 *
 * Returns: plain text in the player's language, which may be empty
 */
const char *
rith_lesson_get_text (RithLesson *self, RithLessonText which)
{
  g_return_val_if_fail (RITH_IS_LESSON (self) && which < N_TEXTS, NULL);

  return self->texts[which];
}

void
rith_lesson_set_text (RithLesson *self, RithLessonText which, const char *text)
{
  g_return_if_fail (RITH_IS_LESSON (self) && which < N_TEXTS);

  rith_set_text (&self->texts[which], text);
}

char *
rith_lesson_dup_question (RithLesson *self)
{
  const char *own = rith_lesson_get_text (self, RITH_LESSON_TEXT_TASK);

  return own[0] != '\0' ? g_strdup (own) : rith_task_ask (&self->task);
}

/* A solver cannot look these rules up by their name. */
static void
append_differences (GString *text, RithLesson *self)
{
  const RithPosition *position = rith_lesson_get_position (self);
  const RithRules *known = rith_variant_get_rules (rith_variant_get_standard ());
  g_autoptr (GArray) differences =
      rith_differences_list (rith_lesson_get_rules (self), position, known, position);
  g_autofree char *goal = rith_goal_describe (rith_lesson_get_rules (self));

  for (guint i = 0; i < differences->len; i++)
    {
      const RithDifference *difference = &g_array_index (differences, RithDifference, i);

      if (!g_str_equal (difference->text, goal))
        g_string_append_printf (text, "%s%s: %s", text->len > 0 ? "\n" : "", difference->title,
                                difference->text);
    }
}

char *
rith_lesson_dup_description (RithLesson *self)
{
  const char *own = rith_lesson_get_text (self, RITH_LESSON_TEXT_DESCRIPTION);
  RithVariant *variant = rith_game_get_variant (self->game);
  g_autofree char *goal = NULL;
  GString *text = g_string_new (own);

  if (own[0] != '\0')
    return g_string_free (text, FALSE);

  if (rith_variant_get_id (variant) != NULL)
    /* Translators: %s is the name of a variant, such as "Standard". */
    g_string_printf (text, _ ("Rules: %s."), rith_variant_get_title (variant));
  else
    append_differences (text, self);
  goal = rith_goal_describe (rith_lesson_get_rules (self));
  if (self->task.type == RITH_TASK_WIN)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", goal);
  return g_string_free (text, FALSE);
}

/**
 * rith_lesson_get_grade:
 *
 * Returns: from 1 to %RITH_MAX_GRADE for a puzzle, and 0 for a lesson
 */
guint
rith_lesson_get_grade (RithLesson *self)
{
  g_return_val_if_fail (RITH_IS_LESSON (self), 0);

  return self->grade;
}

const RithRules *
rith_lesson_get_rules (RithLesson *self)
{
  g_return_val_if_fail (RITH_IS_LESSON (self), NULL);

  return rith_game_get_rules (self->game);
}

RithVariant *
rith_lesson_get_variant (RithLesson *self)
{
  g_return_val_if_fail (RITH_IS_LESSON (self), NULL);

  return rith_game_get_variant (self->game);
}

const RithPosition *
rith_lesson_get_position (RithLesson *self)
{
  g_return_val_if_fail (RITH_IS_LESSON (self), NULL);

  return rith_game_get_position (self->game);
}

/**
 * rith_lesson_get_solution:
 *
 * Returns: (transfer none): a first move that does the task; there may be others
 */
const RithMove *
rith_lesson_get_solution (RithLesson *self)
{
  g_return_val_if_fail (RITH_IS_LESSON (self), NULL);

  return &self->solution;
}

/**
 * rith_lesson_get_task: (skip)
 */
const RithTask *
rith_lesson_get_task (RithLesson *self)
{
  g_return_val_if_fail (RITH_IS_LESSON (self), NULL);

  return &self->task;
}
