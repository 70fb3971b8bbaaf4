#include "support/rith-test.h"

#include <glib/gstdio.h>
#include <utime.h>

#include "model/storage/rith-autosave.h"
#include "rules/rith-error.h"
#include "support/rith-test-disk.h"

/* Each archive of the one folder stands for a process. */
static RithArchive *
open_archive (void)
{
  g_autofree char *path = rith_test_scratch_path ("games");
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return rith_archive_new (folder);
}

static RithAutosave *
start_process (void)
{
  g_autoptr (RithArchive) archive = open_archive ();

  return rith_autosave_new (archive);
}

static void
play (RithGame *game, const char *moves)
{
  g_auto (GStrv) list = g_strsplit (moves, " ", -1);

  for (guint i = 0; list[i] != NULL; i++)
    ck_assert_msg (rith_game_play_notation (game, list[i], NULL), "%s", list[i]);
}

/* The autosave keeps it alive. */
static RithGame *
follow_new (RithAutosave *autosave, const char *moves)
{
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), NULL);

  rith_autosave_follow (autosave, game);
  play (game, moves);
  return game;
}

static char *
listed_name (RithArchive *archive, guint position)
{
  g_autoptr (GListStore) list = rith_archive_list (archive);
  g_autoptr (GFileInfo) info = g_list_model_get_item (G_LIST_MODEL (list), position);

  return info != NULL ? g_strdup (g_file_info_get_name (info)) : NULL;
}

/* The last move of each game that a new process would list, the latest first. */
static void
assert_archived (const char *expected)
{
  g_autoptr (RithArchive) archive = open_archive ();
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0;; i++)
    {
      g_autofree char *name = listed_name (archive, i);
      g_autoptr (GFile) file = name != NULL ? rith_archive_get_file (archive, name) : NULL;
      g_autoptr (RithGame) game = file != NULL ? rith_game_load (file, NULL) : NULL;
      RithTurn *last =
          game != NULL ? rith_game_get_turn (game, rith_game_get_n_turns (game)) : NULL;
      g_autofree char *move = last != NULL ? rith_turn_dup_notation (last) : NULL;

      if (name == NULL)
        break;
      g_string_append_printf (found, "%s|", move != NULL ? move : "none");
    }
  ck_assert_str_eq (found->str, expected);
}

static void
plant (const char *text)
{
  g_autofree char *folder = rith_test_scratch_path ("games");
  g_autofree char *path = g_build_filename (folder, "planted.rith", NULL);

  g_mkdir (folder, 0700);
  ck_assert (g_file_set_contents (path, text, -1, NULL));
}

RITH_TEST (the_next_start_has_the_game_with_its_undo_history)
{
  g_autoptr (RithAutosave) killed = start_process ();
  g_autoptr (RithAutosave) next = start_process ();
  RithGame *game = follow_new (killed, "c4-c5 c13-c12 c5-c6");
  g_autoptr (RithGame) restored = NULL;

  rith_game_undo (game);
  rith_game_set_player (game, RITH_BLACK, "Ada");
  restored = rith_autosave_restore (next, NULL);
  ck_assert_uint_eq (rith_game_get_current (restored), 2);
  ck_assert_uint_eq (rith_game_get_n_turns (restored), 3);
  ck_assert_str_eq (rith_game_get_player (restored, RITH_BLACK), "Ada");
  ck_assert_uint_eq (rith_test_count_files ("games"), 1);
}

RITH_TEST (an_earlier_game_is_kept_reopened_and_deleted)
{
  g_autoptr (RithArchive) archive = open_archive ();
  g_autoptr (RithAutosave) autosave = rith_autosave_new (archive);
  g_autoptr (RithGame) reopened = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  follow_new (autosave, "c4-c5");
  follow_new (autosave, "d4-d5");
  first = listed_name (archive, 0);
  rith_assert_takes (listed_name (archive, 1), NULL);

  reopened = rith_autosave_reopen (autosave, first, NULL);
  assert_archived ("c4-c5|d4-d5|");
  play (reopened, "c13-c12");
  second = listed_name (archive, 0);
  ck_assert (rith_archive_delete (archive, second, NULL));
  assert_archived ("c13-c12|");
  ck_assert_uint_eq (rith_test_count_files ("XDG_DATA_HOME/Trash/files"), 1);
}

RITH_TEST (the_last_game_comes_back_although_the_clock_was_set_back)
{
  g_autoptr (RithAutosave) autosave = start_process ();
  g_autofree char *older = rith_test_scratch_path ("games/planted.rith");
  struct utimbuf tomorrow = { .modtime = time (NULL) + 86400 };

  plant ("[Game]\nmoves=d4-d5");
  ck_assert_int_eq (g_utime (older, &tomorrow), 0);
  follow_new (autosave, "c4-c5 c13-c12");
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (RithAutosave) next = start_process ();
      g_autoptr (RithGame) restored = rith_autosave_restore (next, NULL);

      ck_assert_uint_eq (rith_game_get_n_turns (restored), 2);
    }
}

RITH_TEST (untouched_games_come_back_but_leave_no_litter)
{
  g_autoptr (RithAutosave) autosave = start_process ();
  g_autoptr (RithAutosave) next = start_process ();
  g_autoptr (RithGame) modern = rith_game_new (rith_variant_find_built_in ("modern"), NULL);
  g_autoptr (RithGame) restored = NULL;

  for (guint i = 0; i < 5; i++)
    follow_new (autosave, "");
  rith_autosave_follow (autosave, modern);
  assert_archived ("");
  ck_assert_uint_le (rith_test_count_files ("games"), 2);

  restored = rith_autosave_restore (next, NULL);
  ck_assert_str_eq (rith_variant_get_id (rith_game_get_variant (restored)), "modern");
}

RITH_TEST (a_position_of_ones_own_is_kept_without_a_move)
{
  g_autoptr (RithAutosave) autosave = start_process ();
  g_autoptr (RithLayout) layout =
      rith_layout_new_from_position_text ("1=wC2 . . . . . . bC3", NULL);
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), layout);

  rith_autosave_follow (autosave, game);
  follow_new (autosave, "c4-c5");
  assert_archived ("c4-c5|none|");
}

RITH_TEST (a_game_is_listed_once_however_often_it_is_opened)
{
  g_autoptr (RithAutosave) autosave = start_process ();
  g_autoptr (RithGame) game = g_object_ref (follow_new (autosave, "c4-c5"));

  follow_new (autosave, "c4-c5");
  follow_new (autosave, "c4-c5");
  follow_new (autosave, "");
  assert_archived ("c4-c5|");

  follow_new (autosave, "d4-d5");
  g_set_object (&game, follow_new (autosave, "e4-e5"));
  follow_new (autosave, "");
  rith_autosave_follow (autosave, game);
  play (game, "e13-e12");
  assert_archived ("e13-e12|d4-d5|c4-c5|");
}

RITH_TEST (a_second_window_leaves_the_first_ones_game_alone)
{
  g_autoptr (RithArchive) archive = open_archive ();
  g_autoptr (RithAutosave) first = rith_autosave_new (archive);
  g_autoptr (RithAutosave) second = rith_autosave_new (archive);
  RithGame *game = follow_new (first, "c4-c5");

  ck_assert_ptr_null (rith_autosave_restore (second, NULL));
  play (game, "c13-c12");
  follow_new (second, "d4-d5");
  assert_archived ("d4-d5|c13-c12|");
  rith_assert_takes (listed_name (archive, 0), NULL);
}

RITH_TEST (two_processes_that_go_on_with_one_game_both_keep_theirs)
{
  g_autoptr (RithAutosave) first = start_process ();
  g_autoptr (RithAutosave) second = start_process ();
  RithGame *game = follow_new (first, "c4-c5");
  g_autoptr (RithGame) same = rith_autosave_restore (second, NULL);

  play (game, "c13-c12");
  play (same, "d13-d12");
  assert_archived ("d13-d12|c13-c12|");
}

static const char *const damaged[] = { "", "[Game]\nmoves=c4-c", "[Rules]\nflights=true",
                                       "\xff\xfe" };

RITH_TEST_EACH (a_damaged_file_is_set_aside, damaged)
{
  g_autoptr (RithAutosave) autosave = start_process ();
  g_autoptr (GError) error = NULL;

  plant (damaged[_i]);
  ck_assert_ptr_null (rith_autosave_restore (autosave, &error));
  rith_assert_contains (error->message, "games/damaged/planted.rith");
  ck_assert_uint_eq (rith_test_count_files ("games/damaged"), 1);
  assert_archived ("");
}

RITH_TEST (a_newer_programs_file_stays_where_it_is)
{
  g_autoptr (RithAutosave) autosave = start_process ();
  g_autoptr (GError) error = NULL;

  plant ("[Rithmomachia]\nversion=99\n[Game]");
  ck_assert_ptr_null (rith_autosave_restore (autosave, &error));
  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_VERSION));
  assert_archived ("none|");
}

static void
count_failure (guint *failures)
{
  (*failures)++;
}

static void
play_without_room (RithGame *game, const char *move)
{
  gboolean played;

  rith_test_set_room (100);
  played = rith_game_play_notation (game, move, NULL);
  rith_test_set_room (RLIM_INFINITY);
  ck_assert (played);
}

RITH_TEST (failed_writes_are_told_once_and_leave_the_file_whole)
{
  g_autoptr (RithAutosave) autosave = start_process ();
  RithGame *game = follow_new (autosave, "c4-c5");
  guint failures = 0;

  g_signal_connect_swapped (autosave, "failed", G_CALLBACK (count_failure), &failures);
  play_without_room (game, "c13-c12");
  play_without_room (game, "c5-c6");
  ck_assert_uint_eq (failures, 1);
  assert_archived ("c4-c5|");

  play (game, "d13-d12");
  assert_archived ("d13-d12|");

  /* Leaving the game is one more chance. */
  play_without_room (game, "d4-d5");
  ck_assert_uint_eq (failures, 2);
  g_clear_object (&autosave);
  assert_archived ("d4-d5|");
}
