/* The filter and the quick way to play, against playing every move in full. */

#include "engine/rith-capture-filter.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"

#define GAMES 150
#define GAMES_PER_SETTING 4
#define MOVES 25

typedef struct
{
  guint moves;
  guint captures;
  guint false_alarms;
} Count;

static void
check_move (const RithRules *rules,
            const RithPosition *position,
            const RithChances *chances,
            const RithMove *move,
            Count *count)
{
  RithPieceId mover = rith_move_find_piece (move, position);
  RithSet suspects = rith_chances_suspects (chances, mover, move->to);
  RithPosition played = *position;
  RithPosition filtered = *position;
  gboolean captures = rith_play (rules, &played, move, NULL, NULL);
  RithUndo undo;

  count->moves++;
  count->captures += captures;
  count->false_alarms += !captures && rith_chances_have (chances, mover, move->to);
  if (captures && !rith_move_is_payment (move) && rith_set_is_empty (suspects))
    ck_abort_msg ("%s captures unforeseen", rith_move_to_string (move));

  if (!rith_move_is_payment (move) && position->ids[move->to] != RITH_NO_PIECE &&
      !rith_chances_have (chances, mover, move->to))
    ck_abort_msg ("%s lands unforeseen", rith_move_to_string (move));

  if (rith_play_filtered (rules, &filtered, move, suspects, &undo) != captures ||
      !rith_position_equal (&filtered, &played) || filtered.material != played.material)
    ck_abort_msg ("%s differs when played the quick way", rith_move_to_string (move));
  rith_take_back (&filtered, &undo);
  if (!rith_position_equal (&filtered, position))
    ck_abort_msg ("%s is not taken back", rith_move_to_string (move));
}

static void
check_game (GRand *rand, const RithLine *start, guint n_moves, Count *count)
{
  const RithRules *rules = rith_line_get_rules (start);
  g_autoptr (RithCaptureFilter) filter = rith_capture_filter_new (rules);
  RithPosition position = *rith_line_get_position (start);
  RithMove move;

  rith_capture_filter_prepare (filter, &position);
  for (guint i = 0; i < n_moves && rith_test_random_move (rand, rules, &position, &move); i++)
    {
      RithChances chances;
      RithMoveList list;

      rith_capture_filter_find (filter, &position, RITH_SET_FULL, &chances);
      rith_moves_generate (rules, &position, &list);
      for (guint j = 0; j < list.count; j++)
        check_move (rules, &position, &chances, &list.moves[j], count);
      rith_play (rules, &position, &move, NULL, NULL);
    }
  ck_assert (rith_position_is_consistent (&position));
}

RITH_TEST_LOOP (foresees_every_capture_under_random_rules, 8)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  Count count = { 0 };

  for (guint game = 0; game < GAMES; game++)
    {
      g_autoptr (RithLine) start = rith_test_random_line (rand);

      check_game (rand, start, MOVES, &count);
    }
  ck_assert_uint_gt (count.captures, GAMES);
}

static void
check_setting (GRand *rand, const RithOption *option, int value, Count *count)
{
  for (guint game = 0; game < GAMES_PER_SETTING; game++)
    {
      g_autoptr (RithLine) drawn = rith_test_random_line (rand);
      g_autoptr (RithLine) start = NULL;
      RithRules rules = *rith_line_get_rules (drawn);

      rith_option_set (option, &rules, value);
      start = rith_line_new (&rules, rith_line_get_start (drawn));
      check_game (rand, start, MOVES, count);
    }
}

/* From the option table, so that a new option or value is tried without a change here. */
RITH_TEST (foresees_every_capture_under_each_value_of_each_option)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Count count = { 0 };

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    if (option->choices != NULL)
      for (const RithChoice *choice = option->choices; choice->key != NULL; choice++)
        check_setting (rand, option, choice->value, &count);
    else
      {
        check_setting (rand, option, option->least, &count);
        check_setting (rand, option, option->type == RITH_OPTION_SWITCH ? TRUE : option->most,
                       &count);
      }
  ck_assert_uint_gt (count.captures, GAMES);
}

RITH_TEST (does_not_know_a_new_option_or_a_new_value)
{
  static const RithChoice sieges[] = { { "off", RITH_SIEGE_OFF }, { "new", 9 }, { NULL } };
  RithOption siege = *rith_option_find ("siege");
  RithOption new_switch = *rith_option_find ("flights");
  RithOption new_number = *rith_option_find ("circle-steps");
  RithRules rules = { .siege = RITH_SIEGE_OFF };

  siege.choices = sieges;
  new_switch.key = new_number.key = "new";
  ck_assert (rith_capture_filter_knows (&siege, &rules));
  ck_assert (rith_capture_filter_knows (&new_switch, &rules));
  ck_assert (!rith_capture_filter_knows (&new_number, &rules));

  rith_option_set (&siege, &rules, 9);
  rith_option_set (&new_switch, &rules, TRUE);
  ck_assert (!rith_capture_filter_knows (&siege, &rules));
  ck_assert (!rith_capture_filter_knows (&new_switch, &rules));
}

RITH_TEST (suspects_every_move_under_rules_that_it_does_not_know)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Count count = { 0 };

  /* The rules take this value for true, but it has no name. */
  check_setting (rand, rith_option_find ("siege-edges"), 2, &count);
  ck_assert_uint_gt (count.captures, 0);
  ck_assert_uint_eq (count.captures + count.false_alarms, count.moves);
}

RITH_TEST_LOOP (is_mostly_right_in_each_variant, RITH_TEST_N_VARIANTS)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RithLine) start = rith_test_variant_line ((guint) _i);
  Count count = { 0 };

  for (guint game = 0; game < 8; game++)
    check_game (rand, start, 150, &count);
  ck_assert_uint_lt (count.false_alarms, count.captures);
}
