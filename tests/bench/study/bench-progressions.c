/* The time to bring both sides' RithProgressions and plans up to date, with the items that the
 * sidebar shows. */

#include <time.h>

#include "analysis/rith-planner.h"
#include "model/rith-variant.h"
#include "model/study/rith-progressions.h"
#include "rules/rith-play.h"
#include "support/rith-test-random.h"

#define N_GAMES 200
#define N_SHOWN 5
#define N_PLANS 3

/* Each position counts with its best time. */
#define N_REPEATS 5

typedef struct
{
  guint count;
  gint64 total;
  gint64 worst;
} Times;

/* In microseconds. */
static gint64
processor_time (void)
{
  return (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

static void
fetch_shown (GListModel *list)
{
  for (guint i = 0; i < MIN (N_SHOWN, g_list_model_get_n_items (list)); i++)
    g_object_unref (g_list_model_get_item (list, i));
}

static void
measure (Times *times, const RithRules *rules, const RithPosition *position)
{
  g_autoptr (RithProgressions) white = rith_progressions_new (RITH_WHITE);
  g_autoptr (RithProgressions) black = rith_progressions_new (RITH_BLACK);
  gint64 best = G_MAXINT64;

  for (guint repeat = 0; repeat < N_REPEATS; repeat++)
    {
      gint64 start = processor_time ();
      gint64 elapsed;

      for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
        {
          RithProgressions *model = side == RITH_WHITE ? white : black;
          g_autoptr (RithPlanner) planner = rith_planner_new (rules, position, side);

          g_array_unref (rith_planner_list (planner, NULL, N_PLANS));
          rith_progressions_update (model, rules, position, TRUE);
          fetch_shown (rith_progressions_get_held (model));
          fetch_shown (rith_progressions_get_near (model));
          fetch_shown (rith_progressions_get_goals (model));
        }
      elapsed = processor_time () - start;
      best = MIN (best, elapsed);
    }

  times->count++;
  times->total += best;
  times->worst = MAX (times->worst, best);
}

static void
print_times (const char *name, const Times *times)
{
  g_print ("%-38s %6u positions   mean %6.3f ms   worst %6.3f ms\n", name, times->count,
           times->total / 1000.0 / times->count, times->worst / 1000.0);
}

static void
play_games (GRand *rand, const char *name, const RithRules *rules, guint n_games)
{
  Times times = { 0 };

  for (guint game = 0; game < n_games; game++)
    {
      g_autoptr (RithLine) line =
          rith_line_new (rules, rith_variant_get_start (rith_variant_get_standard ()));
      RithMove move;

      while (rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING &&
             rith_test_random_move (rand, rules, rith_line_get_position (line), &move))
        {
          rith_line_push (line, &move, NULL);
          measure (&times, rules, rith_line_get_position (line));
        }
    }
  print_times (name, &times);
}

/* 128 pieces worth 1 to @n_values, @n_in_hand of them in hand and the rest anywhere. */
static void
deal (GRand *rand, guint n_values, guint n_in_hand, RithPosition *position)
{
  rith_position_init (position);
  while (position->n_pieces < RITH_MAX_NUMBERS)
    {
      RithPiece piece =
          rith_piece_plain (g_rand_boolean (rand), g_rand_int_range (rand, 0, RITH_N_PLAIN_SHAPES),
                            1 + position->n_pieces % n_values);
      gboolean in_hand = position->n_pieces * 37 % RITH_MAX_NUMBERS < n_in_hand;
      RithSquare square = in_hand ? RITH_NO_SQUARE : g_rand_int_range (rand, 0, RITH_N_SQUARES);

      piece.prisoner = g_rand_int_range (rand, 0, 4) == 0;
      if (rith_position_piece_at (position, square) == NULL)
        rith_position_add (position, &piece, square, NULL);
    }
}

static void
crowd_the_board (GRand *rand, const char *name, guint n_values)
{
  Times times = { 0 };

  for (guint round = 0; round < N_GAMES; round++)
    {
      RithPosition position;
      RithRules rules;

      rith_test_random_rules (rand, &rules);
      deal (rand, n_values, round % 4 * 32, &position);
      rith_rules_prepare (&rules, &position);
      measure (&times, &rules, &position);
    }
  print_times (name, &times);
}

/* The most that a survey can be asked for: a dense run of values, all in play, with every kind
 * of harmony sought. */
static void
crowd_at_worst (GRand *rand)
{
  RithRules rules = *rith_variant_get_rules (rith_variant_get_standard ());
  Times times = { 0 };

  rules.victories = 0;
  rules.four_term_proportion = TRUE;
  rules.prisoners = RITH_PRISONERS_RESERVE;
  for (guint round = 0; round < N_GAMES / 2; round++)
    {
      RithPosition position;

      rules.harmony = (RithPool) (round % 4);
      deal (rand, RITH_MAX_NUMBERS, round / 4 % 4 * 32, &position);
      measure (&times, &rules, &position);
    }
  print_times ("128 numbers, 1 to 128, free study", &times);
}

int
main (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  RithRules rules = *rith_variant_get_rules (rith_variant_get_standard ());

  play_games (rand, "Standard games", &rules, N_GAMES / 10);
  rules.harmony = RITH_POOL_ARMY;
  play_games (rand, "The same, with harmony=army", &rules, N_GAMES / 10);
  rules.harmony = RITH_POOL_BOARD;
  rules.harmony_needs_prisoner = FALSE;
  play_games (rand, "The same, with figures", &rules, N_GAMES / 50);
  crowd_the_board (rand, "128 numbers, 1 to 128, random rules", 128);
  crowd_the_board (rand, "128 numbers, 1 to 32, random rules", 32);
  crowd_the_board (rand, "128 numbers, 1 to 6, random rules", 6);
  crowd_at_worst (rand);
  return 0;
}
