#include <librsvg/rsvg.h>

#include "draw/rith-export.h"
#include "rules/rith-error.h"
#include "support/rith-test-boards.h"
#include "support/rith-test-leaks.h"

static gboolean
export_example (const char *example, const char *path, GError **error)
{
  g_autoptr (RithGame) game = sample_example (example);
  g_autoptr (RithMarks) marks = rith_marks_new ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  RithLook look = rith_look_default ();
  gboolean done;

  rith_marks_add_played (marks, sample_last_report (game));
  rith_test_ignore_svg_leaks (path, TRUE);
  done = rith_export_scene (file, &look, rith_game_get_rules (game),
                            &(RithScene){ rith_game_get_position (game), marks }, error);
  rith_test_ignore_svg_leaks (path, FALSE);
  return done;
}

static char *
read_file (const char *path)
{
  char *text = NULL;

  ck_assert (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static const char *const formats[][2] = {
  { "board.png", "\x89PNG" },
  { "board.svg", "<?xml" },
  { "board.pdf", "%PDF" },
  { "año 1.svg.PDF", "%PDF" },
};

RITH_TEST_EACH (the_extension_names_the_format, formats)
{
  g_autofree char *path = rith_test_scratch_path (formats[_i][0]);
  g_autofree char *bytes = NULL;

  ck_assert (export_example ("ransom-lower", path, NULL));
  bytes = read_file (path);
  ck_assert (g_str_has_prefix (bytes, formats[_i][1]));
}

RITH_TEST (an_svg_is_valid_and_has_no_bitmap)
{
  g_autofree char *path = rith_test_scratch_path ("board.svg");
  RsvgHandle *handle;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  ck_assert (export_example ("ransom-lower", path, NULL));
  text = read_file (path);
  handle = rsvg_handle_new_from_data ((const guint8 *) text, strlen (text), &error);
  rith_assert_no_error (error);
  g_object_unref (handle);
  ck_assert (!rith_test_contains (text, "<image"));
}

static int
exported_height (const char *example)
{
  g_autofree char *path = rith_test_scratch_path ("board.png");
  cairo_surface_t *image;
  int height;

  ck_assert (export_example (example, path, NULL));
  image = cairo_image_surface_create_from_png (path);
  height = cairo_image_surface_get_height (image);
  cairo_surface_destroy (image);
  return height;
}

RITH_TEST (a_hand_lengthens_the_page)
{
  ck_assert_int_gt (exported_height ("assault"), exported_height ("move-flight"));
}

RITH_TEST (another_extension_is_refused_and_the_file_kept)
{
  g_autofree char *path = rith_test_scratch_path ("game.rith");
  g_autoptr (GError) error = NULL;

  ck_assert (g_file_set_contents (path, "precious", -1, NULL));
  ck_assert (!export_example ("assault", path, &error));
  ck_assert (g_error_matches (error, RITH_ERROR, RITH_ERROR_INVALID));
  rith_assert_contains (error->message, ".png, .svg or .pdf");
  rith_assert_takes (read_file (path), "precious");
}

RITH_TEST (a_missing_folder_is_named)
{
  g_autofree char *path = rith_test_scratch_path ("nowhere/board.png");
  g_autoptr (GError) error = NULL;

  ck_assert (!export_example ("assault", path, &error));
  rith_assert_contains (error->message, "nowhere/board.png");
}

static void
draw_badly (cairo_t *cr, double width, double height, gpointer user_data)
{
  cairo_scale (cr, 0, 0);
}

RITH_TEST (a_failed_drawing_keeps_the_earlier_picture)
{
  g_autofree char *path = rith_test_scratch_path ("board.pdf");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  ck_assert (g_file_set_contents (path, "earlier", -1, NULL));
  ck_assert (!rith_export_picture (file, 10, 10, draw_badly, NULL, &error));
  rith_assert_contains (error->message, "could not be drawn");
  rith_assert_takes (read_file (path), "earlier");
}
