#include "engine/rith-start-proof.h"
#include "support/rith-test.h"

static const struct
{
  const char *pieces;
  RithResult result;
  guint n_moves;
} starts[] = {
  { "c8:wC2 h16:bC81 hand:wC4* hand:wC6*", RITH_RESULT_WHITE, 1 },
  { "c7:wC2 h16:bC81 hand:wC4* hand:wC6*", RITH_RESULT_WHITE, 3 },
  { "c7:wC2 h16:bC81 hand:wC4* hand:wC6* turn:black", RITH_RESULT_WHITE, 4 },
  { "a1:wC2 h9:bC3 hand:bC5* hand:bC7*", RITH_RESULT_BLACK, 2 },
};

static RithStartProof
seek (const char *pieces, guint64 nodes)
{
  g_autoptr (RithGame) game = rith_test_game ("", pieces, "");
  RithBudget budget = rith_budget_unlimited (NULL);

  budget.max_nodes = nodes;
  return rith_start_proof_seek (rith_game_get_line (game), &budget);
}

RITH_TEST_EACH (a_win_is_found_for_either_side, starts)
{
  RithStartProof proof = seek (starts[_i].pieces, 100000);

  ck_assert_int_eq (proof.result, starts[_i].result);
  ck_assert_uint_eq (proof.n_moves, starts[_i].n_moves);
}

RITH_TEST (a_spent_budget_claims_no_more_than_it_has_shown)
{
  const char *win_in_7 = "c5:wC2 h16:bC81 hand:wC4* hand:wC6*";

  for (guint64 nodes = 1; nodes < 100000; nodes *= 2)
    {
      RithStartProof proof = seek (win_in_7, nodes);

      ck_assert_int_eq (proof.result == RITH_RESULT_WHITE, proof.n_moves == 7);
      ck_assert_uint_le (proof.n_moves, 7);
    }
  ck_assert_int_eq (seek (win_in_7, 1).result, RITH_RESULT_ONGOING);
  ck_assert_int_eq (seek (win_in_7, 100000).result, RITH_RESULT_WHITE);
}
