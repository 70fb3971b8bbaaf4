#include "rules/rith-notation.h"
#include "setup/rith-layout-check.h"
#include "support/rith-test-layouts.h"

#define AMBUSH_SET "c7:wC4 d7:bC9 e7:wC5"

/* Each is reviewed with no victory listed, unless its option lists one. */
static const struct
{
  const char *key, *value;
  const char *pieces;
  const char *remarks; /* each after "!" if it forbids play, else after "-" */
} cases[] = {
  { "timing", "new", "", "!White has no piece to play.!Black has no piece to play." },
  { "timing", "new", "a1:wC2 hand:bC4*", "!Black has no piece to play." },
  { "prisoners", "reserve", "a1:wC2 hand:bC4*", "" },
  { "timing", "new", "a1:wS15 a3:bC7 c1:bC8", "!None of White’s pieces can move." },
  { "timing", "new", "a1:bS15 a3:wC7 c1:wC8", "!None of Black’s pieces can move." },
  { "timing", "new", "c7:wC4 d7:bC9 e6:wC5",
    "-The first move can capture: e6-e7 (Ambush 4 + 5 = 9)."
    "-The first move can capture: c7-d7 (Encounter with 9)." },
  { "encounter", "off", AMBUSH_SET,
    "-The threat on d7 (Ambush 4 + 5 = 9) will not capture until a move makes it anew." },
  { "victories", "corpore", "a1:wC2 h16:bC3",
    "-This layout’s numbers can never give either side “De corpore”." },
  { "timing", "new", "a1:wC2 h16:bC3 hand:wC4",
    "-Under these rules every piece in hand counts as a prisoner, and none on the board does." },
};

static GArray *
review (const char *key, const char *value, const char *pieces)
{
  g_autoptr (RithVariant) study =
      rith_variant_with_option (rith_variant_get_standard (), "victories", "none", NULL);
  g_autoptr (RithVariant) variant = rith_variant_with_option (study, key, value, NULL);
  RithPosition position = position_of (pieces);

  return rith_layout_check (rith_variant_get_rules (variant), &position);
}

static char *
join (GArray *remarks)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < remarks->len; i++)
    {
      const RithRemark *remark = &g_array_index (remarks, RithRemark, i);

      g_string_append_printf (text, "%c%s", rith_remark_forbids_play (remark) ? '!' : '-',
                              remark->text);
    }
  return g_string_free (text, FALSE);
}

RITH_TEST_EACH (says_what_is_wrong_or_odd, cases)
{
  g_autoptr (GArray) remarks = review (cases[_i].key, cases[_i].value, cases[_i].pieces);

  rith_assert_takes (join (remarks), cases[_i].remarks);
}

RITH_TEST (a_victory_already_held_is_only_a_note)
{
  g_autoptr (GArray) remarks = review ("victories", "magna", "a9:wC2 c9:wC4 hand:wC3* h16:bC5");
  const RithRemark *first = &g_array_index (remarks, RithRemark, 0);

  rith_assert_contains (first->text, "White already holds “Victoria magna”.");
  ck_assert (!rith_remark_forbids_play (first));
  ck_assert_uint_eq (rith_set_size (first->squares), 2);
  ck_assert (rith_set_has (first->squares, rith_square_parse ("c9")));
}

RITH_TEST (a_standing_threat_captures_after_any_other_move)
{
  g_autoptr (GArray) remarks = review ("timing", "standing", AMBUSH_SET " a1:wC1 h1:wC1");
  g_autofree char *text = join (remarks);

  rith_assert_contains (text, "a1-a2 (Ambush 4 + 5 = 9)");
  rith_assert_contains (text, "-3 more first moves can capture.");
  ck_assert (!rith_test_contains (text, "anew"));
}

RITH_TEST (nothing_is_odd_about_the_standard_game)
{
  g_autoptr (GArray) remarks = rith_layout_check (
      rith_variant_get_rules (rith_variant_get_standard ()), standard_position ());

  rith_assert_takes (join (remarks), "");
}

RITH_TEST_LOOP (a_layout_that_may_be_played_starts_a_game, 100)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  g_autoptr (GArray) remarks = NULL;
  g_autoptr (RithLine) line = NULL;
  RithPosition position;
  RithRules rules;

  rith_test_random_rules (rand, &rules);
  rith_test_random_position (rand, &rules, &position);
  remarks = rith_layout_check (&rules, &position);
  line = rith_line_new (&rules, &position);
  ck_assert (rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING ||
             rith_remark_forbids_play (&g_array_index (remarks, RithRemark, 0)));
}
