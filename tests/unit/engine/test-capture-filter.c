/* The filter and the quick way to play, against playing every move in full. */

#include "engine/rith-capture-filter.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"

#define GAMES 150
#define MOVES 25

typedef struct
{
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

  count->captures += captures;
  count->false_alarms += !captures && rith_chances_have (chances, mover, move->to);
  if (captures && rith_set_is_empty (suspects))
    ck_abort_msg ("%s captures unforeseen", rith_move_to_string (move));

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

RITH_TEST_LOOP (is_mostly_right_in_each_variant, RITH_TEST_N_VARIANTS)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (RithLine) start = rith_test_variant_line ((guint) _i);
  Count count = { 0 };

  for (guint game = 0; game < 8; game++)
    check_game (rand, start, 150, &count);
  ck_assert_uint_lt (count.false_alarms, count.captures);
}
