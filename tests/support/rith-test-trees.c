#include "support/rith-test-trees.h"

static void
assert_same_annotation (const RithAnnotation *one, const RithAnnotation *other)
{
  g_assert_cmpstr (one->note, ==, other->note);
  g_assert_cmpstr (one->line_note, ==, other->line_note);
  g_assert_cmpstr (one->commands, ==, other->commands);
  g_assert_cmpint (one->judgement, ==, other->judgement);
  g_assert_cmpint (one->clock, ==, other->clock);
  g_assert_cmpuint (one->n_marks, ==, other->n_marks);
  for (guint i = 0; i < one->n_marks; i++)
    g_assert_true (one->marks[i].color == other->marks[i].color &&
                   one->marks[i].from == other->marks[i].from &&
                   one->marks[i].to == other->marks[i].to);
}

void
rith_test_assert_same_tree (RithGame *one, RithGame *other)
{
  g_autoptr (GPtrArray) ones = rith_node_list_all (rith_game_get_root (one));
  g_autoptr (GPtrArray) others = rith_node_list_all (rith_game_get_root (other));

  g_assert_cmpuint (ones->len, ==, others->len);
  for (guint i = 0; i < ones->len; i++)
    {
      RithNode *node = ones->pdata[i];
      RithNode *twin = others->pdata[i];

      g_assert_cmpuint (rith_node_get_n_children (node), ==, rith_node_get_n_children (twin));
      g_assert_cmpint (rith_game_is_main (one, node), ==, rith_game_is_main (other, twin));
      g_assert_true (i == 0 || rith_move_equal (rith_turn_get_move (rith_node_get_turn (node)),
                                                rith_turn_get_move (rith_node_get_turn (twin))));
      assert_same_annotation (rith_node_get_annotation (node), rith_node_get_annotation (twin));
    }
}
