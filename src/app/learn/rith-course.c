#include "app/learn/rith-course.h"

#include <glib/gi18n-lib.h>

#include "app/rith-app-settings.h"

static const char *const progress_keys[] = { "lessons-done", "puzzles-solved", "puzzles-solved" };

RithCourse
rith_course_built_in (RithCourseKind kind)
{
  return (RithCourse){ kind, kind == RITH_COURSE_LESSONS ? rith_lesson_list_lessons ()
                                                         : rith_lesson_list_puzzles () };
}

RithCourse
rith_course_of_set (RithPuzzleSet *set)
{
  return (RithCourse){ RITH_COURSE_SET, rith_puzzle_set_get_puzzles (set) };
}

guint
rith_course_get_length (RithCourse course)
{
  return g_list_model_get_n_items (course.list);
}

RithLesson *
rith_course_get_lesson (RithCourse course, guint index)
{
  g_autoptr (RithLesson) lesson = g_list_model_get_item (course.list, index);

  /* The list keeps it alive. */
  return lesson;
}

gboolean
rith_course_is_done (RithCourse course, guint index)
{
  g_auto (GStrv) done = g_settings_get_strv (rith_app_settings (), progress_keys[course.kind]);

  return g_strv_contains ((const char *const *) done,
                          rith_lesson_get_id (rith_course_get_lesson (course, index)));
}

void
rith_course_mark_done (RithCourse course, guint index)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (rith_app_settings (), progress_keys[course.kind]);
  g_auto (GStrv) after = NULL;

  if (rith_course_is_done (course, index))
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, rith_lesson_get_id (rith_course_get_lesson (course, index)));
  after = g_strv_builder_end (builder);
  g_settings_set_strv (rith_app_settings (), progress_keys[course.kind],
                       (const char *const *) after);
}

guint
rith_course_count_done (RithCourse course)
{
  guint count = 0;

  for (guint i = 0; i < rith_course_get_length (course); i++)
    if (rith_course_is_done (course, i))
      count++;
  return count;
}

double
rith_course_get_progress (RithCourse course)
{
  return (double) rith_course_count_done (course) / MAX (rith_course_get_length (course), 1);
}

guint
rith_course_find_next (RithCourse course)
{
  for (guint i = 0; i < rith_course_get_length (course); i++)
    if (!rith_course_is_done (course, i))
      return i;
  return 0;
}

const char *
rith_grade_title (guint grade)
{
  if (grade <= 1)
    return C_ ("puzzle", "Easy");
  return grade == 2 ? C_ ("puzzle", "Medium") : C_ ("puzzle", "Hard");
}
