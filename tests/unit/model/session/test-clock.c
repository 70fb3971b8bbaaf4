#include "support/rith-test-sessions.h"

static gint64 microseconds;

static gint64
now (void)
{
  return microseconds;
}

static void
pass (gint64 seconds)
{
  microseconds += seconds * G_USEC_PER_SEC;
}

static RithArchive *
open_archive (void)
{
  g_autofree char *path = rith_test_scratch_path ("games");
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return rith_archive_new (folder);
}

static char *
find_only_game (void)
{
  g_autoptr (RithArchive) archive = open_archive ();
  g_autoptr (GListStore) list = rith_archive_list (archive);
  g_autoptr (GFileInfo) info = g_list_model_get_item (G_LIST_MODEL (list), 0);

  return g_strdup (g_file_info_get_name (info));
}

static RithSession *
new_process (void)
{
  g_autoptr (RithArchive) archive = open_archive ();
  RithSession *session = rith_session_new ();

  rith_clock_set_time_source (rith_session_get_clock (session), now);
  rith_session_use_archive (session, archive);
  rith_session_set_active (session, TRUE);
  return session;
}

/* A minute, and 2 seconds a move. */
static RithSession *
start (const char *moves)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "");
  RithSession *session = new_process ();

  rith_game_set_time_control (game, (RithTimeControl){ 60, 2 });
  rith_session_open (session, game, NULL);
  rith_test_session_play (session, moves);
  return session;
}

#define assert_seconds(session, white, black)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    ck_assert_int_eq (rith_clock_get_left (rith_session_get_clock (session), RITH_WHITE),          \
                      (white) *1000L);                                                             \
    ck_assert_int_eq (rith_clock_get_left (rith_session_get_clock (session), RITH_BLACK),          \
                      (black) *1000L);                                                             \
  }                                                                                                \
  G_STMT_END

RITH_TEST (a_clock_runs_from_its_second_move)
{
  g_autoptr (RithSession) session = start ("");

  pass (100);
  rith_test_session_play (session, "c4-c5");
  pass (100);
  rith_test_session_play (session, "c13-c12");
  assert_seconds (session, 62, 62);
  pass (10);
  assert_seconds (session, 52, 62);
  rith_test_session_play (session, "d4-d5");
  pass (5);
  assert_seconds (session, 54, 57);
}

RITH_TEST (undo_and_redo_set_the_clocks)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  pass (10);
  rith_test_session_play (session, "d4-d5");
  pass (5);
  rith_session_undo (session);
  assert_seconds (session, 62, 62);
  rith_session_redo (session);
  assert_seconds (session, 54, 62);
}

RITH_TEST (no_time_passes_in_a_pause_or_out_of_sight)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  pass (10);
  rith_session_set_paused (session, TRUE);
  pass (100);
  rith_session_set_paused (session, FALSE);
  pass (10);
  rith_session_set_active (session, FALSE);
  pass (100);
  rith_session_set_active (session, TRUE);
  rith_session_go_first (session);
  pass (10);
  assert_seconds (session, 32, 62);
}

RITH_TEST (a_restart_keeps_the_time_and_waits_for_a_move)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  pass (10);
  g_object_unref (session);
  session = new_process ();
  ck_assert (rith_session_restore (session, NULL));
  rith_session_go_first (session);
  rith_test_session_play (session, "e4-e5");
  rith_session_back_to_game (session);
  pass (100);
  assert_seconds (session, 52, 62);
  rith_test_session_play (session, "d4-d5");
  pass (1);
  assert_seconds (session, 54, 61);
}

RITH_TEST (a_game_that_is_left_keeps_its_time)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");
  g_autoptr (RithGame) other = rith_test_game ("", NULL, "");
  g_autoptr (RithSession) second = new_process ();
  g_autofree char *name = NULL;

  pass (10);
  name = find_only_game ();
  rith_session_open (session, other, NULL);
  ck_assert_int_eq (rith_clock_get_left (rith_session_get_clock (session), RITH_WHITE),
                    RITH_NO_CLOCK);
  ck_assert (rith_session_reopen (second, name, NULL));
  assert_seconds (second, 52, 62);
}

RITH_TEST_LOOP (the_side_that_runs_out_loses_until_that_is_undone, 2)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");
  g_autoptr (RithGame) read = NULL;
  g_autofree char *text = NULL;

  pass (62);
  if (_i == 0)
    rith_clock_check (rith_session_get_clock (session));
  else
    ck_assert (!rith_session_play_notation (session, "d4-d5", NULL));
  assert_seconds (session, 0, 62);

  text = rith_document_to_text (RITH_DOCUMENT (rith_session_get_game (session)));
  rith_assert_contains (text, "ended=white-timed-out");
  read = rith_test_game_from_text (text);
  ck_assert_int_eq (rith_game_get_outcome (read)->result, RITH_RESULT_BLACK);
  ck_assert_str_eq (rith_reason_key (rith_game_get_outcome (read)->reason), "time");

  rith_session_undo (session);
  pass (1);
  assert_seconds (session, 61, 62);
}

RITH_TEST (the_computer_takes_a_share_of_its_time)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");
  RithClock *clock = rith_session_get_clock (session);

  pass (2);
  ck_assert_uint_eq (rith_clock_allot (clock), 3500);
  microseconds += 59970000;
  ck_assert_uint_eq (rith_clock_allot (clock), 10);

  rith_game_set_level (rith_session_get_game (session), RITH_WHITE, RITH_MAX_LEVEL);
  rith_test_session_wait (session);
  ck_assert_uint_eq (rith_game_get_current (rith_session_get_game (session)), 3);
}

RITH_TEST (a_time_control_is_read_as_people_type_it)
{
  static const char *const bad[] = { "0+5", "10:00", "600+", "+5", "600+5+1", "-1", "86401" };
  RithTimeControl control;

  ck_assert (rith_time_control_parse ("600 + 5", &control, NULL));
  rith_assert_takes (rith_time_control_write (control), "600+5");
  ck_assert (rith_time_control_parse ("90", &control, NULL));
  rith_assert_takes (rith_time_control_write (control), "90+0");
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    ck_assert_msg (!rith_time_control_parse (bad[i], &control, NULL), "%s", bad[i]);
  rith_assert_takes (rith_time_describe (1), "0:01");
  rith_assert_takes (rith_time_describe (5400000), "1:30:00");
}
