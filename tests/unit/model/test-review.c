#include "model/computer/rith-review.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"

/* White passes up c8-c9 for a move that lets Black take the circle; Black passes that up too. */
#define TWO_MISTAKES                                                                               \
  "[Position]\n16=. . . . . . . bC81\n11=. bT30 . . . . . .\n8=. . wC2 . . . . .\n"                \
  "1=wS289 . . . . . . .\nwhite-hand=C4 C6\n[Game]\nmoves=c8-b8 h16-g16 b8-b9\n"

static gboolean
run (RithReview *review, GCancellable *cancellable)
{
  g_autoptr (GAsyncResult) result = NULL;

  rith_review_run_async (review, cancellable, rith_test_keep_result, &result);
  rith_test_await (&result);
  return rith_review_run_finish (review, result, NULL);
}

static void
assert_comment (RithReview *review, guint number, RithVerdictKind kind, const char *better)
{
  RithMoveVerdict *verdict = rith_review_get_verdict (review, number);
  RithHint *hint = rith_move_verdict_get_better (verdict);

  ck_assert_int_eq (rith_move_verdict_get_kind (verdict), kind);
  rith_assert_takes (hint != NULL ? rith_move_to_string (rith_hint_get_move (hint)) : NULL, better);
}

RITH_TEST (it_marks_missed_wins_and_blunders)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (TWO_MISTAKES);
  g_autoptr (RithReview) review = rith_review_new (game);

  rith_game_set_current (game, 0);
  ck_assert (rith_game_play_notation (game, "c8-c9", NULL));
  ck_assert (run (review, NULL));

  ck_assert_uint_eq (rith_review_get_n_moves (review), 3);
  assert_comment (review, 1, RITH_VERDICT_MISSED_WIN, "c8-c9");
  assert_comment (review, 2, RITH_VERDICT_BLUNDER, "b11-b8");
  assert_comment (review, 3, RITH_VERDICT_SOUND, NULL);
  ck_assert_ptr_null (rith_review_get_verdict (review, 0));
  ck_assert_ptr_null (rith_review_get_verdict (review, 4));

  ck_assert_double_eq (rith_review_get_advantage (review, 0), 1);
  ck_assert_double_lt (rith_review_get_advantage (review, 1), 0.5);
  rith_assert_takes (rith_review_describe_advantage (review, 2), "White can win in 1 turn.");
  rith_assert_takes (rith_review_describe_advantage (review, 3), "White has won.");
}

RITH_TEST (it_stops_when_cancelled_and_can_go_on)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (TWO_MISTAKES);
  g_autoptr (RithReview) review = rith_review_new (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_signal_connect_swapped (review, "notify::progress", G_CALLBACK (g_cancellable_cancel),
                            cancellable);
  ck_assert (!run (review, cancellable));
  ck_assert_double_eq (rith_review_get_progress (review), 0.25);
  ck_assert_ptr_null (rith_review_get_verdict (review, 3));

  ck_assert (run (review, NULL));
  ck_assert_double_eq (rith_review_get_progress (review), 1);
  assert_comment (review, 1, RITH_VERDICT_MISSED_WIN, "c8-c9");
}

RITH_TEST (a_position_that_is_cut_short_does_not_count)
{
  g_autoptr (RithGame) game = rith_test_game_from_text ("[Game]\nmoves=c4-c5\n");
  g_autoptr (RithReview) review = rith_review_new (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;

  rith_review_run_async (review, cancellable, rith_test_keep_result, &result);
  g_usleep (G_USEC_PER_SEC / 50);
  g_cancellable_cancel (cancellable);
  rith_test_await (&result);
  ck_assert (!rith_review_run_finish (review, result, NULL));
  ck_assert_double_eq (rith_review_get_progress (review), 0);
  ck_assert_ptr_null (rith_review_describe_advantage (review, 1));
}

RITH_TEST (a_game_without_moves_has_one_position)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (RITH_TEST_WIN_IN_ONE);
  g_autoptr (RithReview) review = rith_review_new (game);

  ck_assert (run (review, NULL));
  ck_assert_double_eq (rith_review_get_advantage (review, 0), 1);
}
