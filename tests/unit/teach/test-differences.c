#include "model/rith-variant.h"
#include "support/rith-test-random.h"
#include "support/rith-test-text.h"
#include "support/rith-test.h"
#include "teach/rith-differences.h"

static char *
compare_with_standard (const RithRules *rules, const RithPosition *start)
{
  RithVariant *standard = rith_variant_get_standard ();
  const RithPosition *usual = rith_variant_get_start (standard);
  g_autoptr (GArray) list = rith_differences_list (rules, start != NULL ? start : usual,
                                                   rith_variant_get_rules (standard), usual);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    {
      const RithDifference *difference = &g_array_index (list, RithDifference, i);

      g_string_append_printf (text, "%s%s: %s", i > 0 ? "\n" : "", difference->title,
                              difference->text);
    }
  return g_string_free (text, FALSE);
}

static const char *const changes[][2] = {
  { "", "" },
  { "triangle-steps=2 triangle-lines=diagonal", "Triangles: 2 steps, only diagonally" },
  { "encounter=equal", "Encounter: Land on an equal value" },
  { "victories=corpore target-pieces=10", "Goal: Win by capturing 10 pieces." },
  { "assault=off assault-division=true", "Assault: Not played" },
  { "ambush-operations=sum,product", "Ambush Arithmetic: Sum, Product" },
  { "siege-edges=true", "Siege at the Edge: The edge of the board helps to shut a piece in" },
  { "quiet-limit=40", "Quiet Limit: 40" },
  { "target-digits=3", "" },
};

RITH_TEST_EACH (each_difference_that_matters_is_told_once, changes)
{
  RithRules rules = rith_test_rules (changes[_i][0]);

  rith_assert_takes (compare_with_standard (&rules, NULL), changes[_i][1]);
}

RITH_TEST (the_board_and_the_first_move_are_told)
{
  RithRules rules = rith_test_rules ("");
  RithPosition start;

  rith_position_init_sized (&start, (RithSize){ 6, 10 });
  start.turn = RITH_BLACK;
  rith_assert_takes (compare_with_standard (&rules, &start),
                     "Board: 6 squares wide and 10 long\nFirst Move: Black");
}

RITH_TEST (every_other_built_in_variant_has_something_to_tell)
{
  GListModel *variants = rith_variant_list_built_in ();

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);
      g_autofree char *text = compare_with_standard (rith_variant_get_rules (variant),
                                                     rith_variant_get_start (variant));

      ck_assert_int_eq (text[0] == '\0', variant == rith_variant_get_standard ());
    }
}

/* Keys of one word, such as "siege", are also plain English. */
RITH_TEST (no_key_of_a_file_is_shown)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 200; i++)
    {
      g_autofree char *text = NULL;
      RithRules rules;

      rith_test_random_rules (rand, &rules);
      text = compare_with_standard (&rules, NULL);
      ck_assert_msg (!g_regex_match_simple ("=|true|false|orthogonal|[a-z]-[a-z]|: $", text,
                                            G_REGEX_MULTILINE, 0),
                     "%s", text);
    }
}
