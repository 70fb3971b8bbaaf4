#include "support/rith-test-sessions.h"

#include "support/rith-test-disk.h"

/* Enough for a game that has hardly begun, and not for one with a long description. */
#define LITTLE_ROOM 4000

static GFile *
scratch_file (const char *name)
{
  g_autofree char *path = rith_test_scratch_path (name);

  return g_file_new_for_path (path);
}

static void
open_new (RithSession *session, const char *position)
{
  g_autoptr (RithLayout) layout =
      position != NULL ? rith_layout_new_from_position_text (position, NULL) : NULL;
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), layout);

  rith_session_open (session, game, NULL);
}

static RithSession *
start (void)
{
  g_autoptr (GFile) folder = scratch_file ("games");
  g_autoptr (RithArchive) archive = rith_archive_new (folder);
  RithSession *session = rith_session_new ();

  rith_session_use_archive (session, archive);
  open_new (session, NULL);
  return session;
}

static void
assert_file_holds (GFile *file, const char *moves)
{
  g_autoptr (RithGame) game = rith_game_load (file, NULL);

  rith_assert_takes (rith_test_outline (game, NULL), moves);
}

RITH_TEST (a_game_is_modified_while_it_differs_from_its_file)
{
  g_autoptr (RithSession) session = start ();
  g_autoptr (GFile) file = scratch_file ("mine.rith");
  g_autoptr (GFile) nowhere = scratch_file ("missing/mine.rith");

  rith_test_session_play (session, "c4-c5");
  ck_assert (!rith_session_get_modified (session));
  ck_assert (rith_session_save (session, file, NULL));
  rith_session_undo (session);
  ck_assert (rith_session_get_modified (session));

  ck_assert (!rith_session_save (session, nowhere, NULL));
  ck_assert (rith_session_get_modified (session));
  ck_assert (g_file_equal (rith_session_get_file (session), file));

  rith_session_redo (session);
  ck_assert (!rith_session_get_modified (session));
}

RITH_TEST (a_file_that_another_window_saved_is_overwritten_only_when_told_to)
{
  g_autoptr (RithSession) session = start ();
  g_autoptr (RithSession) other = start ();
  g_autoptr (GFile) file = scratch_file ("mine.rith");
  g_autoptr (GError) error = NULL;

  ck_assert (rith_session_save (session, file, NULL));
  rith_test_session_play (other, "d4-d5");
  ck_assert (rith_session_save (other, file, NULL));

  rith_test_session_play (session, "c4-c5");
  ck_assert (!rith_session_save (session, file, &error));
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG));
  assert_file_holds (file, "d4-d5");

  ck_assert (rith_session_overwrite (session, file, NULL));
  assert_file_holds (file, "c4-c5");
  ck_assert (rith_session_save (session, file, NULL));
  ck_assert (g_file_delete (file, NULL, NULL) && rith_session_save (session, file, NULL));
}

static void
count (guint *number)
{
  (*number)++;
}

/* Plays a move that does not fit on the disk, and then starts a game that does. */
static void
leave_unsaved (RithSession *session, const char *move)
{
  g_autofree char *description = g_strnfill (LITTLE_ROOM, 'x');

  rith_test_set_room (LITTLE_ROOM);
  rith_document_set_description (RITH_DOCUMENT (rith_session_get_game (session)), description);
  rith_session_play_notation (session, move, NULL);
  open_new (session, NULL);
  rith_test_set_room (RLIM_INFINITY);
}

RITH_TEST (a_long_game_that_did_not_fit_is_gone_back_to_with_its_file)
{
  g_autoptr (RithSession) session = start ();
  g_autoptr (GFile) file = scratch_file ("mine.rith");
  guint n_left = 0;

  g_signal_connect_swapped (session, "left-unsaved", G_CALLBACK (count), &n_left);
  ck_assert (rith_session_save (session, file, NULL));
  leave_unsaved (session, "c4-c5");
  ck_assert_uint_eq (n_left, 1);
  ck_assert (rith_session_has_left_game (session) && !rith_session_is_at_risk (session));

  rith_session_settle_left_game (session, TRUE);
  rith_assert_session (session, "c4-c5*");
  ck_assert (g_file_equal (rith_session_get_file (session), file));
  ck_assert (rith_session_get_modified (session) && !rith_session_has_left_game (session));
}

RITH_TEST (a_second_game_that_is_left_does_not_displace_the_first)
{
  g_autoptr (RithSession) session = start ();

  leave_unsaved (session, "c4-c5");
  leave_unsaved (session, "d4-d5");
  rith_session_settle_left_game (session, FALSE);
  rith_session_settle_left_game (session, TRUE);
  rith_assert_session (session, "c4-c5*");
}

RITH_TEST (a_position_of_ones_own_is_at_risk_without_a_move)
{
  g_autoptr (RithSession) session = start ();
  gboolean blank_at_risk;
  gboolean own_at_risk;

  rith_test_set_room (10);
  open_new (session, NULL);
  blank_at_risk = rith_session_is_at_risk (session);
  open_new (session, "1=wC2 . . . . . . bC3");
  own_at_risk = rith_session_is_at_risk (session);
  rith_test_set_room (RLIM_INFINITY);

  ck_assert (!blank_at_risk && own_at_risk);
  ck_assert (!rith_session_is_at_risk (session));
}
