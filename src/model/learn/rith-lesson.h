#pragma once

#include "model/format/rith-key-file.h"
#include "model/rith-game.h"
#include "teach/rith-task.h"

G_BEGIN_DECLS

#define RITH_MAX_GRADE 3

/* In characters, for each of a lesson's texts. */
#define RITH_MAX_LESSON_TEXT 2000

typedef enum
{
  RITH_LESSON_TEXT_NAME,
  RITH_LESSON_TEXT_DESCRIPTION,
  RITH_LESSON_TEXT_CHAPTER,
  RITH_LESSON_TEXT_TASK,
  RITH_LESSON_TEXT_HINT,
  RITH_LESSON_TEXT_DONE,
} RithLessonText;

#define RITH_TYPE_LESSON (rith_lesson_get_type ())
G_DECLARE_FINAL_TYPE (RithLesson, rith_lesson, RITH, LESSON, GObject)

GListModel *rith_lesson_list_lessons (void);
GListModel *rith_lesson_list_puzzles (void);

/* A puzzle with no texts yet. @position owes no ransom. */
RithLesson *rith_lesson_new (RithVariant *variant,
                             const RithPosition *position,
                             const RithTask *task,
                             const RithMove *solution);
RithLesson *rith_lesson_new_from_text (const char *id, const char *text, GError **error);

/* From a lesson's file or a puzzle of a set, whichever @part is; and to a puzzle of a set. */
RithLesson *rith_lesson_read (const RithFilePart *part, GError **error);
char *rith_lesson_write (RithLesson *self);

void rith_lesson_set_text (RithLesson *self, RithLessonText which, const char *text);

/* Its author's question, or else the task in plain words. */
char *rith_lesson_dup_question (RithLesson *self);

/* Its author's description, or else the name of its rules, with the goal if the task is to win. */
char *rith_lesson_dup_description (RithLesson *self);

const char *rith_lesson_get_id (RithLesson *self);
const char *rith_lesson_get_text (RithLesson *self, RithLessonText which);
guint rith_lesson_get_grade (RithLesson *self);
RithVariant *rith_lesson_get_variant (RithLesson *self);
const RithRules *rith_lesson_get_rules (RithLesson *self);
const RithPosition *rith_lesson_get_position (RithLesson *self);
const RithTask *rith_lesson_get_task (RithLesson *self);
const RithMove *rith_lesson_get_solution (RithLesson *self);

G_END_DECLS
