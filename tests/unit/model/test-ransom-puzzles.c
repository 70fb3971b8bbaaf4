/* Under ransom=owner the sides do not always take turns. */

#include "model/learn/rith-attempt.h"
#include "rules/rith-notation.h"
#include "support/rith-test.h"

/* d7-d6 assaults the face 36, and Black picks one of two pieces to give for it. */
#define STRIKE(rules, givers, task)                                                                \
  "[Rules]\nransom=owner\n" rules "\n[Position]\n16=" givers "\n13=. . . bP190 . . . .\n"          \
  "7=. . . wC6 . . . .\n[X-Lesson]\nsolution=d7-d6\n" task

static RithAttempt *
attempt_at (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithLesson) lesson = rith_lesson_new_from_text ("ransom", text, &error);

  rith_assert_no_error (error);
  return rith_attempt_new (lesson);
}

static void
play (RithAttempt *attempt, const char *notation, RithAttemptState expected)
{
  g_autoptr (GError) error = NULL;
  RithMove move;

  rith_move_parse (notation, rith_lesson_get_rules (attempt->lesson), &attempt->position, &move,
                   &error);
  rith_assert_no_error (error);
  rith_attempt_play (attempt, &move);
  ck_assert_msg (attempt->state == expected, "%s: %s", notation, attempt->remark);
}

RITH_TEST (a_struck_face_is_a_capture_before_it_is_paid_for)
{
  g_autoptr (RithAttempt) attempt =
      attempt_at (STRIKE ("", "bC9 . . . . . . bC25", "goal=capture\nby=assault"));

  play (attempt, "d7-d6", RITH_ATTEMPT_SOLVED);
  rith_assert_contains (attempt->remark, "a ransom is owed");
}

RITH_TEST (the_enemy_pays_the_ransom_that_wins)
{
  g_autoptr (RithAttempt) attempt =
      attempt_at (STRIKE ("victories=bonis\ntarget-value-white=9", "bC9 . . . . . . bC25", ""));

  play (attempt, "d7-d6", RITH_ATTEMPT_TO_REPLY);
  rith_attempt_reply (attempt);
  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_SOLVED);
  ck_assert_int_eq (attempt->last->outcome.result, RITH_RESULT_WHITE);
}

RITH_TEST (a_win_that_a_cheaper_ransom_avoids_is_a_miss)
{
  g_autoptr (RithAttempt) attempt =
      attempt_at (STRIKE ("victories=bonis\ntarget-value-white=20", "bC25 . . . . . . bC9", ""));

  play (attempt, "d7-d6", RITH_ATTEMPT_MISSED);
  rith_assert_contains (attempt->remark, "h16");
}

/* Whichever 9 is paid, the 7 then crosses the middle and makes 5 7 9. */
RITH_TEST (the_enemy_pays_and_then_moves)
{
  g_autoptr (RithAttempt) attempt = attempt_at (
      "[Rules]\nransom=owner\n[Position]\n16=bC9 . . . . . . bT9\n13=. . . bP190 . . . .\n"
      "8=. wC7 . . . . . .\n7=. . . wC6 . . . "
      ".\nwhite-hand=C5*\n[X-Lesson]\nsolution=d7-d6\ncount=2");
  RithMove move;

  play (attempt, "d7-d6", RITH_ATTEMPT_TO_REPLY);
  rith_attempt_reply (attempt);
  ck_assert (rith_move_is_payment (&attempt->last->report->move));
  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_TO_REPLY);
  rith_attempt_reply (attempt);
  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_TO_MOVE);
  ck_assert_int_eq (attempt->position.turn, RITH_WHITE);
  ck_assert_uint_eq (attempt->moves_left, 1);

  move = rith_attempt_suggest (attempt);
  rith_attempt_play (attempt, &move);
  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_SOLVED);
}

/* Black's one piece has one move, which strikes the face 25 of White's pyramid. */
RITH_TEST (the_player_is_told_why_he_pays_and_loses_no_move)
{
  g_autoptr (RithAttempt) attempt = attempt_at (
      "[Rules]\nransom=owner\n[Position]\n16=bC5 wS153 . . . . . .\n9=wP91 . . . . . . .\n"
      "7=. . . . . . . wC6\n1=. . . . . . . wC2\nwhite-hand=C10* C14*\n"
      "[X-Lesson]\nsolution=h7-h8\ncount=2");

  play (attempt, "h7-h8", RITH_ATTEMPT_TO_REPLY);
  rith_attempt_reply (attempt);
  rith_assert_contains (attempt->remark, "Give a piece worth less than 25");

  play (attempt, "give-h8", RITH_ATTEMPT_MISSED);
  rith_attempt_take_back (attempt);
  rith_assert_contains (attempt->remark, "Give a piece worth less than 25");
  ck_assert_int_eq (rith_attempt_suggest (attempt).from, rith_square_parse ("h1"));

  play (attempt, "give-h1", RITH_ATTEMPT_TO_MOVE);
  ck_assert_uint_eq (attempt->moves_left, 1);
  play (attempt, "h8-h9", RITH_ATTEMPT_SOLVED);
}
