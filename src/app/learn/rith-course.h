/* The lessons, the puzzles or a set from a file, with the player's progress, which the settings
 * keep. */

#pragma once

#include "model/learn/rith-puzzle-set.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_COURSE_LESSONS,
  RITH_COURSE_PUZZLES,
  RITH_COURSE_SET,
} RithCourseKind;

typedef struct
{
  RithCourseKind kind;
  GListModel *list; /* of RithLesson; borrowed */
} RithCourse;

/* The lessons or the puzzles. */
RithCourse rith_course_built_in (RithCourseKind kind);
RithCourse rith_course_of_set (RithPuzzleSet *set);

guint rith_course_get_length (RithCourse course);

/* Not a new reference. */
RithLesson *rith_course_get_lesson (RithCourse course, guint index);

gboolean rith_course_is_done (RithCourse course, guint index);
void rith_course_mark_done (RithCourse course, guint index);
guint rith_course_count_done (RithCourse course);

/* From 0 to 1. */
double rith_course_get_progress (RithCourse course);

/* The first that is not done, or the very first if all are. */
guint rith_course_find_next (RithCourse course);

/* "Easy", "Medium" or "Hard" */
const char *rith_grade_title (guint grade);

G_END_DECLS
