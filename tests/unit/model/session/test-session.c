#include "support/rith-test-sessions.h"

#include <glib/gstdio.h>

#define SIX "c4-c5 c13-c12 d4-d5 d13-d12 e4-e5 e13-e12"

/* Each archive of the one folder stands for a process. */
static RithArchive *
open_archive (void)
{
  g_autofree char *path = rith_test_scratch_path ("games");
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return rith_archive_new (folder);
}

static RithSession *
new_process (void)
{
  g_autoptr (RithArchive) archive = open_archive ();
  RithSession *session = rith_session_new ();

  rith_session_use_archive (session, archive);
  rith_session_set_active (session, TRUE);
  return session;
}

static RithSession *
start (const char *moves)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, moves);
  RithSession *session = new_process ();

  rith_session_open (session, game, NULL);
  return session;
}

static void
restart (RithSession **session)
{
  g_object_unref (*session);
  *session = new_process ();
  ck_assert (rith_session_restore (*session, NULL));
}

static GFile *
only_archived_file (void)
{
  g_autoptr (RithArchive) archive = open_archive ();
  g_autoptr (GListStore) list = rith_archive_list (archive);
  g_autoptr (GFileInfo) info = g_list_model_get_item (G_LIST_MODEL (list), 0);

  ck_assert_uint_eq (g_list_model_get_n_items (G_LIST_MODEL (list)), 1);
  return rith_archive_get_file (archive, g_file_info_get_name (info));
}

static char *
write_game (RithSession *session)
{
  return rith_document_to_text (RITH_DOCUMENT (rith_session_get_game (session)));
}

RITH_TEST (undoing_while_looking_back_loses_nothing)
{
  g_autoptr (RithSession) session = start (SIX);

  for (guint i = 0; i < 3; i++)
    rith_session_go_previous (session);
  rith_session_undo (session);
  rith_assert_session (session, "c4-c5 c13-c12* |d4-d5 d13-d12 e4-e5 e13-e12");
  rith_test_session_play (session, "f4-f5");
  restart (&session);
  rith_assert_session (session, "c4-c5 c13-c12 f4-f5* >d4-d5 >d13-d12 >e4-e5 >e13-e12");
}

RITH_TEST (tried_lines_stay_beside_the_game_in_its_one_file)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12 d4-d5");

  rith_test_session_show (session, 1);
  rith_test_session_play (session, "f13-f12 f4-f5");
  rith_test_session_show (session, 1);
  rith_test_session_play (session, "e13-e12");
  rith_assert_session (session, "c4-c5 c13-c12 >f13-f12 >f4-f5 >e13-e12* d4-d5");

  restart (&session);
  rith_assert_session (session, "c4-c5 c13-c12 >f13-f12 >f4-f5 >e13-e12 d4-d5*");
  g_object_unref (only_archived_file ());
}

RITH_TEST (looking_back_through_a_finished_game_writes_nothing)
{
  g_autoptr (RithSession) session = start (SIX);
  g_autoptr (RithGame) stored = NULL;
  g_autoptr (GFile) file = NULL;
  GStatBuf before;
  GStatBuf after;

  rith_session_resign (session);
  file = only_archived_file ();
  ck_assert_int_eq (g_stat (g_file_peek_path (file), &before), 0);
  rith_session_go_previous (session);

  /* Every write makes a new file. */
  ck_assert_int_eq (g_stat (g_file_peek_path (file), &after), 0);
  ck_assert_uint_eq (after.st_ino, before.st_ino);
  ck_assert (!rith_session_is_over (session));
  stored = rith_game_load (file, NULL);
  ck_assert (rith_game_is_over (stored));

  rith_session_back_to_game (session);
  ck_assert_int_eq (rith_session_get_outcome (session)->reason, RITH_REASON_RESIGNATION);
}

RITH_TEST (a_file_with_undone_moves_opens_where_it_stands)
{
  g_autoptr (RithGame) game =
      rith_test_game_from_text ("[Game]\nwhite-level=1\nmoves=" SIX "\ncurrent=2\n");
  g_autoptr (RithSession) session = new_process ();

  rith_session_open (session, game, NULL);
  ck_assert (!rith_session_get_thinking (session));
  ck_assert (
      rith_position_equal (rith_session_get_position (session), rith_game_get_position (game)));
  rith_assert_session (session, "c4-c5 c13-c12* |d4-d5 d13-d12 e4-e5 e13-e12");
}

RITH_TEST (a_move_that_the_tree_has_is_followed)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  rith_session_go_first (session);
  rith_test_session_play (session, "c4-c5");
  rith_assert_session (session, "c4-c5* c13-c12");
  rith_test_session_play (session, "c13-c12 d4-d5");
  rith_assert_session (session, "c4-c5 c13-c12 d4-d5*");
}

RITH_TEST (moving_at_the_end_of_undone_moves_goes_on_with_the_game)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  rith_session_undo (session);
  rith_session_undo (session);
  rith_session_go_last (session);
  rith_assert_session (session, "|c4-c5 c13-c12*");
  rith_test_session_play (session, "d4-d5");
  rith_assert_session (session, "c4-c5 c13-c12 d4-d5*");
}

RITH_TEST (only_a_plain_take_back_is_dropped)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  rith_session_undo (session);
  rith_test_session_play (session, "d13-d12");
  rith_assert_session (session, "c4-c5 d13-d12*");

  rith_game_set_note (rith_session_get_game (session), rith_session_get_node (session), "Mine",
                      NULL);
  rith_session_undo (session);
  rith_test_session_play (session, "e13-e12");
  rith_assert_session (session, "c4-c5 e13-e12* >d13-d12");
}

RITH_TEST (undo_takes_the_computers_reply_with_the_move)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12 d4-d5 d13-d12");

  rith_game_set_level (rith_session_get_game (session), RITH_BLACK, 1);
  rith_session_undo (session);
  rith_assert_session (session, "c4-c5 c13-c12* |d4-d5 d13-d12");
  rith_session_redo (session);
  rith_assert_session (session, "c4-c5 c13-c12 d4-d5 d13-d12*");
  rith_session_undo (session);
  rith_test_session_play (session, "e4-e5");
  rith_assert_session (session, "c4-c5 c13-c12 e4-e5*");

  rith_test_session_wait (session);
  ck_assert_uint_eq (rith_game_get_current (rith_session_get_game (session)), 4);
}

RITH_TEST (the_computers_first_move_is_not_undone)
{
  g_autoptr (RithSession) session = start ("c4-c5");

  rith_game_set_level (rith_session_get_game (session), RITH_WHITE, 1);
  ck_assert (!rith_session_can_undo (session));
}

RITH_TEST (undo_in_a_side_line_works_on_that_line)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  rith_test_session_show (session, 1);
  rith_test_session_play (session, "d13-d12 d4-d5 e13-e12");
  rith_session_undo (session);
  rith_session_undo (session);
  rith_session_redo (session);
  rith_assert_session (session, "c4-c5 c13-c12 >d13-d12 >d4-d5* >e13-e12");
  rith_session_undo (session);
  rith_test_session_play (session, "f4-f5");
  rith_assert_session (session, "c4-c5 c13-c12 >d13-d12 >f4-f5* >>d4-d5 >>e13-e12");

  rith_session_undo (session);
  rith_test_session_play (session, "e4-e5");
  rith_assert_session (session, "c4-c5 c13-c12 >d13-d12 >e4-e5* >>d4-d5 >>e13-e12");
  ck_assert (!rith_session_can_redo (session));
}

RITH_TEST (the_computer_moves_in_a_side_line_only_when_asked)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  rith_game_set_level (rith_session_get_game (session), RITH_BLACK, 1);
  rith_session_go_previous (session);
  ck_assert (!rith_session_get_thinking (session));
  rith_session_go_first (session);
  rith_test_session_play (session, "d4-d5");
  ck_assert (!rith_session_get_thinking (session));

  rith_session_move_now (session);
  rith_test_session_wait (session);
  ck_assert (rith_session_is_in_side_line (session));
  ck_assert_uint_eq (rith_node_get_number (rith_session_get_node (session)), 2);
  ck_assert_uint_eq (rith_game_get_n_turns (rith_session_get_game (session)), 2);
}

RITH_TEST (making_a_main_line_is_undone_exactly)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");
  g_autofree char *before = NULL;

  rith_session_resign (session);
  rith_test_session_show (session, 1);
  rith_test_session_play (session, "f13-f12");
  rith_test_session_show (session, 1);
  rith_test_session_play (session, "d13-d12 d4-d5");
  rith_session_go_previous (session);
  rith_test_session_play (session, "e4-e5 e13-e12");
  rith_session_go_previous (session);
  before = write_game (session);

  ck_assert (rith_session_make_main_line (session, NULL));
  rith_assert_session (session, "c4-c5 d13-d12 >c13-c12 >f13-f12 e4-e5 >d4-d5 e13-e12*");
  ck_assert (!rith_session_is_over (session));
  rith_session_undo (session);
  rith_assert_takes (write_game (session), before);
  rith_assert_session (session, "c4-c5 c13-c12 >f13-f12 >d13-d12 >d4-d5 >>e4-e5* >>e13-e12");
}

RITH_TEST (a_deleted_line_comes_back_by_undo_or_later)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  rith_test_session_show (session, 1);
  rith_test_session_play (session, "d13-d12 d4-d5");
  rith_session_delete_line (session);
  rith_assert_session (session, "c4-c5* c13-c12");
  rith_session_undo (session);
  rith_assert_session (session, "c4-c5 c13-c12 >d13-d12 >d4-d5*");

  rith_session_delete_line (session);
  rith_session_back_to_game (session);
  rith_test_session_play (session, "e4-e5");
  rith_session_undo (session);
  rith_assert_session (session, "c4-c5 c13-c12* |e4-e5");
  ck_assert (rith_session_restore_line (session, NULL));
  rith_assert_session (session, "c4-c5 c13-c12 >d13-d12 >d4-d5* |e4-e5");
  ck_assert (!rith_session_can_restore_line (session));
}

RITH_TEST (resigning_keeps_the_undone_moves)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12 d4-d5");

  rith_session_undo (session);
  rith_session_undo (session);
  rith_session_resign (session);
  restart (&session);
  rith_assert_session (session, "c4-c5* >c13-c12 >d4-d5");
  ck_assert_int_eq (rith_session_get_outcome (session)->result, RITH_RESULT_WHITE);
}

RITH_TEST (a_game_is_modified_while_it_differs_from_its_file)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");
  g_autofree char *path = rith_test_scratch_path ("mine.rith");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  ck_assert (rith_session_save (session, file, NULL));
  rith_session_go_previous (session);
  ck_assert (!rith_session_get_modified (session));
  rith_session_back_to_game (session);
  rith_session_undo (session);
  ck_assert (rith_session_get_modified (session));
  rith_session_redo (session);
  ck_assert (!rith_session_get_modified (session));
}

RITH_TEST (a_review_outlasts_side_lines_but_not_a_change_of_the_game)
{
  g_autoptr (RithSession) session = start ("c4-c5 c13-c12");

  rith_session_start_review (session);
  while (!rith_reviewer_is_done (rith_session_get_reviewer (session)))
    g_main_context_iteration (NULL, TRUE);
  rith_session_undo (session);
  rith_test_session_play (session, "d13-d12");
  rith_assert_session (session, "c4-c5 c13-c12 >d13-d12*");
  ck_assert (rith_reviewer_is_done (rith_session_get_reviewer (session)));

  ck_assert (rith_session_make_main_line (session, NULL));
  ck_assert (!rith_session_is_reviewing (session));
}

static void
do_something (RithSession *session, GRand *rand)
{
  static void (*const steps[]) (RithSession *) = {
    rith_session_undo,    rith_session_redo,         rith_session_go_previous, rith_session_go_next,
    rith_session_go_last, rith_session_back_to_game, rith_session_resign,
  };
  guint choice = (guint) g_rand_int_range (rand, 0, G_N_ELEMENTS (steps) + 9);
  RithMoveList list;

  rith_moves_generate (rith_session_get_rules (session), rith_session_get_position (session),
                       &list);
  if (choice < G_N_ELEMENTS (steps))
    steps[choice](session);
  else if (choice == G_N_ELEMENTS (steps))
    ck_assert (rith_session_restore_line (session, NULL));
  else if (choice == G_N_ELEMENTS (steps) + 1 && rith_session_is_in_side_line (session))
    rith_session_delete_line (session);
  else if (choice == G_N_ELEMENTS (steps) + 2 && rith_session_is_in_side_line (session))
    ck_assert (rith_session_make_main_line (session, NULL));
  else if (rith_session_can_move (session))
    ck_assert (rith_session_play (session, &list.moves[g_rand_int_range (rand, 0, 3)], NULL));
}

RITH_TEST_LOOP (whatever_is_done_the_file_holds_the_tree, 10)
{
  g_autoptr (RithSession) session = rith_session_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint) _i);
  RithGame *game = rith_session_get_game (session);

  for (guint i = 0; i < 150; i++)
    {
      g_autofree char *text = NULL;
      g_autofree char *outline = NULL;
      g_autoptr (RithGame) read = NULL;

      do_something (session, rand);
      ck_assert (rith_game_has_node (game, rith_session_get_node (session)));
      text = write_game (session);
      read = rith_test_game_from_text (text);
      outline = rith_test_outline (game, NULL);
      rith_assert_takes (rith_test_outline (read, NULL), outline);
    }
}
