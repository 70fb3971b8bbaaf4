#include "engine/rith-level.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"

static RithSearchResult
search_text (const char *text, RithLimits limits)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (text);

  return rith_test_search (rith_game_get_line (game), limits);
}

RITH_TEST_LOOP (a_node_limit_makes_it_repeatable, RITH_TEST_N_VARIANTS)
{
  g_autoptr (RithLine) line = rith_test_variant_line ((guint) _i);
  g_autoptr (RithEngine) used = rith_engine_new ();
  RithLimits limits = { .nodes = 20000 };
  RithSearchResult first = rith_test_search (line, limits);
  RithSearchResult second;

  rith_engine_search (used, line, &limits, &second);
  rith_engine_forget (used);
  rith_engine_search (used, line, &limits, &second);

  ck_assert_int_eq (first.score, second.score);
  ck_assert_uint_eq (first.length, second.length);
  ck_assert_mem_eq (first.line, second.line, first.length * sizeof *first.line);
  ck_assert_uint_eq (first.nodes, second.nodes);
  ck_assert_uint_le (first.nodes, limits.nodes + RITH_MAX_PLY);
  rith_test_assert_playable (line, &first);
}

RITH_TEST_LOOP (every_style_plays_legally_under_random_rules, RITH_STYLE_RANDOM + 1)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  g_autoptr (RithEngine) engine = rith_engine_new ();

  for (guint game = 0; game < 40; game++)
    {
      g_autoptr (RithLine) line = rith_test_random_line (rand);

      for (guint i = 0; i < 6 && !rith_test_line_is_over (line); i++)
        {
          RithLimits limits = { .nodes = 1 + 600 * i, .style = (RithStyle) _i, .noise = 20 };
          RithSearchResult choice;

          rith_engine_search (engine, line, &limits, &choice);
          rith_test_assert_playable (line, &choice);
          rith_line_push (line, &choice.line[0], NULL);
        }
    }
}

RITH_TEST_LOOP (every_level_takes_a_win_in_one, RITH_N_LEVELS)
{
  RithSearchResult choice = search_text (RITH_TEST_WIN_IN_ONE, rith_level_limits ((guint) _i + 1));

  rith_assert_takes (rith_move_to_string (&choice.line[0]), "c8-c9");
  ck_assert_int_eq (choice.score, RITH_SCORE_WIN - 1);
}

RITH_TEST (it_finds_a_long_win)
{
  RithSearchResult choice =
      search_text ("[Position]\n16=. . . . . . . bC81\n4=. . wC2 . . . . .\nwhite-hand=C4 C6\n",
                   (RithLimits){ .nodes = 200000 });

  rith_assert_takes (rith_move_to_string (&choice.line[0]), "c4-c5");
  ck_assert_int_eq (choice.score, RITH_SCORE_WIN - 9);
}

#define LOST_FOR_BLACK                                                                             \
  "[Position]\nturn=black\n16=. . . . . . . bC81\n6=. . wC2 . . . . .\nwhite-hand=C4 C6\n"

RITH_TEST (it_knows_when_it_is_lost)
{
  ck_assert_int_eq (search_text (LOST_FOR_BLACK, (RithLimits){ .depth = 10 }).score,
                    6 - RITH_SCORE_WIN);
}

RITH_TEST (the_limit_on_quiet_moves_saves_a_lost_game)
{
  ck_assert_int_eq (
      search_text ("[Rules]\nquiet-limit=5\n" LOST_FOR_BLACK, (RithLimits){ .depth = 10 }).score,
      0);
}

RITH_TEST (a_third_repetition_saves_a_lost_game)
{
  RithSearchResult choice =
      search_text ("[Position]\n16=. . . . . . . bC81\n6=. . wC2 . . . . .\nwhite-hand=C4 C6\n"
                   "[Game]\nmoves=c6-d6 h16-g16 d6-c6 g16-h16 c6-d6 h16-g16 d6-c6\n",
                   (RithLimits){ .depth = 10 });

  rith_assert_takes (rith_move_to_string (&choice.line[0]), "g16-h16");
  ck_assert_int_eq (choice.score, 0);
}

RITH_TEST_LOOP (games_vary_at_every_level, RITH_N_LEVELS)
{
  g_autoptr (RithEngine) engine = rith_engine_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  RithLimits limits = rith_level_limits ((guint) _i + 1);

  limits.nodes = 3000;
  for (limits.seed = 0; limits.seed < 8; limits.seed++)
    {
      g_autoptr (RithLine) line = rith_test_variant_line (0);
      RithSearchResult choice;
      guint64 hash;

      rith_engine_forget (engine);
      for (guint i = 0; i < 8 && !rith_test_line_is_over (line); i++)
        {
          rith_engine_search (engine, line, &limits, &choice);
          rith_line_push (line, &choice.line[0], NULL);
        }
      hash = rith_position_hash (rith_line_get_position (line));
      g_hash_table_add (seen, g_memdup2 (&hash, sizeof hash));
    }
  ck_assert_uint_ge (g_hash_table_size (seen), 5);
}

/* As many pieces as a position can hold, all different, with as many harmonies as they can make. */
RITH_TEST (it_copes_with_a_full_board)
{
  RithRules rules = *rith_variant_get_rules (rith_variant_get_standard ());
  g_autoptr (RithLine) line = NULL;
  RithSearchResult choice;
  RithPosition position;

  rules.victories = 1U << RITH_REASON_MAJOR;
  rith_position_init (&position);
  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    {
      RithPiece piece = rith_piece_plain (square < RITH_N_SQUARES / 2 ? RITH_WHITE : RITH_BLACK,
                                          square % RITH_N_PLAIN_SHAPES, square + 1U);

      ck_assert (rith_position_add (&position, &piece, square, NULL));
    }

  line = rith_line_new (&rules, &position);
  choice = rith_test_search (line, (RithLimits){ .nodes = 5000 });
  rith_test_assert_playable (line, &choice);
}
