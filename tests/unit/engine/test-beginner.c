/* Level 1 plays with a purpose, and overlooks things. */

#include "engine/rith-level.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"

#define N_SEEDS 100

static RithMove
choose (RithEngine *engine, const RithLine *line, guint32 seed)
{
  RithLimits limits = rith_level_limits (1);
  RithSearchResult choice;

  limits.seconds = 0;
  limits.seed = seed;
  rith_engine_search (engine, line, &limits, &choice);
  return choice.line[0];
}

/* With how many of N_SEEDS it plays @notation. */
static guint
count_choices (const char *text, const char *notation)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (text);
  g_autoptr (RithEngine) engine = rith_engine_new ();
  guint count = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      RithMove move = choose (engine, rith_game_get_line (game), seed);
      g_autofree char *chosen = rith_move_to_string (&move);

      count += g_str_equal (chosen, notation);
    }
  return count;
}

#define BYSTANDERS "1=wC101 . wC103 . wC113 . wC131 .\n"

RITH_TEST (it_sees_some_captures_and_overlooks_others)
{
  guint count = count_choices ("[Position]\n16=. . . . . . . bC81\n"
                               "6=. . bC7 . . . . .\n5=. . wC2 . . . . .\n" BYSTANDERS,
                               "c5-c6");

  ck_assert_uint_ge (count, N_SEEDS / 8);
  ck_assert_uint_le (count, N_SEEDS / 2);
}

RITH_TEST (it_never_overlooks_a_win)
{
  ck_assert_uint_eq (count_choices (RITH_TEST_WIN_IN_ONE BYSTANDERS, "c8-c9"), N_SEEDS);
}

RITH_TEST (it_brings_up_the_piece_that_its_harmony_lacks)
{
  const char *text = "[Position]\n16=. . . . . . . bC81\n6=. . wC2 . . wC11 . .\n"
                     "white-hand=C4 C6\n";

  ck_assert_uint_gt (count_choices (text, "c6-c7"), 2 * count_choices (text, "f6-f7"));
}

RITH_TEST (it_advances_and_finishes_its_games_without_going_to_and_fro)
{
  g_autoptr (RithEngine) engine = rith_engine_new ();
  guint n_moves = 0;
  guint n_forward = 0;

  for (guint32 seed = 0; seed < 10; seed++)
    {
      g_autoptr (RithLine) line = rith_test_variant_line (0);

      for (guint i = 0; !rith_test_line_is_over (line); i++, n_moves++)
        {
          RithMove move = choose (engine, line, seed);
          const RithPosition *position = rith_line_get_position (line);
          gboolean is_quiet = rith_position_piece_at (position, move.to) == NULL;

          n_forward += rith_size_ranks_from_home (position->size, move.to, position->turn) >
                       rith_size_ranks_from_home (position->size, move.from, position->turn);
          rith_line_push (line, &move, NULL);
          if (i >= 2 && is_quiet && !rith_test_line_is_over (line))
            ck_assert (rith_line_get_move (line, i - 2)->from != move.to ||
                       rith_line_get_move (line, i - 2)->to != move.from);
        }
      ck_assert (rith_reason_is_victory (rith_line_get_outcome (line)->reason));
    }
  ck_assert_uint_ge (n_forward, n_moves * 2 / 3);
}
