#include "model/trial/rith-match-game.h"
#include "model/trial/rith-trial-words.h"
#include "support/rith-test.h"

/* A race of two circles to the enemy half, in which White is ahead. */
#define RACE "a5:wC2 h13:bC3 hand:wC4* hand:wC6* hand:bC5* hand:bC7*"

static RithTrial *
begin (const char *pieces, guint n_games)
{
  g_autoptr (RithGame) game = rith_test_game ("", pieces, "");

  return rith_trial_new (rith_game_get_rules (game), rith_game_get_start (game), n_games);
}

static void
await (RithTrial *trial)
{
  while (rith_trial_get_stage (trial) != RITH_TRIAL_IDLE)
    g_main_context_iteration (NULL, TRUE);
}

RITH_TEST (an_unfair_design_is_found_out_and_made_fairer)
{
  g_autoptr (RithTrial) trial = begin (RACE, 200);
  const RithLine *start = rith_trial_get_start (trial);
  const RithSuggestion *suggestion;
  const RithStandings *standings;

  ck_assert (!rith_trial_can_suggest (trial));
  await (trial);
  standings = rith_self_play_get_standings (rith_trial_get_games (trial));
  ck_assert_uint_eq (standings->n_games, 200);
  ck_assert_str_eq (rith_balance_title (&standings->white), "Favours White");
  ck_assert_uint_eq (rith_points_count_games (rith_trial_get_skill (trial)), 50);
  rith_assert_takes (rith_start_proof_describe (rith_trial_get_proof (trial), start),
                     "White can force a win in 7 moves. It begins with a5-a6.");
  ck_assert (
      rith_trial_has_tested (trial, rith_line_get_rules (start), rith_line_get_start (start)));

  rith_trial_suggest (trial);
  await (trial);
  suggestion = rith_trial_get_suggestion (trial);
  ck_assert_uint_eq (suggestion->n_tried, 5);
  ck_assert_uint_eq (suggestion->confirmed->n_games, 200);
  ck_assert (suggestion->is_fairer);
  ck_assert (!rith_trial_can_suggest (trial));
}

RITH_TEST (a_stopped_trial_keeps_its_games_and_they_can_be_opened)
{
  RithVariant *duel = rith_variant_find_built_in ("duel");
  const RithRules *rules = rith_variant_get_rules (duel);
  g_autoptr (RithTrial) trial = rith_trial_new (rules, rith_variant_get_start (duel), 100000);
  g_autoptr (RithGame) game = NULL;
  const RithStandings *standings;
  RithSelfPlay *games;

  while ((games = rith_trial_get_games (trial)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  rith_trial_stop (trial);
  ck_assert_int_eq (rith_trial_get_stage (trial), RITH_TRIAL_IDLE);
  ck_assert (!rith_trial_has_tested (trial, rules, rith_variant_get_start (duel)));

  standings = rith_self_play_get_standings (games);
  game = rith_match_game_new (duel, rith_self_play_find_shortest (games),
                              (const char *[]){ "A", "B" }, NULL);
  ck_assert (rith_game_is_over (game));
  ck_assert_uint_eq (rith_game_get_n_turns (game), standings->shortest);
}

RITH_TEST (a_game_that_is_over_is_not_played)
{
  g_autoptr (RithTrial) trial = begin ("h16:bC3", 10);

  ck_assert_int_eq (rith_trial_get_stage (trial), RITH_TRIAL_IDLE);
  ck_assert_ptr_null (rith_trial_get_games (trial));
  ck_assert (!rith_trial_can_suggest (trial));
}

static const struct
{
  RithPoints after;
  gboolean is_fairer;
} changes[] = {
  { { 208, 0, 192 }, TRUE },
  { { 268, 0, 132 }, FALSE }, /* within chance */
  { { 120, 0, 280 }, FALSE }, /* as unfair the other way */
  { { 20, 360, 20 }, FALSE },
};

RITH_TEST_EACH (a_change_must_prove_itself, changes)
{
  ck_assert_int_eq (rith_points_are_fairer (&changes[_i].after, &(RithPoints){ 280, 0, 120 }),
                    changes[_i].is_fairer);
}

RITH_TEST (the_sentences_claim_no_more_than_the_games_show)
{
  g_autofree char *unproved = rith_skill_describe (&(RithPoints){ 55, 0, 45 });
  g_autofree char *proved = rith_skill_describe (&(RithPoints){ 70, 0, 30 });

  rith_assert_contains (unproved, "do not show that skill pays");
  rith_assert_contains (proved, "Skill pays.");
  rith_assert_takes (rith_score_describe (&(RithPoints){ 40, 20, 40 }),
                     "White scores 50% in 100 games, and in the long run probably between 40% and "
                     "60%.");
  ck_assert_str_eq (rith_balance_title (&(RithPoints){ 0, 400, 0 }), "Fair, but Often Drawn");
}
