#include "support/rith-test-scenes.h"

#define N_LESSONS 24

RITH_TEST (every_lesson_is_tested_and_has_an_id_of_its_own)
{
  GListModel *lessons = rith_lesson_list_lessons ();

  ck_assert_uint_eq (g_list_model_get_n_items (lessons), N_LESSONS);
  for (int i = 0; i < N_LESSONS; i++)
    ck_assert_ptr_eq (scene_find (rith_lesson_get_id (scene_nth (lessons, i))),
                      scene_nth (lessons, i));
}

RITH_TEST (the_standard_goal_is_taught_in_the_first_three)
{
  for (int i = 1; i < 3; i++)
    {
      RithLesson *lesson = scene_nth (rith_lesson_list_lessons (), i);

      ck_assert_int_eq (rith_lesson_get_task (lesson)->type, RITH_TASK_WIN);
      ck_assert (rith_rules_equal (rith_lesson_get_rules (lesson),
                                   rith_variant_get_rules (rith_variant_get_standard ())));
    }
}

RITH_TEST_LOOP (the_solution_solves_it, N_LESSONS)
{
  RithLesson *lesson = scene_nth (rith_lesson_list_lessons (), _i);
  g_autoptr (RithAttempt) attempt = rith_attempt_new (lesson);

  for (RithLessonText text = 0; text <= RITH_LESSON_TEXT_DONE; text++)
    ck_assert_str_ne (rith_lesson_get_text (lesson, text), "");
  ck_assert_int_eq (
      rith_victory_find (rith_lesson_get_rules (lesson), &attempt->position, RITH_WHITE, NULL),
      RITH_REASON_NONE);

  rith_attempt_play (attempt, rith_lesson_get_solution (lesson));
  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_SOLVED);
}

/* Else a player could pass a lesson without meeting its idea. */
RITH_TEST_LOOP (every_other_move_is_explained_and_taken_back, N_LESSONS)
{
  RithLesson *lesson = scene_nth (rith_lesson_list_lessons (), _i);
  const RithMove *solution = rith_lesson_get_solution (lesson);
  g_autoptr (RithAttempt) attempt = rith_attempt_new (lesson);
  RithMoveList list;

  rith_moves_generate (rith_lesson_get_rules (lesson), &attempt->position, &list);
  for (const RithMove *move = list.moves; move < list.moves + list.count; move++)
    {
      if (move->from == solution->from && move->to == solution->to)
        continue;
      rith_attempt_play (attempt, move);
      ck_assert_msg (attempt->state == RITH_ATTEMPT_MISSED, "%s: %s", rith_lesson_get_id (lesson),
                     attempt->remark);
      ck_assert_ptr_nonnull (strpbrk (attempt->remark, "0123456789"));
      rith_attempt_take_back (attempt);
      ck_assert (rith_position_equal (&attempt->position, rith_lesson_get_position (lesson)));
    }
}

static const struct
{
  const char *id;
  RithReason reason;
  const char *remark;
} lessons_taught[] = {
  { "ambush", RITH_REASON_NONE, "Ambush 9 + 16 = 25" },
  { "assault", RITH_REASON_NONE, "Assault 6 × 5 = 30" },
  { "threat", RITH_REASON_NONE, "12 + 30 = 42 does not capture" },
  { "ransom", RITH_REASON_NONE, "ransom 36 from g10" },
  { "stack", RITH_REASON_NONE, "a face of the pyramid" },
  { "landing", RITH_REASON_NONE, "Assault 6 × 5 = 30" },
  { "power", RITH_REASON_NONE, "3⁴ = 81" },
  { "progression", RITH_REASON_NONE, "4 6 12 harmonic" },
  { "corpore", RITH_REASON_CORPORE, "3 prisoners" },
  { "bonis", RITH_REASON_BONIS, "add up to 401" },
  { "lite", RITH_REASON_LITE, "5 digits" },
  { "honore", RITH_REASON_HONORE, "add up to 210" },
  { "arithmetic", RITH_REASON_MAGNA, "3, 5 and 7 are an arithmetic" },
  { "magna", RITH_REASON_MAGNA, "5, 6 and 7" },
  { "geometric", RITH_REASON_MAGNA, "4, 8 and 16 are a geometric" },
  { "harmonic", RITH_REASON_MAGNA, "3, 4 and 6 are a harmonic" },
  { "major", RITH_REASON_MAJOR, "4 − 3 = 3 − 2\n8 ÷ 4 = 4 ÷ 2" },
  { "grand", RITH_REASON_GRAND, "12 ÷ 4 = (12 − 6) ÷ (6 − 4)" },
};

RITH_TEST_EACH (it_shows_what_its_text_says, lessons_taught)
{
  RithLesson *lesson = scene_find (lessons_taught[_i].id);
  g_autoptr (RithAttempt) attempt = rith_attempt_new (lesson);

  rith_attempt_play (attempt, rith_lesson_get_solution (lesson));
  rith_assert_contains (attempt->remark, lessons_taught[_i].remark);
  if (lessons_taught[_i].reason != RITH_REASON_NONE)
    ck_assert_int_eq (attempt->last->outcome.reason, lessons_taught[_i].reason);
}

RITH_TEST (an_equally_good_move_is_accepted)
{
  g_autoptr (RithAttempt) attempt = scene_play (scene_find ("pyramid"), "d6-d9=16");

  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_SOLVED);
}

static const char *const faults[][2] = {
  { "goal=dance\nsolution=c4-c5", "[X-Lesson] goal: “dance”" },
  { "goal=reach\nsolution=c4-c5", "[X-Lesson] square" },
  { "square=z9\nsolution=c4-c5", "[X-Lesson] square" },
  { "count=4\nsolution=c4-c5", "[X-Lesson] count" },
  { "solution=c4-c9", "[X-Lesson] solution" },
  { "goal=win", "[X-Lesson] solution" },
};

RITH_TEST_EACH (a_faulty_file_names_its_key, faults)
{
  g_autofree char *text = g_strconcat ("[Game]\n[X-Lesson]\n", faults[_i][0], NULL);
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (rith_lesson_new_from_text ("faulty", text, &error));
  rith_assert_contains (error->message, faults[_i][1]);
}
