/* A course's lessons by chapter, with what is done ticked. Choosing one activates the action
 * learn.open with the course's kind and the index, as "(uu)". */

#pragma once

#include <adwaita.h>

#include "app/learn/rith-course.h"

G_BEGIN_DECLS

#define RITH_TYPE_LESSON_LIST (rith_lesson_list_get_type ())
G_DECLARE_FINAL_TYPE (RithLessonList, rith_lesson_list, RITH, LESSON_LIST, AdwBin)

/* It fills itself in, and catches up with the player's progress, each time it comes into view. */
GtkWidget *rith_lesson_list_new (RithCourseKind kind);

/* Its rows also have a button for the action set.remove, with the index. */
GtkWidget *rith_lesson_list_new_for_set (RithPuzzleSet *set);

G_END_DECLS
