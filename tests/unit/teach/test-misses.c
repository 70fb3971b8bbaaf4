#include "support/rith-test-scenes.h"

static const char *const misses[][3] = {
  { "triangle", "e9-b9", "That move of 3 squares ends on b9, not on c9." },
  { "encounter", "f9-f10", "The 8 lands on f10, where no enemy stands." },
  { "ambush", "e8-d8", "9 + 6 = 15, not 25." },
  { "ambush", "c8-c9", "The 16 and the 9 are not on opposite sides of the 25." },
  { "ambush", "c8-c7", "The 16 on c7 stands beside no enemy." },
  { "assault", "d7-d8", "6 × 3 = 18, not 30." },
  { "assault", "d7-c7", "The 6 on c7 has no enemy in a clear line." },
  { "siege", "b8-c8", "The 2 on c8 stands beside no enemy." },
  { "threat", "d6-d3", "No threat stands against the 42 on d3." },
  { "stack", "e8-d8", "9 + 8 = 17, not 190. Nor is that a face of the pyramid." },
  { "power", "a6-a9", "81 is not a power of 6." },
  { "power", "d7-d6", "The 3 on d6 has no enemy exactly one move away." },
  { "progression", "c9-d9", "16, 4 and 12 are not a progression in any order." },
  { "corpore", "f7-f8", "You hold 2 prisoners, not 3." },
  { "bonis", "f6-f10", "Your prisoners add up to 381, short of 400." },
  { "lite", "c7-c10", "Your prisoners add up to 201, but not within 5 digits." },
  { "honore", "c6-c10", "Your best 3 prisoners add up to 195, short of 200." },
  { "arithmetic", "d7-e7", "3, 5 and 9 are not a progression: 5 − 3 = 2, but 9 − 5 = 4." },
  { "geometric", "a6-e6", "4, 8 and 25 are not a progression: 8 ÷ 4 = 2, but 25 ÷ 8 = 25/8." },
  { "harmonic", "f8-f9",
    "3, 4 and 8 are not a progression: 8 ÷ 3 = 8/3, but (8 − 4) ÷ (4 − 3) = 4." },
  { "magna", "e8-e7",
    "That captures nothing, and the 6 on e7 does not count, because it is not in the enemy half." },
};

RITH_TEST_EACH (a_wrong_try_is_explained_with_its_own_numbers, misses)
{
  g_autoptr (RithAttempt) attempt = scene_play (scene_find (misses[_i][0]), misses[_i][1]);

  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_MISSED);
  ck_assert_str_eq (attempt->remark, misses[_i][2]);
}

/* A position and a task, a move, and part of what is said of it. */
static const char *const other_misses[][3] = {
  { "4=wC6 . bT30 . . . . .\n[X-Lesson]\nby=assault", "a4-b4", "nothing to multiply by" },
  { "4=wC6 . bT30 . . . . .\n[X-Lesson]\nby=ambush", "a4-b4", "an ambush takes two" },
  { "4=wC6 . bT30 wS15 . . . .\n[X-Lesson]\nby=siege", "a4-b4", "You hold 2 sides of the 30" },
  { "4=wC6 bT30 . . . . . .\n[X-Lesson]\nby=siege", "a4-b4", "not the one that the task" },
  { "4=wC6 . . . bT12 . . .\n[X-Lesson]\ncount=2", "a4-b4", "That is 1 capture, not 2." },
  { "4=wC6 . . . bT30 . . .\n[Rules]\nassault=inclusive\n[X-Lesson]", "a4-b4",
    "6 × 4 = 24, not 30." },
};

RITH_TEST_EACH (each_way_of_missing_has_its_words, other_misses)
{
  g_autofree char *text = g_strdup_printf ("[Position]\n%s\ngoal=capture\nsolution=%s\n",
                                           other_misses[_i][0], other_misses[_i][1]);
  g_autoptr (RithLesson) lesson = rith_lesson_new_from_text ("miss", text, NULL);
  g_autoptr (RithAttempt) attempt = scene_play (lesson, other_misses[_i][1]);

  rith_assert_contains (attempt->remark, other_misses[_i][2]);
}

RITH_TEST_LOOP (any_miss_under_any_rules_gets_a_sentence, 20)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  RithPosition position;
  RithMoveList list;
  RithRules rules;

  rith_test_random_rules (rand, &rules);
  rith_test_random_position (rand, &rules, &position);
  rith_moves_generate (&rules, &position, &list);
  for (guint i = 0; i < list.count; i++)
    {
      RithTask task = { i % (RITH_TASK_WIN + 1), 0, i % (RITH_ANY_CAPTURE + 1), 1 };
      g_autoptr (RithTry) trial = rith_try_new (&rules, &position, &list.moves[i]);
      g_autofree char *remark =
          rith_task_is_met (&task, trial) ? NULL : rith_task_explain_miss (&task, trial);

      ck_assert (remark == NULL || g_str_has_suffix (remark, "."));
    }
}
