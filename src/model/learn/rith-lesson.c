/**
 * RithLesson:
 *
 * A position with a task to do in it: a lesson, or a puzzle, which has a grade. It is read from a
 * `.rith` file with an `[X-Lesson]` group, as docs/dev/content.md describes.
 */

#include "model/learn/rith-lesson.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#include "lessons-resources.h"
#include "model/format/rith-key-file.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"

#define GROUP "X-Lesson"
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
};

G_DEFINE_FINAL_TYPE (RithLesson, rith_lesson, G_TYPE_OBJECT)

static void
rith_lesson_finalize (GObject *object)
{
  RithLesson *self = RITH_LESSON (object);

  g_free (self->id);
  for (guint i = 0; i < N_TEXTS; i++)
    g_free (self->texts[i]);
  g_clear_object (&self->game);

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
}

static void
read_texts (RithLesson *self, GKeyFile *file)
{
  static const char *const keys[N_TEXTS] = { "name", "description", "chapter",
                                             "task", "hint",        "done" };

  for (guint i = 0; i < N_TEXTS; i++)
    {
      g_autofree char *text = g_key_file_get_string (
          file, i <= RITH_LESSON_TEXT_DESCRIPTION ? RITH_GROUP_HEADER : GROUP, keys[i], NULL);

      self->texts[i] = g_strdup (text != NULL && text[0] != '\0' ? _ (text) : "");
    }
}

static gboolean
read_square (GKeyFile *file, RithTask *task, GError **error)
{
  g_autofree char *name = rith_key_file_get (file, GROUP, "square");

  task->square = name != NULL ? rith_square_parse (name) : RITH_NO_SQUARE;
  if (task->square != RITH_NO_SQUARE || (name == NULL && task->type != RITH_TASK_REACH))
    return TRUE;

  g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("Name a square, such as “c4”"));
  return rith_key_file_blame (error, GROUP, "square");
}

static gboolean
read_task (GKeyFile *file, RithTask *task, GError **error)
{
  static const char *const types[] = RITH_TASK_KEYS;
  static const char *const captures[] = RITH_CAPTURE_KEYS;
  static const char *const kinds[] = RITH_KIND_KEYS;
  int type = RITH_TASK_WIN;
  int capture = RITH_ANY_CAPTURE;
  int kind = -1;
  int count = 1;

  if (!rith_key_file_get_word (file, GROUP, "goal", types, &type, error) ||
      !rith_key_file_get_word (file, GROUP, "by", captures, &capture, error) ||
      !rith_key_file_get_word (file, GROUP, "kind", kinds, &kind, error) ||
      !rith_key_file_get_number (file, GROUP, "count", RITH_MAX_TASK_MOVES, &count, error))
    return FALSE;

  *task = (RithTask){ .type = (RithTaskType) type,
                      .capture = (guint) capture,
                      .count = (guint) MAX (count, 1),
                      .kind = kind < 0 ? 0 : 1U << kind };
  return read_square (file, task, error);
}

static gboolean
read_solution (RithLesson *self, GKeyFile *file, GError **error)
{
  g_autofree char *text = g_key_file_get_value (file, GROUP, "solution", error);

  return (text != NULL &&
          rith_move_parse (text, rith_lesson_get_rules (self), rith_lesson_get_position (self),
                           &self->solution, error)) ||
         rith_key_file_blame (error, GROUP, "solution");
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
  g_autoptr (RithLesson) self = g_object_new (RITH_TYPE_LESSON, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (RithDocument) document = NULL;
  int grade = 0;

  g_return_val_if_fail (id != NULL && text != NULL, NULL);

  document = rith_document_new_from_text (text, -1, error);
  if (document == NULL ||
      !g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_NONE, error))
    return NULL;

  self->id = g_strdup (id);
  self->game = rith_game_new_from_document (document, rith_variant_get_standard ());
  read_texts (self, file);
  if (!read_task (file, &self->task, error) || !read_solution (self, file, error) ||
      !rith_key_file_get_number (file, GROUP, "grade", RITH_MAX_GRADE, &grade, error))
    return NULL;
  self->grade = (guint) grade;
  return g_steal_pointer (&self);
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
