/* The words of a lesson, what is said of each try, and the buttons. These activate the actions
 * lesson.hint, lesson.retry and lesson.next, and each shows only while it is of use. */

#pragma once

#include <adwaita.h>

#include "model/learn/rith-attempt.h"

G_BEGIN_DECLS

#define RITH_TYPE_LESSON_PANEL (rith_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (RithLessonPanel, rith_lesson_panel, RITH, LESSON_PANEL, AdwBin)

void
rith_lesson_panel_show_lesson (RithLessonPanel *self, RithLesson *lesson, const char *next_label);
void rith_lesson_panel_show_attempt (RithLessonPanel *self, const RithAttempt *attempt);

/* A hint, or why a move is illegal. It stays until the attempt is next shown. */
void rith_lesson_panel_advise (RithLessonPanel *self, const char *heading, const char *text);

G_END_DECLS
