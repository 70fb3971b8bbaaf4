#include "support/rith-test-sessions.h"

#include "model/session/rith-rematch.h"

RITH_TEST (the_players_change_sides_and_keep_their_points)
{
  g_autoptr (RithSession) session = rith_session_new ();
  g_autoptr (RithGame) first = rith_test_game ("", "c4:wC2 c13:bC9", "c4-c5");
  g_autoptr (RithGame) read = NULL;
  g_autofree char *text = NULL;

  g_object_set (first, "white", "Ada", "black", "Ben", NULL);
  rith_game_set_time_control (first, (RithTimeControl){ 60, 2 });
  rith_session_open (session, first, NULL);
  ck_assert (!rith_session_can_rematch (session));
  rith_session_resign (session);
  ck_assert_ptr_null (rith_rematch_describe_points (first, RITH_WHITE));

  rith_session_rematch (session);
  ck_assert_str_eq (rith_game_get_player (rith_session_get_game (session), RITH_BLACK), "Ada");
  rith_assert_takes (rith_rematch_describe_points (rith_session_get_game (session), RITH_BLACK),
                     "1");
  rith_session_agree_draw (session);
  rith_session_rematch (session);

  text = rith_document_to_text (RITH_DOCUMENT (rith_session_get_game (session)));
  read = rith_test_game_from_text (text);
  ck_assert_str_eq (rith_game_get_player (read, RITH_WHITE), "Ada");
  rith_assert_takes (rith_rematch_describe_points (read, RITH_WHITE), "1½");
  rith_assert_takes (rith_rematch_describe_points (read, RITH_BLACK), "½");
  ck_assert (rith_position_equal (rith_game_get_position (read), rith_game_get_start (first)));
  rith_assert_contains (text, "time-control=60+2");
}

RITH_TEST (the_computer_changes_sides_too)
{
  g_autoptr (RithGame) first = rith_test_game ("", NULL, "");
  g_autoptr (RithGame) next = NULL;

  rith_game_set_level (first, RITH_BLACK, 3);
  next = rith_rematch_new (first);
  ck_assert_uint_eq (rith_game_get_level (next, RITH_WHITE), 3);
  ck_assert_uint_eq (rith_game_get_level (next, RITH_BLACK), 0);
}
