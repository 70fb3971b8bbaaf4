#include "app/study/rith-progressions-panel.h"
#include "app/study/rith-series-picture.h"
#include "app/study/rith-study-view.h"
#include "model/study/rith-progression-private.h"
#include "rules/rith-notation.h"
#include "support/rith-test-text.h"
#include "support/rith-test-widgets.h"

#define NEARLY_WON "hand:wT16* b9:wT25 d11:wC4 d12:bC7 f11:bS361 a4:wT20"

static int
least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static RithProgressionsPanel *
new_panel (RithGame *game)
{
  RithProgressionsPanel *panel = RITH_PROGRESSIONS_PANEL (rith_progressions_panel_new (RITH_WHITE));

  rith_progressions_panel_set_position (panel, rith_game_get_rules (game),
                                        rith_game_get_position (game));
  return panel;
}

RITH_TEST (panel_keeps_its_size_whatever_is_pointed_at)
{
  g_autoptr (RithGame) game = rith_test_game ("victories=magna;major;liteque", NEARLY_WON, "");
  RithProgressionsPanel *panel = new_panel (game);
  GtkWindow *window = rith_test_show (GTK_WIDGET (panel), 280, 600);
  int height = least (GTK_WIDGET (panel), GTK_ORIENTATION_VERTICAL, 280);

  for (guint square = 0; square < RITH_N_SQUARES; square++)
    {
      rith_progressions_panel_point_at_square (panel, square);
      ck_assert_int_le (least (GTK_WIDGET (panel), GTK_ORIENTATION_HORIZONTAL, -1), 280);
      ck_assert_int_eq (least (GTK_WIDGET (panel), GTK_ORIENTATION_VERTICAL, 280), height);
    }
  rith_test_close (window);
}

static void
count_call (guint *count)
{
  (*count)++;
}

RITH_TEST (panel_marks_the_focused_row_until_it_goes)
{
  g_autoptr (RithGame) game = rith_test_game ("", NEARLY_WON, "");
  g_autoptr (RithGame) bare = rith_test_game ("", NULL, "");
  RithProgressionsPanel *panel = new_panel (game);
  GtkWindow *window = rith_test_show (GTK_WIDGET (panel), 300, 600);
  guint n_changes = 0;
  RithSet squares;

  gtk_window_set_focus (window, NULL);
  g_signal_connect_swapped (panel, "marked-changed", G_CALLBACK (count_call), &n_changes);
  ck_assert (gtk_widget_child_focus (GTK_WIDGET (panel), GTK_DIR_TAB_FORWARD));
  squares = rith_position_squares_of (rith_game_get_position (game),
                                      rith_progressions_panel_get_marked (panel));
  ck_assert_uint_eq (n_changes, 1);
  ck_assert_uint_eq (rith_set_size (squares), 2);
  ck_assert (rith_set_has (squares, rith_square_parse ("b9")) &&
             rith_set_has (squares, rith_square_parse ("d12")));

  rith_progressions_panel_set_position (panel, rith_game_get_rules (bare),
                                        rith_game_get_position (bare));
  ck_assert (rith_set_is_empty (rith_progressions_panel_get_marked (panel)));
  rith_test_close (window);
}

static const char *const armies[] = { NULL, NEARLY_WON, "a1:wC1 h16:bC1" };

RITH_TEST_EACH (view_fits_a_phone, armies)
{
  g_autoptr (RithGame) game = rith_test_game ("", armies[_i], "");
  g_autoptr (RithSession) session = rith_session_new ();
  GtkWidget *view = g_object_new (RITH_TYPE_STUDY_VIEW, NULL);
  GtkWindow *window;

  rith_session_open (session, game, NULL);
  rith_study_view_set_session (RITH_STUDY_VIEW (view), session, FALSE);
  window = rith_test_show (view, 360, 640);
  ck_assert_int_le (least (view, GTK_ORIENTATION_HORIZONTAL, -1), 360);
  ck_assert_int_le (least (view, GTK_ORIENTATION_VERTICAL, 360), 640);
  rith_test_close (window);
}

static const RithSeries pictured[] = {
  { { 3, { 1, 99, 9801 }, RITH_KIND_GEOMETRIC }, 3 },
  { { 4, { 6, 8, 9, 12 }, RITH_KIND_ARITHMETIC | RITH_KIND_GEOMETRIC | RITH_KIND_HARMONIC }, 4 },
  { { 3, { 10, 12, 15 }, RITH_KIND_HARMONIC }, 6 },
  { { 3, { 1, 2, 3 }, RITH_KIND_ARITHMETIC }, RITH_MAX_STUDY_NUMBERS },
};

RITH_TEST_EACH (saves_pictures, pictured)
{
  static const RithValueIndex no_pieces;
  g_autoptr (RithProgression) progression =
      rith_progression_new_for_entry (&(RithEntry){ pictured[_i] }, &no_pieces, FALSE);
  g_autofree char *path = rith_test_scratch_path ("picture.png");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkTexture) texture = NULL;
  RithSeriesPicture *picture = g_object_new (RITH_TYPE_SERIES_PICTURE, NULL);
  GtkWindow *window;

  rith_series_picture_show (picture, progression);
  window = rith_test_show (GTK_WIDGET (picture), 300, 200);
  ck_assert (rith_series_picture_save (picture, file, NULL));
  texture = gdk_texture_new_from_file (file, NULL);
  ck_assert_int_ge (gdk_texture_get_width (texture), 100 * pictured[_i].length);
  rith_test_close (window);
}
