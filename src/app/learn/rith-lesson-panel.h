/* The words of a lesson or of the guided game, what is said of each try, and the buttons. These
 * activate the actions lesson.hint, lesson.retry, lesson.next and lesson.enter, with the id of a
 * piece in hand; and each shows only while it is of use.
 *
 * Property: "compact", for a panel under the board. */

#pragma once

#include <adwaita.h>

#include "model/learn/rith-attempt.h"
#include "teach/rith-guide.h"

G_BEGIN_DECLS

/* Long enough to see one's own move land. */
#define RITH_REPLY_DELAY_MS 900

#define RITH_TYPE_LESSON_PANEL (rith_lesson_panel_get_type ())
G_DECLARE_FINAL_TYPE (RithLessonPanel, rith_lesson_panel, RITH, LESSON_PANEL, AdwBin)

void
rith_lesson_panel_show_lesson (RithLessonPanel *self, RithLesson *lesson, const char *next_label);
void rith_lesson_panel_show_attempt (RithLessonPanel *self, const RithAttempt *attempt);
void rith_lesson_panel_show_guide (RithLessonPanel *self, const RithGuide *guide);
const char *rith_lesson_panel_get_task (RithLessonPanel *self);

/* A hint, or why a move is illegal. It stays until the attempt is next shown. */
void rith_lesson_panel_advise (RithLessonPanel *self, const char *heading, const char *text);

G_END_DECLS
