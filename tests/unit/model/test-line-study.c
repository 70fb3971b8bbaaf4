#include "support/rith-test.h"

#include "model/study/rith-line-study.h"

RITH_TEST (a_side_line_stays_while_its_past_is_shown)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5 c13-c12 d4-d5");
  RithNode *first = rith_game_get_node (game, 1);
  RithNode *side = rith_game_add_notation (game, first, "d13-d12", NULL);
  RithNode *last = rith_game_add_notation (game, side, "e4-e5", NULL);
  RithNode *end = rith_game_get_end (game);

  ck_assert_ptr_eq (rith_line_study_choose_last (game, first, NULL), end);
  ck_assert_ptr_eq (rith_line_study_choose_last (game, side, end), last);
  ck_assert_ptr_eq (rith_line_study_choose_last (game, first, last), last);
  ck_assert_ptr_eq (rith_line_study_choose_last (game, end, last), end);
  ck_assert_ptr_eq (rith_line_study_choose_last (game, first, first), end);
}

typedef struct
{
  gboolean is_done;
  RithTimeline *timeline;
} Answer;

static void
on_studied (GObject *source, GAsyncResult *result, gpointer answer)
{
  *(Answer *) answer = (Answer){ TRUE, rith_line_study_finish (result) };
}

RITH_TEST_LOOP (gives_a_timeline_unless_it_is_cancelled, 2)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5 c13-c12 d4-d5");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Answer answer = { 0 };

  rith_line_study_async (game, rith_game_get_node (game, 2), cancellable, on_studied, &answer);
  if (_i == 1)
    g_cancellable_cancel (cancellable);
  rith_test_wait_for (&answer.is_done);
  ck_assert_int_eq (answer.timeline == NULL, _i);
  if (answer.timeline != NULL)
    ck_assert_uint_eq (rith_timeline_get_length (answer.timeline), 2);
  g_clear_pointer (&answer.timeline, rith_timeline_free);
}
