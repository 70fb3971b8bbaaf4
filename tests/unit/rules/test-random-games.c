/* Seeded random games under random rules, checked after every move. */

#include "support/rith-test-lines.h"

#include <math.h>

#include "text/rith-words.h"

#define GAMES_PER_CASE 12
#define MOST_MOVES 30

/* Numbers change sides, but none comes or goes. */
static guint
sum_of_values (const RithPosition *position)
{
  guint sum = 0;

  for (guint id = 0; id < position->n_pieces; id++)
    sum += position->pieces[id].value;
  return sum;
}

static guint
count_held (const RithPosition *position, RithSide side)
{
  return rith_set_size (position->occupied[side]) + rith_set_size (position->hand[side]);
}

static void
check_invariants (const RithRules *rules, const RithPosition *before, const RithPosition *after)
{
  ck_assert (rith_position_is_consistent (after));
  ck_assert_int_eq (after->turn, before->owed != 0 ? before->turn : rith_side_other (before->turn));
  ck_assert_uint_eq (sum_of_values (after), sum_of_values (before));
  ck_assert_uint_eq (rith_position_count_numbers (after), rith_position_count_numbers (before));
  if (rules->prisoners == RITH_PRISONERS_REMOVED)
    ck_assert_mem_eq (after->hand, after->prisoners, sizeof after->hand);
}

static gboolean
arithmetic_holds (const RithThreat *threat)
{
  guint high = MAX (threat->operands[0], threat->operands[1]);
  guint low = MIN (threat->operands[0], threat->operands[1]);

  if (threat->kind == RITH_CAPTURE_SIEGE)
    return threat->n_agents > 0;
  if (threat->kind == RITH_CAPTURE_ENCOUNTER)
    return threat->operands[0] == 0 || threat->operands[0] == threat->struck;

  if (threat->kind == RITH_CAPTURE_POWER)
    return lround (pow (MIN (threat->operands[0], threat->struck), threat->operands[1])) ==
           MAX (threat->operands[0], threat->struck);
  if (threat->kind == RITH_CAPTURE_PROGRESSION)
    {
      guint values[] = { high, low, threat->struck };

      return rith_values_sort_unique (values, 3) == 3 &&
             rith_progression_kind (values[0], values[1], values[2]) != 0;
    }

  switch (threat->operation)
    {
    case RITH_OPERATION_SUM:
      return high + low == threat->struck;
    case RITH_OPERATION_DIFFERENCE:
      return high - low == threat->struck;
    case RITH_OPERATION_PRODUCT:
      return high * low == threat->struck;
    default:
      return high == low * threat->struck;
    }
}

/* The report accounts for each piece that the mover gained, and its sums are true. */
static void
check_report (const RithReport *report, const RithPosition *before, const RithPosition *after)
{
  g_autofree char *words = rith_report_describe (report);
  RithSide captor = rith_side_other (after->turn);

  rith_assert_contains (words, rith_square_name (report->move.to));
  ck_assert_uint_eq (count_held (after, captor),
                     count_held (before, captor) + rith_report_get_n_captures (report));
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithCapture *capture = rith_report_get_capture (report, i);
      RithPiece captured = rith_piece_captured (&capture->taken);

      ck_assert_msg (arithmetic_holds (&capture->threat), "%s", words);
      ck_assert (capture->threat.struck == capture->victim.value ||
                 rith_piece_find_face (&capture->victim, capture->threat.struck) != NULL);
      ck_assert (rith_piece_equal (&capture->victim,
                                   rith_position_piece_at (before, capture->threat.victim)));
      ck_assert (rith_piece_equal (&after->pieces[capture->taken_id], &captured));
    }
}

static void
check_same (const RithPosition *a, const RithPosition *b)
{
  ck_assert (rith_position_equal (a, b));
  ck_assert (rith_position_hash (a) == rith_position_hash (b));
}

/* Playing without a report, as a search does, gives the same position, and can be taken back. */
static void
check_take_back (RithGame *game, const RithPosition *before)
{
  const RithReport *report = rith_test_last_report (game);
  RithPosition position = *before;
  RithUndo undo;

  ck_assert_int_eq (rith_play (rith_game_get_rules (game), &position, &report->move, &undo, NULL),
                    rith_report_get_n_captures (report) + rith_report_get_n_demands (report) > 0);
  check_same (&position, rith_game_get_position (game));
  rith_take_back (&position, &undo);
  ck_assert (rith_position_is_consistent (&position));
  check_same (&position, before);
}

static void
check_undo_and_redo (RithGame *game, const RithPosition *before)
{
  RithPosition after = *rith_game_get_position (game);
  RithReason reason = rith_game_get_outcome (game)->reason;

  rith_game_undo (game);
  check_same (rith_game_get_position (game), before);
  ck_assert (!rith_game_is_over (game));
  rith_game_redo (game);
  check_same (rith_game_get_position (game), &after);
  ck_assert_int_eq (rith_game_get_outcome (game)->reason, reason);
}

static void
check_save_and_load (RithGame *game)
{
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (game));
  g_autoptr (RithGame) loaded = rith_test_game_from_text (text);

  ck_assert (rith_rules_equal (rith_game_get_rules (loaded), rith_game_get_rules (game)));
  check_same (rith_game_get_position (loaded), rith_game_get_position (game));
  ck_assert_int_eq (rith_game_get_outcome (loaded)->reason, rith_game_get_outcome (game)->reason);
  rith_assert_takes (rith_document_to_text (RITH_DOCUMENT (loaded)), text);
}

/* Returns how many pieces were captured. */
static guint
play_out (GRand *rand, RithVariant *variant, guint most_moves)
{
  g_autoptr (RithGame) game = rith_game_new (variant, NULL);
  const RithRules *rules = rith_game_get_rules (game);
  guint n_captures = 0;

  while (!rith_game_is_over (game) && rith_game_get_current (game) < most_moves)
    {
      RithPosition before = *rith_game_get_position (game);
      RithMove move;

      ck_assert (rith_test_random_move (rand, rules, &before, &move));
      ck_assert (rith_game_play (game, &move, NULL));
      n_captures += rith_report_get_n_captures (rith_test_last_report (game));

      check_invariants (rules, &before, rith_game_get_position (game));
      check_report (rith_test_last_report (game), &before, rith_game_get_position (game));
      check_take_back (game, &before);
      check_undo_and_redo (game, &before);
      check_save_and_load (game);
    }
  return n_captures;
}

RITH_TEST_LOOP (a_game_under_random_rules_stays_sound, 16)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  guint n_captures = 0;

  for (guint round = 0; round < GAMES_PER_CASE; round++)
    {
      g_autoptr (RithVariant) variant = NULL;
      RithRules rules;
      RithPosition start;

      rith_test_random_rules (rand, &rules);
      rith_test_random_position (rand, &rules, &start);
      variant = rith_variant_new ("Random", &rules, &start);
      n_captures += play_out (rand, variant, MOST_MOVES);
    }
  ck_assert_uint_gt (n_captures, 0);
}

RITH_TEST_LOOP (a_game_of_a_built_in_variant_stays_sound, RITH_TEST_N_VARIANTS)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  g_autoptr (RithVariant) variant = g_list_model_get_item (rith_variant_list_built_in (), _i);

  ck_assert_uint_gt (play_out (rand, variant, 150), 0);
}
