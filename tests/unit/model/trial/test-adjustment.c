#include "model/trial/rith-adjustment.h"
#include "support/rith-test.h"

static GArray *
list (const char *options, const char *pieces)
{
  RithRules rules = rith_test_rules (options);
  RithPosition start = rith_test_position (pieces);

  return rith_adjustments_list (&rules, &start, RITH_WHITE);
}

static const struct
{
  const char *options, *pieces, *changes;
} designs[] = {
  { "", "a1:wC2 h15:bC3",
    "Black moves first.White’s army starts a rank further forward."
    "Black’s army starts a rank further forward.Black’s army starts a rank further back." },
  { "victories=bonis", "a1:wC2 a2:bC3 h16:bC5",
    "Black moves first.White’s target sum becomes 450.White’s target sum becomes 500."
    "Black’s target sum becomes 263.Black’s target sum becomes 225." },
  { "victories=corpore target-pieces=1", "a1:wC2 a2:bC3 h16:bC5",
    "Black moves first.The target number of pieces becomes 2." },
};

RITH_TEST_EACH (only_changes_that_fit_are_offered, designs)
{
  g_autoptr (GArray) adjustments = list (designs[_i].options, designs[_i].pieces);
  g_autoptr (GString) changes = g_string_new (NULL);

  for (guint i = 0; i < adjustments->len; i++)
    {
      g_autofree char *text =
          rith_adjustment_describe (&g_array_index (adjustments, RithAdjustment, i));

      g_string_append (changes, text);
    }
  ck_assert_str_eq (changes->str, designs[_i].changes);
}

RITH_TEST (an_army_moves_as_a_whole)
{
  g_autoptr (GArray) adjustments = list ("", "a1:wC2 a2:wC4 h15:bC3 h16:bC5");

  rith_assert_takes (rith_test_list_pieces (&g_array_index (adjustments, RithAdjustment, 1).start),
                     "a2:wC2 a3:wC4 h15:bC3 h16:bC5");
  rith_assert_takes (rith_test_list_pieces (&g_array_index (adjustments, RithAdjustment, 2).start),
                     "a1:wC2 a2:wC4 h14:bC3 h15:bC5");
}
