#include "engine/rith-standings.h"
#include "support/rith-test-lines.h"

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

static const struct
{
  RithPoints white;
  RithBalance balance;
} verdicts[] = {
  { { 0, 0, 0 }, RITH_BALANCE_UNKNOWN },   { { 10, 0, 10 }, RITH_BALANCE_UNKNOWN },
  { { 14, 0, 6 }, RITH_BALANCE_UNKNOWN },  { { 18, 0, 2 }, RITH_BALANCE_WHITE },
  { { 160, 0, 240 }, RITH_BALANCE_BLACK }, { { 216, 0, 184 }, RITH_BALANCE_FAIR },
};

RITH_TEST_EACH (a_verdict_needs_enough_games, verdicts)
{
  ck_assert_int_eq (rith_points_judge (&verdicts[_i].white), verdicts[_i].balance);
}

RITH_TEST (games_add_up)
{
  const char *pieces = "a1:wC8 c4:wC4 h9:wC2 h10:wC7 c9:bT12 h16:bC3";
  g_autoptr (RithGame) won = rith_test_game ("", pieces, "c4-c5");
  g_autoptr (RithGame) given_up = rith_test_game ("", pieces, "a1-a2 h16-g16 a2-a3");
  g_autoptr (RithStandings) standings = rith_standings_new ();
  const RithHarmonyWins *best;

  rith_standings_add (standings, rith_game_get_line (won));
  rith_standings_add (standings, rith_game_get_line (won));
  rith_standings_add (standings, rith_game_get_line (given_up));

  ck_assert_mem_eq (&standings->white, (&(RithPoints){ 2, 1, 0 }), sizeof (RithPoints));
  ck_assert_mem_eq (&standings->first, (&(RithPoints){ 1, 1, 1 }), sizeof (RithPoints));
  ck_assert_uint_eq (standings->endings[RITH_REASON_MAGNA], 2);
  ck_assert_uint_eq (standings->endings[RITH_REASON_NONE], 1);
  ck_assert_uint_eq (standings->facts.captures[RITH_CAPTURE_ASSAULT], 2);
  ck_assert_uint_eq (rith_standings_count_captures (standings), 2);
  ck_assert_uint_eq (rith_standings_length_at (standings, 0.5), 1);
  ck_assert_uint_eq (rith_standings_length_at (standings, 0.9), 3);

  ck_assert_uint_eq (standings->harmonies->len, 1);
  best = &g_array_index (standings->harmonies, RithHarmonyWins, 0);
  ck_assert_uint_eq (best->wins, 2);
  rith_assert_takes (rith_harmony_to_string (&best->harmony), "2 7 12: arithmetic");
}

static const struct
{
  const char *options, *pieces, *moves, *involved;
} parts[] = {
  { "", "a1:wC8 c4:wC4 h9:wC2 h10:wC7 c9:bT12 h16:bC3", "c4-c5", "c4 c9 h9 h10" },
  { "victories=none", "a1:wC8 c4:wC4 c5:bT12 h16:bC3", "a1-a2 h16-g16 c4-c5", "c4 c5" },
  { "victories=none ransom=owner", "a1:wC8 c4:wC4 c10:bP190 a16:bC3 g16:bC5 h16:bC7",
    "c4-c5 give-g16 a16-b16", "c4 c10 g16" },
};

RITH_TEST_EACH (a_piece_takes_part_by_a_capture_or_a_victory, parts)
{
  g_autoptr (RithGame) game = rith_test_game (parts[_i].options, parts[_i].pieces, parts[_i].moves);
  RithGameFacts facts = rith_game_facts_gather (rith_game_get_line (game));
  g_autoptr (GString) squares = g_string_new (NULL);

  RITH_SET_FOREACH (square, rith_position_squares_of (rith_game_get_start (game), facts.involved))
    g_string_append_printf (squares, " %c%d", 'a' + rith_square_file (square),
                            rith_square_rank (square) + 1);
  ck_assert_str_eq (squares->str + 1, parts[_i].involved);
}
