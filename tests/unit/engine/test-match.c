#include "engine/rith-level.h"
#include "engine/rith-standings.h"
#include "support/rith-test-lines.h"

static RithStandings *
play_match (RithLimits first, RithLimits second, guint n_games)
{
  g_autoptr (RithLine) start = rith_test_variant_line (0);

  return rith_standings_of_match (&(RithMatch){ start, { first, second }, 2, TRUE, 1, n_games });
}

RITH_TEST (a_short_search_beats_random_play_with_either_side)
{
  g_autoptr (RithStandings) standings =
      play_match ((RithLimits){ .nodes = 2000 }, (RithLimits){ .style = RITH_STYLE_RANDOM }, 20);

  ck_assert_uint_eq (standings->first.wins, 20);
  ck_assert_uint_eq (standings->white.wins, 10);
  ck_assert_uint_eq (standings->white.losses, 10);
}

RITH_TEST_LOOP (a_low_level_beats_the_one_below, 2)
{
  RithLimits upper = rith_level_limits ((guint) _i + 2);
  RithLimits lower = rith_level_limits ((guint) _i + 1);
  g_autoptr (RithStandings) standings = NULL;

  upper.seconds = lower.seconds = 0;
  standings = play_match (upper, lower, 30);
  ck_assert_uint_ge (standings->first.wins, 21);
}

static gboolean
note_opening (guint number, RithLine *game, gpointer hashes)
{
  ((guint64 *) hashes)[number] = rith_line_get_hash (game, 4);
  rith_line_free (game);
  return TRUE;
}

RITH_TEST_LOOP (only_a_pair_of_games_shares_an_opening, 2)
{
  g_autoptr (RithLine) start = rith_test_variant_line (0);
  RithMatch match = { start, { { .nodes = 100 }, { .style = RITH_STYLE_RANDOM } }, 4, _i, 7, 3 };
  guint64 hashes[3];

  ck_assert (rith_match_play (&match, note_opening, hashes));
  ck_assert_int_eq (hashes[0] == hashes[1], match.paired);
  ck_assert_uint_ne (hashes[0], hashes[2]);
}
