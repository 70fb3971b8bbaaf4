/* Writing .rith files, and the files of each format version. */

#include "support/rith-test.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "rules/rith-error.h"

static gpointer
load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  RithDocument *document = rith_document_load (file, &error);

  rith_assert_no_error (error);
  return document;
}

static gpointer
load_fixture (const char *name)
{
  g_autofree char *path = rith_test_data_path (name);

  return load (path);
}

static gboolean
save (gpointer document, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return rith_document_save (document, file, error);
}

RITH_TEST (reads_a_game_of_version_1)
{
  g_autoptr (RithGame) game = load_fixture ("version-1/game.rith");

  ck_assert_str_eq (rith_document_get_name (RITH_DOCUMENT (game)), "Ada & <Boethius>");
  ck_assert_str_eq (rith_document_get_description (RITH_DOCUMENT (game)),
                    "Two lines,\nand a \\ too.");
  ck_assert_str_eq (rith_variant_get_title (rith_game_get_variant (game)), "Señor’s Rules");
  ck_assert_uint_eq (rith_game_get_rules (game)->quiet_limit, 60);
  ck_assert_str_eq (rith_game_get_player (game, RITH_BLACK), "Boethius");
  ck_assert_uint_eq (rith_game_get_level (game, RITH_BLACK), 3);
  ck_assert_str_eq (rith_game_get_date (game), "2024-12-31");
  ck_assert_uint_eq (rith_game_get_current (game), 4);
  ck_assert (!rith_game_is_over (game));

  rith_game_set_current (game, 6);
  rith_assert_takes (rith_test_list_pieces (rith_game_get_position (game)),
                     "a1:wC3* g5:wP(C1+T9+S36) h10:bP190=16 c11:wT16* hand:wC9* hand:wT12");
  ck_assert_int_eq (rith_game_get_outcome (game)->result, RITH_RESULT_WHITE);
  ck_assert_int_eq (rith_game_get_outcome (game)->reason, RITH_REASON_RESIGNATION);
}

RITH_TEST (reads_a_variant_of_version_1)
{
  g_autoptr (RithVariant) variant = load_fixture ("version-1/variant.rith");

  ck_assert_str_eq (rith_variant_get_title (variant), "Edges");
  rith_assert_takes (rith_variant_dup_option (variant, "siege"), "orthogonal");
  rith_assert_takes (rith_variant_dup_option (variant, "victories"), "magna;corpore;bonis");
  ck_assert_uint_eq (rith_variant_get_start (variant)->n_pieces, 48);
  ck_assert_int_eq (rith_variant_get_start (variant)->turn, RITH_BLACK);
}

RITH_TEST (reads_a_layout_of_version_1)
{
  g_autoptr (RithLayout) layout = load_fixture ("version-1/layout.rith");

  ck_assert (!rith_layout_get_sets_turn (layout));
  rith_assert_takes (rith_test_list_pieces (rith_layout_get_position (layout)),
                     "a1:wC2 h16:bP190 hand:bT9*");
}

static const char *const fixtures[] = {
  "version-1/game.rith", "version-1/variant.rith", "version-1/layout.rith",
  "version-2/game.rith", "version-2/variant.rith", "version-2/layout.rith",
};

RITH_TEST_EACH (saving_adds_only_the_version_and_its_options, fixtures)
{
  g_autoptr (RithDocument) document = load_fixture (fixtures[_i]);
  g_autofree char *text = rith_test_read_data (fixtures[_i]);
  g_autoptr (GString) expected = g_string_new (text);

  if (g_string_replace (expected, "version=1", "version=2", 1) == 1)
    {
      g_string_replace (expected, "\npyramid-values=", "\nquiet-flights=false\npyramid-values=", 1);
      g_string_replace (
          expected, "\nsiege=",
          "\nassault-min-distance=1\ncapture-by-power=false\ncapture-by-progression=false\nsiege=",
          1);
      g_string_replace (expected, "\npyramid=", "\nlanding=false\npyramid=", 1);
      g_string_replace (expected, "\nprisoners=", "\nransom=fixed\nprisoners=", 1);
      g_string_replace (expected, "\nharmony-needs", "\nright-angles=any\nharmony-needs", 1);
    }
  rith_assert_takes (rith_document_to_text (document), expected->str);
}

RITH_TEST (a_saved_game_does_not_depend_on_its_variant)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5");
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (game));
  g_autoptr (GString) changed = g_string_new (text);
  g_autoptr (RithGame) loaded = NULL;

  ck_assert_uint_eq (g_string_replace (changed, "variant=standard", "variant=selenus", 0), 1);
  loaded = rith_test_game_from_text (changed->str);
  ck_assert (rith_rules_equal (rith_game_get_rules (loaded), rith_game_get_rules (game)));
  ck_assert (rith_position_equal (rith_game_get_position (loaded), rith_game_get_position (game)));
}

RITH_TEST (an_empty_board_stays_empty)
{
  RithPosition empty = rith_test_position ("");
  g_autoptr (RithLayout) layout = rith_layout_new (NULL, &empty, FALSE);
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (layout));
  g_autoptr (RithGame) game = rith_test_game_from_text (text);

  ck_assert_uint_eq (rith_game_get_start (game)->n_pieces, 0);
}

static const char *const names[] = {
  "<b>A & B</b>",   "a=b;c,d # e",      "one\n[Rules]\nsiege=off",
  "back\\slash\\n", "tab\tand\rreturn", "Ñandú 数"
};

RITH_TEST_EACH (any_name_comes_back_as_it_was, names)
{
  g_autofree char *path = rith_test_scratch_path ("a game, año 1.rith");
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "");
  g_autoptr (RithGame) loaded = NULL;

  g_object_set (game, "name", names[_i], "black", names[_i], NULL);
  ck_assert (save (game, path, NULL));
  loaded = load (path);
  ck_assert_str_eq (rith_document_get_name (RITH_DOCUMENT (loaded)), names[_i]);
  ck_assert_str_eq (rith_game_get_player (loaded, RITH_BLACK), names[_i]);
}

/* A limit on the size of files stands in for a full disk. */
RITH_TEST (a_failed_write_leaves_the_earlier_file_whole)
{
  g_autofree char *path = rith_test_scratch_path ("game.rith");
  g_autofree char *essay = g_strnfill (200000, 'a');
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5");
  g_autoptr (RithGame) loaded = NULL;
  g_autoptr (GError) error = NULL;
  struct rlimit usual;
  gboolean saved;

  ck_assert (save (game, path, NULL));
  rith_test_play (game, "c13-c12");
  rith_document_set_description (RITH_DOCUMENT (game), essay);

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100000, usual.rlim_max });
  saved = save (game, path, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  ck_assert (!saved && error != NULL);
  loaded = load (path);
  ck_assert_uint_eq (rith_game_get_n_turns (loaded), 1);
}

RITH_TEST (a_missing_folder_is_an_error_both_ways)
{
  g_autofree char *path = rith_test_scratch_path ("missing/game.rith");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) save_error = NULL;
  g_autoptr (GError) load_error = NULL;

  ck_assert (!save (rith_variant_get_standard (), path, &save_error));
  rith_assert_contains (save_error->message, "missing/game.rith");
  ck_assert_ptr_null (rith_game_load (file, &load_error));
  ck_assert (g_error_matches (load_error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND));
}

RITH_TEST (a_huge_file_is_refused_without_being_read)
{
  g_autofree char *path = rith_test_scratch_path ("huge.rith");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  ck_assert (g_file_set_contents (path, "[Game]\n", -1, NULL));
  ck_assert_int_eq (truncate (path, (off_t) 1 << 34), 0);
  ck_assert_ptr_null (rith_document_load (file, &error));
  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_LIMIT));
}

RITH_TEST (what_is_too_large_to_read_back_is_not_saved)
{
  g_autoptr (RithGame) game = rith_test_game ("", NULL, "c4-c5");
  g_autofree char *path = rith_test_scratch_path ("large.rith");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *description = g_strnfill (RITH_MAX_FILE_SIZE, 'a');
  g_autoptr (RithGame) earlier = NULL;
  g_autoptr (GError) error = NULL;

  ck_assert (rith_document_save (RITH_DOCUMENT (game), file, NULL));
  rith_document_set_description (RITH_DOCUMENT (game), description);
  ck_assert (!rith_document_save (RITH_DOCUMENT (game), file, &error));
  ck_assert_str_eq (error->message, "The file is larger than 4 MiB");

  earlier = rith_game_load (file, NULL);
  ck_assert_uint_eq (rith_game_get_n_turns (earlier), 1);
}
