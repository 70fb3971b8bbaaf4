#include "engine/rith-level.h"
#include "engine/rith-match.h"
#include "support/rith-test-lines.h"

static RithStandings
play_match (RithLimits first, RithLimits second, guint n_games)
{
  g_autoptr (RithLine) start = rith_test_variant_line (0);
  g_autoptr (RithMatch) match = rith_match_new (start, (RithLimits[]){ first, second }, 2, 1);

  for (guint i = 0; i < n_games; i++)
    rith_line_free (rith_match_play (match));
  return *rith_match_get_standings (match);
}

RITH_TEST (a_short_search_beats_random_play_with_either_side)
{
  RithStandings standings =
      play_match ((RithLimits){ .nodes = 2000 }, (RithLimits){ .style = RITH_STYLE_RANDOM }, 20);

  ck_assert_uint_eq (standings.first.wins, 20);
  ck_assert_uint_eq (standings.white.wins, 10);
  ck_assert_uint_eq (standings.white.losses, 10);
  ck_assert_uint_le (standings.shortest * 20, standings.total_moves);
  ck_assert_uint_ge (standings.longest * 20, standings.total_moves);
}

RITH_TEST_LOOP (a_low_level_beats_the_one_below, 2)
{
  RithLimits upper = rith_level_limits ((guint) _i + 2);
  RithLimits lower = rith_level_limits ((guint) _i + 1);

  upper.seconds = lower.seconds = 0;
  ck_assert_uint_ge (play_match (upper, lower, 30).first.wins, 21);
}

RITH_TEST (each_pair_of_games_shares_an_opening)
{
  g_autoptr (RithLine) start = rith_test_variant_line (0);
  RithLimits players[2] = { { .nodes = 100 }, { .style = RITH_STYLE_RANDOM } };
  g_autoptr (RithMatch) match = rith_match_new (start, players, 4, 7);
  guint64 hashes[3];

  for (guint i = 0; i < G_N_ELEMENTS (hashes); i++)
    {
      g_autoptr (RithLine) game = rith_match_play (match);

      hashes[i] = rith_line_get_hash (game, 4);
    }
  ck_assert_uint_eq (hashes[0], hashes[1]);
  ck_assert_uint_ne (hashes[0], hashes[2]);
}

RITH_TEST (a_share_comes_with_its_interval)
{
  double low;
  double high;

  ck_assert_double_eq_tol (rith_points_share (&(RithPoints){ 40, 20, 40 }, &low, &high), 0.5, 1e-9);
  ck_assert_double_eq_tol (low, 0.404, 0.001);
  ck_assert_double_eq_tol (high, 0.596, 0.001);

  rith_points_share (&(RithPoints){ 100, 0, 0 }, &low, &high);
  ck_assert_double_eq_tol (low, 0.963, 0.001);
  ck_assert_double_eq_tol (high, 1, 1e-9);
}
