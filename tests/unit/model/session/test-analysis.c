/* Analysis, and what is done with a review, in a session. */

#include "model/computer/rith-analyser.h"
#include "rules/rith-notation.h"
#include "support/rith-test-sessions.h"
#include "support/rith-test-text.h"

/* White wins by taking either 2 over the middle. */
#define TWO_WINS "c8:wC2 f8:wC2 a1:wC9 h16:bC81 hand:wC4* hand:wC6*"

static RithSession *
open_game (const char *options, const char *moves)
{
  g_autoptr (RithGame) game = rith_test_game (options, TWO_WINS, moves);
  RithSession *session = rith_session_new ();

  rith_session_open (session, game, NULL);
  return session;
}

static const RithBestLine *
await_best_line (RithAnalyser *analyser)
{
  while (rith_analyser_get_line (analyser, 0) == NULL)
    g_main_context_iteration (NULL, TRUE);
  return rith_analyser_get_line (analyser, 0);
}

RITH_TEST (analysis_follows_the_position_while_it_is_wanted)
{
  g_autoptr (RithSession) session = open_game ("", "a1-a2");
  RithAnalyser *analyser = rith_session_get_analyser (session);
  const RithBestLine *lines;

  ck_assert (!rith_analyser_is_working (analyser));
  rith_analyser_set_wanted (analyser, TRUE);
  ck_assert_str_eq (await_best_line (analyser)->score, "#1");

  rith_session_go_first (session);
  ck_assert_ptr_null (rith_analyser_get_line (analyser, 0));
  lines = await_best_line (analyser);
  rith_analyser_set_wanted (analyser, FALSE);
  ck_assert (!rith_analyser_is_working (analyser));

  ck_assert_str_eq (lines[0].summary, "White wins in 1: 2 4 6");
  ck_assert_str_eq (lines[1].summary, "White wins in 1: 2 4 6");
  ck_assert_str_eq (lines[2].summary, "White wins in 2: 2 4 6");
  ck_assert (!rith_move_equal (&lines[0].choice.line[0], &lines[1].choice.line[0]));
  ck_assert_ptr_null (rith_analyser_get_line (analyser, 3));
}

RITH_TEST (a_line_is_added_once_and_never_to_the_game)
{
  g_autoptr (RithSession) session = open_game ("", "a1-a2");
  RithMove moves[] = { { rith_square_parse ("h16"), rith_square_parse ("g16") },
                       { rith_square_parse ("c8"), rith_square_parse ("c9") } };

  for (guint i = 0; i < 2; i++)
    {
      rith_session_back_to_game (session);
      ck_assert (rith_session_show_line (session, moves, 2, NULL));
      rith_assert_session (session, "a1-a2 >h16-g16* >c8-c9");
    }
}

static RithRetry *
start_retry (RithSession *session)
{
  RithReviewer *reviewer = rith_session_get_reviewer (session);

  rith_session_start_review (session);
  while (!rith_reviewer_is_done (reviewer))
    g_main_context_iteration (NULL, TRUE);
  ck_assert (!rith_reviewer_can_retry (reviewer, RITH_BLACK));
  rith_reviewer_start_retry (reviewer, RITH_WHITE);
  return rith_reviewer_get_retry (reviewer);
}

static RithRetryState
answer (RithSession *session, RithRetry *retry, const char *move)
{
  rith_test_session_play (session, move);
  while (rith_retry_get_state (retry) == RITH_RETRY_JUDGING)
    g_main_context_iteration (NULL, TRUE);
  return rith_retry_get_state (retry);
}

/* White can put off the win once, but the second time the game is drawn. */
static RithSession *
open_missed_wins (void)
{
  return open_game ("quiet-limit=4", "a1-b1 h16-g16 b1-a1 g16-h16");
}

RITH_TEST_LOOP (a_retry_accepts_any_move_as_good_and_keeps_no_other, 2)
{
  g_autoptr (RithSession) session = open_missed_wins ();
  RithRetry *retry = start_retry (session);

  rith_assert_takes (rith_retry_describe_progress (retry), "Mistake 1 of 1");
  ck_assert_str_eq (rith_retry_get_message (retry),
                    "At move 3 White played b1-a1. Find a better move.");
  ck_assert_int_eq (answer (session, retry, "b1-a1"), RITH_RETRY_REFUSED);
  ck_assert_int_eq (answer (session, retry, "b1-b2"), RITH_RETRY_REFUSED);
  rith_assert_contains (rith_retry_get_message (retry), "b1-b2 lets a win go.");
  rith_assert_session (session, "a1-b1 h16-g16* b1-a1 g16-h16");

  rith_analyser_set_wanted (rith_session_get_analyser (session), TRUE);
  ck_assert (!rith_analyser_is_working (rith_session_get_analyser (session)));

  ck_assert_int_eq (answer (session, retry, _i == 0 ? "f8-f9" : "c8-c9"), RITH_RETRY_SOLVED);
  ck_assert (rith_session_is_in_side_line (session));
  rith_retry_go_on (retry);
  rith_assert_contains (rith_retry_get_message (retry), "1 of 1");
}

RITH_TEST (a_retry_can_be_given_up_or_left_while_a_move_is_judged)
{
  g_autoptr (RithSession) session = open_missed_wins ();
  RithRetry *retry = start_retry (session);

  rith_test_session_play (session, "b1-b2");
  rith_retry_reveal (retry);
  ck_assert (rith_session_is_over (session) && rith_session_is_in_side_line (session));
  rith_retry_go_on (retry);
  rith_assert_contains (rith_retry_get_message (retry), "0 of 1");

  rith_reviewer_start_retry (rith_session_get_reviewer (session), RITH_WHITE);
  rith_test_session_play (session, "b1-b2");
  rith_reviewer_end_retry (rith_session_get_reviewer (session));
  ck_assert_ptr_eq (rith_session_get_node (session),
                    rith_game_get_node (rith_session_get_game (session), 3));
}
