#include "support/rith-test.h"

#include "model/format/rith-short-text.h"

static const char *const texts[] = {
  "[Rules]\nvariant=standard\n\n[Game]\nmoves=c4-c5! {A # and a \\} too} (d4-d5)\n",
  "[Rules]\nvariant=modern\n\n[Game]\nwhite=Ada\nmoves=\n",
  "[Rithmomachia]\nname=Mine\n\n[Rules]\nquiet-limit=8\nvariant=standard\n\n[Game]\nmoves=\n",
};

RITH_TEST_EACH (a_game_names_its_variant_and_what_differs, texts)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (texts[_i]);

  rith_assert_takes (rith_short_text_of_game (game), texts[_i]);
}

RITH_TEST (the_nearest_variant_is_named)
{
  g_autoptr (RithGame) game = rith_test_game ("variant=selenus quiet-limit=8", NULL, "");
  g_autofree char *text = rith_short_text_of_game (game);

  rith_assert_contains (text, "[Rules]\nquiet-limit=8\nvariant=selenus\n\n[Game]");
}

static RithRules
random_rules (GRand *rand)
{
  RithRules rules;

  rith_test_random_rules (rand, &rules);
  return rules;
}

RITH_TEST_LOOP (any_rules_and_position_come_back, 100)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint) _i);
  RithRules rules = random_rules (rand);
  RithPosition position = rith_test_position ("c5:wC9 h16:bT12 hand:bC3 turn:black");
  g_autoptr (RithVariant) variant = rith_variant_new ("Ours", &rules, &position);
  g_autoptr (RithGame) game = rith_game_new (variant, NULL);
  g_autofree char *text = _i % 2 == 0 ? rith_short_text_of_game (game)
                                      : rith_short_text_of_position (variant, &position);
  g_autoptr (RithDocument) read = rith_short_text_read (text, NULL);

  ck_assert (rith_rules_equal (rith_game_get_rules (RITH_GAME (read)), &rules));
  ck_assert (
      rith_position_equal (rith_game_get_start (RITH_GAME (read)), rith_game_get_start (game)));
  ck_assert_str_eq (rith_variant_get_title (rith_game_get_variant (RITH_GAME (read))), "Ours");
}

RITH_TEST (bare_moves_and_bare_ranks_are_read)
{
  g_autoptr (RithDocument) moves = rith_short_text_read ("1. c4–c5 c13–c12", NULL);
  g_autoptr (RithDocument) ranks = rith_short_text_read ("1=wC2 . . . . . . bC3", NULL);
  g_autoptr (GError) error = NULL;

  ck_assert_uint_eq (rith_game_get_n_turns (RITH_GAME (moves)), 2);
  ck_assert (RITH_IS_LAYOUT (ranks));
  ck_assert_ptr_null (rith_short_text_read ("c4-c5 c13-c9", &error));
  rith_assert_contains (error->message, "c13-c9");
}

RITH_TEST (a_variant_that_only_names_a_built_in_one_goes_by_its_title)
{
  g_autoptr (RithDocument) same = rith_short_text_read ("[Rules]\nvariant=duel", NULL);
  g_autoptr (RithDocument) other =
      rith_short_text_read ("[Rules]\nvariant=duel\nquiet-limit=7", NULL);

  ck_assert_str_eq (rith_variant_get_title (RITH_VARIANT (same)), "Duel");
  ck_assert_str_eq (rith_variant_get_title (RITH_VARIANT (other)), "Custom Rules");
}
