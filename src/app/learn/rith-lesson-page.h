/* A lesson or a puzzle being played, under a header bar of its own.
 *
 * Signals:
 *   void left ()      the player asks for the list
 *   void finished ()  the player goes on from the last of the course */

#pragma once

#include <adwaita.h>

#include "app/learn/rith-course.h"

G_BEGIN_DECLS

#define RITH_TYPE_LESSON_PAGE (rith_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (RithLessonPage, rith_lesson_page, RITH, LESSON_PAGE, AdwBin)

void rith_lesson_page_open (RithLessonPage *self, RithCourse course, guint index);
RithCourse rith_lesson_page_get_course (RithLessonPage *self);
RithLesson *rith_lesson_page_get_lesson (RithLessonPage *self);

G_END_DECLS
