#include "support/rith-test.h"

#include <glib/gstdio.h>

#include "model/rith-variant.h"
#include "model/storage/rith-folders.h"
#include "model/storage/rith-library.h"

static RithLibrary *
open_library (void)
{
  g_autofree char *path = rith_test_scratch_path ("library");
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return rith_library_new (RITH_TYPE_LAYOUT, folder);
}

static RithDocument *
layout_new (const char *name)
{
  return RITH_DOCUMENT (
      rith_layout_new (name, rith_variant_get_start (rith_variant_get_standard ()), TRUE));
}

/* The library keeps it alive. */
static RithDocument *
add (RithLibrary *library, const char *name)
{
  g_autoptr (RithDocument) layout = layout_new (name);

  ck_assert (rith_library_add (library, layout, NULL));
  return layout;
}

static char *
join_names (RithLibrary *library)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (library)); i++)
    {
      g_autoptr (RithDocument) document = g_list_model_get_item (G_LIST_MODEL (library), i);

      g_string_append_printf (names, "%s|", rith_document_get_name (document));
    }
  return g_string_free (names, FALSE);
}

/* Both now and after a restart. */
static void
assert_holds (RithLibrary *library, const char *names)
{
  g_autoptr (RithLibrary) again = open_library ();

  rith_assert_takes (join_names (library), names);
  rith_assert_takes (join_names (again), names);
}

static char *
plant (const char *name, const char *text)
{
  g_autofree char *folder = rith_test_scratch_path ("library");
  char *path = g_build_filename (folder, name, NULL);

  g_mkdir (folder, 0700);
  ck_assert (g_file_set_contents (path, text, -1, NULL));
  return path;
}

RITH_TEST (names_are_sorted_unique_and_never_empty)
{
  g_autoptr (RithLibrary) library = open_library ();

  add (library, "pear");
  add (library, " Quince ");
  add (library, "pear");
  add (library, "  ");
  add (library, "../<b>&");
  assert_holds (library, "../<b>&|pear|pear (2)|Quince|Untitled|");
}

RITH_TEST (documents_are_renamed_replaced_removed_and_put_back)
{
  g_autoptr (RithLibrary) library = open_library ();
  g_autoptr (RithDocument) first = g_object_ref (add (library, "a"));
  g_autoptr (RithDocument) newer = layout_new ("b");
  RithDocument *second = add (library, "b");

  ck_assert (rith_library_rename (library, first, "c", RITH_IF_CHANGED_FAIL, NULL));
  assert_holds (library, "b|c|");

  ck_assert (rith_library_replace (library, second, newer, NULL));
  ck_assert_ptr_eq (rith_library_find (library, "b"), newer);
  assert_holds (library, "b|c|");

  ck_assert (rith_library_remove (library, first, NULL));
  assert_holds (library, "b|");
  ck_assert (rith_library_add (library, first, NULL));
  assert_holds (library, "b|c|");
}

RITH_TEST (a_removed_document_is_in_the_trash)
{
  g_autoptr (RithLibrary) library = open_library ();
  g_autoptr (GFile) file =
      g_file_new_build_filename (g_get_user_data_dir (), "Trash", "files", "unwanted.rith", NULL);
  g_autoptr (RithDocument) trashed = NULL;

  ck_assert (rith_library_remove (library, add (library, "Unwanted"), NULL));
  trashed = rith_document_load (file, NULL);
  ck_assert_str_eq (rith_document_get_name (trashed), "Unwanted");
}

/* Adds a layout, which another process then renames to “theirs”. */
static RithDocument *
add_contested (RithLibrary *library)
{
  RithDocument *mine = add (library, "a");
  g_autoptr (RithLibrary) other = open_library ();

  ck_assert (rith_library_rename (other, rith_library_find (other, "a"), "theirs",
                                  RITH_IF_CHANGED_FAIL, NULL));
  return mine;
}

RITH_TEST_LOOP (renaming_overwrites_a_changed_file_only_when_told_to, 2)
{
  g_autoptr (RithLibrary) library = open_library ();
  RithDocument *mine = add_contested (library);
  g_autoptr (GError) error = NULL;

  ck_assert (!rith_library_rename (library, mine, "b", RITH_IF_CHANGED_FAIL, &error));
  ck_assert (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG));
  ck_assert (rith_library_rename (
      library, mine, "b", _i == 0 ? RITH_IF_CHANGED_OVERWRITE : RITH_IF_CHANGED_KEEP_BOTH, NULL));
  assert_holds (library, _i == 0 ? "b|" : "b|theirs|");
  ck_assert (rith_library_rename (library, mine, "c", RITH_IF_CHANGED_FAIL, NULL));
}

RITH_TEST (replacing_keeps_a_changed_file)
{
  g_autoptr (RithLibrary) library = open_library ();
  g_autoptr (RithDocument) newer = layout_new ("a");

  ck_assert (rith_library_replace (library, add_contested (library), newer, NULL));
  assert_holds (library, "a|theirs|");
}

RITH_TEST (files_that_are_not_its_own_are_left_whole)
{
  g_autofree char *broken = plant ("mine.rith", "[Position]\n5=nonsense");
  g_autofree char *variant = plant ("mine-2.rith", "[Rules]\nflights=true");
  g_autofree char *nameless = plant ("dropped in.rith", "[Position]\n1=wC2 . . . . . . .");
  g_autoptr (RithLibrary) library = open_library ();
  g_autofree char *text = NULL;

  add (library, "Mine");
  assert_holds (library, "dropped in|Mine|");
  ck_assert (g_file_get_contents (broken, &text, NULL, NULL));
  ck_assert_str_eq (text, "[Position]\n5=nonsense");
}

RITH_TEST (a_failed_write_changes_nothing)
{
  g_autofree char *path = rith_test_scratch_path ("library");
  g_autoptr (RithLibrary) library = open_library ();
  g_autoptr (RithDocument) layout = layout_new ("");
  g_autoptr (GError) error = NULL;

  /* A file stands where the folder should be. */
  ck_assert (g_file_set_contents (path, "", -1, NULL));
  ck_assert (!rith_library_add (library, layout, &error));
  ck_assert_ptr_nonnull (error);
  ck_assert_str_eq (rith_document_get_name (layout), "");
  assert_holds (library, "");
}

static const char *const stems[][2] = {
  { "Ada against Boethius · 2", "ada-against-boethius-2" },
  { "../../.profile", "profile" },
  { "Pirámide/数", "pirámide-数" },
  { "<>:\"|?*", "rithmomachia" },
  { "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwxyz",
    "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww" },
};

RITH_TEST_EACH (any_name_gives_a_safe_file_name, stems)
{
  rith_assert_takes (rith_file_stem_for (stems[_i][0]), stems[_i][1]);
}

static const char *const suffixed[][2] = {
  { "/a.svg/b c", "/a.svg/b c.png" },
  { "/move 3.5", "/move 3.5.png" },
  { "/b.SVG", "/b.SVG" },
  { "/svg", "/svg.png" },
};

RITH_TEST_EACH (a_missing_extension_is_added, suffixed)
{
  g_autoptr (GFile) named = g_file_new_for_path (suffixed[_i][0]);
  g_autoptr (GFile) file = rith_file_with_suffix (named, "png svg");

  ck_assert_str_eq (g_file_peek_path (file), suffixed[_i][1]);
}
