#include "support/rith-test.h"

#include <glib/gstdio.h>

#include "model/rith-variant.h"
#include "model/storage/rith-folders.h"
#include "model/storage/rith-library.h"

static RithShelf *
open_shelf (void)
{
  g_autofree char *path = rith_test_scratch_path ("shelf");
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  return rith_shelf_new (RITH_TYPE_LAYOUT, folder);
}

static RithDocument *
layout_new (const char *name)
{
  return RITH_DOCUMENT (
      rith_layout_new (name, rith_variant_get_start (rith_variant_get_standard ()), TRUE));
}

/* The shelf keeps it alive. */
static RithDocument *
add (RithShelf *shelf, const char *name)
{
  g_autoptr (RithDocument) layout = layout_new (name);

  ck_assert (rith_shelf_add (shelf, layout, NULL));
  return layout;
}

static char *
join_names (RithShelf *shelf)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (shelf)); i++)
    {
      g_autoptr (RithDocument) document = g_list_model_get_item (G_LIST_MODEL (shelf), i);

      g_string_append_printf (names, "%s|", rith_document_get_name (document));
    }
  return g_string_free (names, FALSE);
}

/* Both now and after a restart. */
static void
assert_holds (RithShelf *shelf, const char *names)
{
  g_autoptr (RithShelf) again = open_shelf ();

  rith_assert_takes (join_names (shelf), names);
  rith_assert_takes (join_names (again), names);
}

static char *
plant (const char *name, const char *text)
{
  g_autofree char *folder = rith_test_scratch_path ("shelf");
  char *path = g_build_filename (folder, name, NULL);

  g_mkdir (folder, 0700);
  ck_assert (g_file_set_contents (path, text, -1, NULL));
  return path;
}

RITH_TEST (names_are_sorted_unique_and_never_empty)
{
  g_autoptr (RithShelf) shelf = open_shelf ();

  add (shelf, "pear");
  add (shelf, " Quince ");
  add (shelf, "pear");
  add (shelf, "  ");
  add (shelf, "../<b>&");
  assert_holds (shelf, "../<b>&|pear|pear (2)|Quince|Untitled|");
}

RITH_TEST (documents_are_renamed_replaced_removed_and_put_back)
{
  g_autoptr (RithShelf) shelf = open_shelf ();
  g_autoptr (RithDocument) first = g_object_ref (add (shelf, "a"));
  g_autoptr (RithDocument) newer = layout_new ("b");
  RithDocument *second = add (shelf, "b");

  ck_assert (rith_shelf_rename (shelf, first, "c", NULL));
  assert_holds (shelf, "b|c|");

  ck_assert (rith_shelf_replace (shelf, second, newer, NULL));
  ck_assert_ptr_eq (rith_shelf_find (shelf, "b"), newer);
  assert_holds (shelf, "b|c|");

  ck_assert (rith_shelf_remove (shelf, first, NULL));
  assert_holds (shelf, "b|");
  ck_assert (rith_shelf_add (shelf, first, NULL));
  assert_holds (shelf, "b|c|");
}

RITH_TEST (files_that_are_not_its_own_are_left_whole)
{
  g_autofree char *broken = plant ("mine.rith", "[Position]\n5=nonsense");
  g_autofree char *variant = plant ("mine-2.rith", "[Rules]\nflights=true");
  g_autofree char *nameless = plant ("dropped in.rith", "[Position]\n1=wC2 . . . . . . .");
  g_autoptr (RithShelf) shelf = open_shelf ();
  g_autofree char *text = NULL;

  add (shelf, "Mine");
  assert_holds (shelf, "dropped in|Mine|");
  ck_assert (g_file_get_contents (broken, &text, NULL, NULL));
  ck_assert_str_eq (text, "[Position]\n5=nonsense");
}

RITH_TEST (a_failed_write_changes_nothing)
{
  g_autofree char *path = rith_test_scratch_path ("shelf");
  g_autoptr (RithShelf) shelf = open_shelf ();
  g_autoptr (RithDocument) layout = layout_new ("");
  g_autoptr (GError) error = NULL;

  /* A file stands where the folder should be. */
  ck_assert (g_file_set_contents (path, "", -1, NULL));
  ck_assert (!rith_shelf_add (shelf, layout, &error));
  ck_assert_ptr_nonnull (error);
  ck_assert_str_eq (rith_document_get_name (layout), "");
  assert_holds (shelf, "");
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
