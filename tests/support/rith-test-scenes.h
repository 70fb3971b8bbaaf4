/* What the tests of learning share. No lesson returned is a new reference. */

#pragma once

#include "model/learn/rith-attempt.h"
#include "rules/rith-notation.h"
#include "support/rith-test.h"

static inline RithLesson *
scene_nth (GListModel *list, int index)
{
  g_autoptr (RithLesson) lesson = g_list_model_get_item (list, (guint) index);

  return lesson;
}

static inline RithLesson *
scene_find (const char *id)
{
  GListModel *lists[] = { rith_lesson_list_lessons (), rith_lesson_list_puzzles () };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (int j = 0; scene_nth (lists[i], j) != NULL; j++)
      if (g_str_equal (rith_lesson_get_id (scene_nth (lists[i], j)), id))
        return scene_nth (lists[i], j);
  g_error ("There is no lesson %s", id);
}

static inline RithMove
scene_move (const RithRules *rules, const RithPosition *position, const char *notation)
{
  g_autoptr (GError) error = NULL;
  RithMove move;

  rith_move_parse (notation, rules, position, &move, &error);
  rith_assert_no_error (error);
  return move;
}

static inline RithAttempt *
scene_play (RithLesson *lesson, const char *notation)
{
  RithAttempt *attempt = rith_attempt_new (lesson);
  RithMove move = scene_move (rith_lesson_get_rules (lesson), &attempt->position, notation);

  rith_attempt_play (attempt, &move);
  return attempt;
}
