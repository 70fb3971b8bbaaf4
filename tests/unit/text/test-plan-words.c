/* The goal and plans, in words. */

#include "analysis/rith-planner.h"
#include "rules/rith-victory.h"
#include "support/rith-test-layouts.h"
#include "text/rith-goal.h"
#include "text/rith-plan-words.h"
#include "text/rith-study-words.h"

static const struct
{
  const char *options;
  const char *goal;
} goals[] = {
  { "", "Win with a harmony: three numbers in progression, made of at least one captured piece and "
        "any of yours in the enemy half." },
  { "victories=grand;corpore harmony=prisoners pyramid-first=true",
    "Take the enemy pyramid, then win with a harmony: four numbers that show all three kinds of "
    "progression, made of captured pieces; or capture 6 pieces." },
  { "victories=bonis", "Win by capturing pieces worth 400 (300 for Black)." },
  { "victories=liteque target-value-black=400",
    "Win by capturing 6 pieces worth 400 in at most 11 digits." },
  { "victories=none", "No victory is played for: move and capture freely." },
};

RITH_TEST_EACH (the_goal_follows_the_rules, goals)
{
  RithRules rules = rith_test_rules (goals[_i].options);

  rith_assert_takes (rith_goal_describe (&rules), goals[_i].goal);
}

RITH_TEST (the_example_is_a_harmony_that_is_played_for)
{
  for (RithReason victory = RITH_REASON_GRAND; rith_reason_is_harmony (victory); victory++)
    for (RithPool pool = RITH_POOL_ADVANCED; pool <= RITH_POOL_PRISONERS; pool++)
      {
        RithRules rules = rith_test_rules ("prisoners=reserve");
        RithTerm terms[RITH_MAX_GOAL_TERMS];
        RithPosition position;
        RithHarmony harmony;
        guint count;

        rules.victories = 1U << victory;
        rules.harmony = pool;
        count = rith_goal_list_example (&rules, terms, &harmony);
        rith_position_init (&position);
        for (guint i = 0; i < count; i++)
          rith_position_add (&position, &terms[i].piece, rith_square_at ((int) i, 8), NULL);
        ck_assert_int_eq (rith_victory_find (&rules, &position, RITH_WHITE, NULL), victory);
      }
}

static const struct
{
  const char *options;
  const char *pieces;
  const char *words;
} plans[] = {
  { "", "c7:wC4 h8:wC8 h11:bT12",
    "4 8 12: Arithmetic, 6 moves. Advance the 4 and 8. Capture the 12" },
  { "pyramid-first=true", "a9:wC4 d9:wC8 hand:wT12* d12:bP190",
    "4 8 12: Arithmetic, 3 moves. Capture the 190" },
  { "harmony=board harmony-needs-prisoner=false", "a9:wC2 b9:wC4 c7:wC8 h16:bS361",
    "2 4 8: Geometric, 2 moves. Put 8\u00a0on\u00a0c9" },
  { "victories=corpore target-pieces=1", "a1:wC2 a3:bC3 h16:bC5",
    "De corpore, 2 moves. Capture the 3" },
};

RITH_TEST_EACH (a_plan_says_what_is_left_to_do, plans)
{
  RithRules rules = rith_test_rules (plans[_i].options);
  RithPosition position = position_of (plans[_i].pieces);
  g_autoptr (RithPlanner) planner = rith_planner_new (&rules, &position, RITH_WHITE);
  g_autoptr (GArray) best = rith_planner_list (planner, NULL, 1);

  ck_assert_uint_eq (best->len, 1);
  rith_assert_takes (rith_plan_describe (&g_array_index (best, RithPlan, 0), &rules),
                     plans[_i].words);
}

RITH_TEST (only_an_arithmetic_progression_has_a_difference)
{
  RithSeries series = { .length = 4 };

  rith_harmony_init (&series.harmony, (guint[]){ 4, 6, 9, 12 }, 4, FALSE);
  rith_assert_takes (rith_series_describe_ratio (&series), "difference +3, ratios ×3/2, ×3");
}
