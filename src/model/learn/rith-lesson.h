#pragma once

#include "model/rith-game.h"
#include "teach/rith-task.h"

G_BEGIN_DECLS

#define RITH_MAX_GRADE 3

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

RithLesson *rith_lesson_new_from_text (const char *id, const char *text, GError **error);

const char *rith_lesson_get_id (RithLesson *self);
const char *rith_lesson_get_text (RithLesson *self, RithLessonText which);
guint rith_lesson_get_grade (RithLesson *self);
const RithRules *rith_lesson_get_rules (RithLesson *self);
const RithPosition *rith_lesson_get_position (RithLesson *self);
const RithTask *rith_lesson_get_task (RithLesson *self);
const RithMove *rith_lesson_get_solution (RithLesson *self);

G_END_DECLS
