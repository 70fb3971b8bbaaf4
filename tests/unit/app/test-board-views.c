#include "app/board/rith-board-look.h"
#include "app/board/rith-diagram.h"
#include "app/board/rith-piece-view.h"
#include "draw/rith-draw-piece.h"
#include "support/rith-test-board-view.h"
#include "support/rith-test-boards.h"
#include "support/rith-test-widgets.h"

static RithBoardView *
view_last_move (RithGame *game)
{
  RithBoardView *view = RITH_BOARD_VIEW (rith_board_view_new ());

  rith_board_view_show_move (view, rith_game_get_rules (game), rith_game_get_position (game),
                             sample_last_report (game), FALSE);
  return view;
}

static void
assert_says (gpointer widget, GtkAccessibleProperty property, const char *text)
{
  rith_assert_takes (gtk_test_accessible_check_property (widget, property, text), NULL);
}

RITH_TEST (cells_say_what_stands_there)
{
  g_autoptr (RithGame) game = sample_example ("ransom-lower");
  RithBoardView *view = view_last_move (game);
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 900, 500);

  ck_assert (gtk_test_accessible_has_role (GTK_ACCESSIBLE (rith_test_cell (view, 0)),
                                           GTK_ACCESSIBLE_ROLE_GRID_CELL));
  assert_says (rith_test_cell (view, SQUARE ("c4")), GTK_ACCESSIBLE_PROPERTY_LABEL,
               "c4, white circle 4");
  assert_says (rith_test_cell (view, SQUARE ("g14")), GTK_ACCESSIBLE_PROPERTY_LABEL, "g14, empty");
  assert_says (rith_test_cell (view, SQUARE ("c9")), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
               "Faces: circle 16, triangle 25, triangle 36, square 49, square 64");
  rith_board_view_set_position (view, rith_game_get_rules (game), rith_game_get_start (game));
  assert_says (rith_test_cell (view, SQUARE ("g14")), GTK_ACCESSIBLE_PROPERTY_LABEL,
               "g14, black triangle 12");
  rith_test_close (window);
}

static const struct
{
  int width, height;
  gboolean flipped;
  const char *right_of_c4;
} windows[] = {
  { 900, 500, FALSE, "c5" },
  { 900, 500, TRUE, "c3" },
  { 360, 640, FALSE, "d4" },
  { 360, 640, TRUE, "b4" },
};

RITH_TEST_EACH (arrows_go_as_seen, windows)
{
  RithBoardView *view = g_object_new (RITH_TYPE_BOARD_VIEW, "flipped", windows[_i].flipped, NULL);
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), windows[_i].width, windows[_i].height);
  RithSquare next = SQUARE (windows[_i].right_of_c4);
  graphene_rect_t cell;

  rith_board_view_focus_square (view, SQUARE ("c4"));
  gtk_widget_activate_action (GTK_WIDGET (view), "board.step", "(ii)", 1, 0);
  ck_assert_ptr_eq (gtk_window_get_focus (window), rith_test_cell (view, next));

  ck_assert (gtk_widget_compute_bounds (GTK_WIDGET (rith_test_cell (view, next)), GTK_WIDGET (view),
                                        &cell));
  ck_assert_int_eq (rith_board_view_square_at (view, cell.origin.x + 1, cell.origin.y + 1), next);
  ck_assert_int_eq (rith_board_view_square_at (view, cell.origin.x - 1, cell.origin.y + 1),
                    SQUARE ("c4"));
  rith_test_close (window);
}

RITH_TEST (a_crop_hides_cells_and_keeps_the_cursor_in)
{
  RithBoardView *view = RITH_BOARD_VIEW (rith_board_view_new ());
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 360, 400);
  double whole = gtk_widget_get_width (GTK_WIDGET (rith_test_cell (view, SQUARE ("a5"))));

  rith_board_view_focus_square (view, SQUARE ("a1"));
  rith_board_view_set_crop (view, (RithCrop){ 0, 4, 8, 8 });
  rith_test_wait_for_frame (GTK_WIDGET (view));
  ck_assert_double_gt (gtk_widget_get_width (GTK_WIDGET (rith_test_cell (view, SQUARE ("a5")))),
                       1.5 * whole);
  ck_assert (!gtk_widget_get_visible (GTK_WIDGET (rith_test_cell (view, SQUARE ("h4")))));
  ck_assert_ptr_eq (gtk_window_get_focus (window), rith_test_cell (view, SQUARE ("a5")));
  rith_test_close (window);
}

RITH_TEST (a_small_board_has_larger_and_fewer_cells)
{
  RithBoardView *view = RITH_BOARD_VIEW (rith_board_view_new ());
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 900, 500);
  GtkWidget *first = GTK_WIDGET (rith_test_cell (view, SQUARE ("a1")));
  double full = gtk_widget_get_width (first);
  RithPosition position;

  rith_board_view_focus_square (view, SQUARE ("h16"));
  rith_position_init_sized (&position, (RithSize){ 4, 6 });
  rith_board_view_set_position (view, &(RithRules){ 0 }, &position);
  rith_test_wait_for_frame (GTK_WIDGET (view));
  ck_assert_double_gt (gtk_widget_get_width (first), 1.8 * full);
  ck_assert (!gtk_widget_get_visible (GTK_WIDGET (rith_test_cell (view, SQUARE ("e1")))));
  ck_assert_ptr_eq (gtk_window_get_focus (window), first);

  gtk_widget_activate_action (GTK_WIDGET (view), "board.step", "(ii)", RITH_N_RANKS, 0);
  ck_assert_int_eq (rith_board_view_get_cursor (view), SQUARE ("a6"));
  rith_test_close (window);
}

RITH_TEST (layers_leave_each_other_alone)
{
  g_autoptr (RithGame) game = sample_example ("assault");
  g_autoptr (RithBoardView) view = g_object_ref_sink (view_last_move (game));

  rith_board_view_mark_squares (view, "row", RITH_MARK_HIGHLIGHT, rith_set_of (3));
  rith_board_view_mark_squares (view, "tray", RITH_MARK_HIGHLIGHT, rith_set_of (5));
  rith_board_view_mark_squares (view, "row", RITH_MARK_HIGHLIGHT, RITH_SET_EMPTY);
  rith_board_view_set_position (view, rith_game_get_rules (game), rith_game_get_start (game));
  ck_assert_ptr_null (rith_board_view_get_marks (view, "row"));
  ck_assert_uint_eq (
      rith_marks_get_squares (rith_board_view_get_marks (view, "tray"), RITH_MARK_HIGHLIGHT).low,
      1U << 5);
}

static void
log_mark (GString *log, guint from, guint to, guint color)
{
  g_string_append_printf (log, "%s-%s ", rith_square_name (from), rith_square_name (to));
}

static void
log_secondary (GString *log, guint square)
{
  g_string_append_printf (log, "menu %s ", rith_square_name (square));
}

/* A gesture without events starts at the origin, so each offset is a place. */
static void
drag_secondary (RithBoardView *view, const char *from, const char *to)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (view));
  const char *const steps[][2] = { { "drag-begin", from },
                                   { "drag-update", to },
                                   { "drag-end", to } };

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) gesture = g_list_model_get_item (controllers, i);

      if (!GTK_IS_GESTURE_DRAG (gesture) ||
          gtk_gesture_single_get_button (GTK_GESTURE_SINGLE (gesture)) != GDK_BUTTON_SECONDARY)
        continue;
      for (guint step = 0; step < G_N_ELEMENTS (steps); step++)
        {
          GtkWidget *cell = GTK_WIDGET (rith_test_cell (view, SQUARE (steps[step][1])));
          graphene_rect_t place;

          ck_assert (gtk_widget_compute_bounds (cell, GTK_WIDGET (view), &place));
          g_signal_emit_by_name (gesture, steps[step][0], place.origin.x + 5.0,
                                 place.origin.y + 5.0);
        }
    }
}

RITH_TEST (the_right_button_draws_unless_a_click_opens_a_menu)
{
  RithBoardView *view = RITH_BOARD_VIEW (rith_board_view_new ());
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 900, 500);
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect_swapped (view, "mark-drawn", G_CALLBACK (log_mark), log);
  drag_secondary (view, "c4", "e7");
  drag_secondary (view, "d5", "d5");
  g_signal_connect_swapped (view, "secondary-activated", G_CALLBACK (log_secondary), log);
  drag_secondary (view, "d5", "d5");
  drag_secondary (view, "d5", "d6");
  ck_assert_str_eq (log->str, "c4-e7 d5-d5 menu d5 d5-d6 ");
  rith_test_close (window);
}

static GskRenderNode *
draw_frame (RithBoardView *view)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (view)->snapshot (GTK_WIDGET (view), snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

/* Whether everything is drawn where it is in @still. The board under it must not be drawn anew. */
static gboolean
is_at_rest (RithBoardView *view, GskRenderNode *still)
{
  g_autoptr (GskRenderNode) frame = draw_frame (view);
  guint count = gsk_container_node_get_n_children (frame);
  gboolean same = count == gsk_container_node_get_n_children (still);

  ck_assert_ptr_eq (gsk_container_node_get_child (frame, 0),
                    gsk_container_node_get_child (still, 0));
  for (guint i = 0; same && i < count; i++)
    {
      graphene_rect_t is, was;

      gsk_render_node_get_bounds (gsk_container_node_get_child (frame, i), &is);
      gsk_render_node_get_bounds (gsk_container_node_get_child (still, i), &was);
      same = graphene_rect_equal (&is, &was);
    }
  return same;
}

RITH_TEST_LOOP (animates_only_if_the_desktop_does, 2)
{
  g_autoptr (RithGame) game = sample_example ("two-ransoms");
  RithBoardView *view = view_last_move (game);
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 900, 500);
  g_autoptr (GskRenderNode) still = draw_frame (view);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", _i, NULL);
  rith_board_view_show_move (view, rith_game_get_rules (game), rith_game_get_position (game),
                             sample_last_report (game), TRUE);
  ck_assert_int_eq (!is_at_rest (view, still), _i);
  while (!is_at_rest (view, still))
    rith_test_wait_for_frame (GTK_WIDGET (view));

  /* Closing in the middle of a move must leave nothing behind. */
  rith_board_view_show_move (view, rith_game_get_rules (game), rith_game_get_position (game),
                             sample_last_report (game), TRUE);
  rith_test_close (window);
}

RITH_TEST (the_look_follows_the_style_and_survives_an_unknown_set)
{
  RithBoardLook *follower = rith_board_look_get_default ();
  const RithLook *look = rith_board_look_get_look (follower);

  g_object_set (follower, "piece-set", "manuscript", NULL);
  ck_assert_str_eq (rith_piece_set_get_id (look->set), "manuscript");
  g_object_set (follower, "piece-set", "marble", NULL);
  ck_assert_str_eq (rith_piece_set_get_id (look->set), "wood");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  ck_assert (look->dark);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 12", "gtk-xft-dpi",
                144 * 1024, NULL);
  ck_assert_double_eq (look->text_size, 24);
}

static GBytes *
paint_piece (const RithPiece *piece, gboolean ghost, int size, const RithScreen *screen)
{
  RithBoardLook *look = rith_board_look_get_default ();
  gsize length = (gsize) size * (gsize) size * 4;
  guchar *pixels = g_malloc0 (length);
  cairo_surface_t *image =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, size, size, size * 4);
  cairo_t *cr = cairo_create (image);

  if (screen != NULL)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      g_autoptr (GskRenderNode) node = NULL;

      rith_board_look_snapshot_piece (look, snapshot, piece, ghost, size / screen->scale, screen);
      node = gtk_snapshot_free_to_node (snapshot);
      cairo_scale (cr, screen->scale, screen->scale);
      gsk_render_node_draw (node, cr);
    }
  else
    rith_draw_piece (cr, rith_board_look_get_look (look), piece, (RithRect){ 0, 0, size, size },
                     ghost);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return g_bytes_new_take (pixels, length);
}

static const RithScreen screens[] = { { 1 }, { 1.25 }, { 1.5, .has_gpu = TRUE } };

RITH_TEST_EACH (cached_pieces_are_as_sharp_as_if_drawn_alone, screens)
{
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), NULL);
  const RithPosition *position = rith_game_get_position (game);

  for (int round = 0; round < 4; round++)
    RITH_SET_FOREACH (
        square, rith_set_union (position->occupied[RITH_WHITE], position->occupied[RITH_BLACK]))
      {
        const RithPiece *piece = rith_position_piece_at (position, square);
        int size = round < 2 ? 45 : 60;
        g_autoptr (GBytes) kept = paint_piece (piece, round % 2, size, &screens[_i]);
        g_autoptr (GBytes) alone = paint_piece (piece, round % 2, size, NULL);

        ck_assert_msg (g_bytes_equal (kept, alone), "The piece on %s differs",
                       rith_square_name (square));
      }
}

RITH_TEST (a_piece_view_is_named)
{
  RithPiece piece = rith_piece_plain (RITH_BLACK, RITH_TRIANGLE, 16);
  GtkWidget *view = rith_piece_view_new (&piece, 40);
  GtkWindow *window = rith_test_show (view, 360, 300);

  assert_says (view, GTK_ACCESSIBLE_PROPERTY_LABEL, "black triangle 16");
  ck_assert_int_eq (gtk_widget_get_width (view), 40);
  rith_piece_view_set_piece (RITH_PIECE_VIEW (view), NULL);
  rith_test_wait_for_frame (view);
  ck_assert_ptr_null (rith_piece_view_get_piece (RITH_PIECE_VIEW (view)));
  rith_test_close (window);
}

RITH_TEST (a_diagram_shrinks_in_proportion)
{
  g_autoptr (RithGame) game = sample_example ("siege");
  g_autoptr (RithMarks) marks = rith_marks_new ();
  GtkWidget *diagram = rith_diagram_new (rith_game_get_position (game), 40);
  GtkWindow *window;
  int height;

  rith_marks_add_played (marks, sample_last_report (game));
  rith_diagram_set_marks (RITH_DIAGRAM (diagram), marks);
  window = rith_test_show (diagram, 360, 300);
  gtk_widget_measure (diagram, GTK_ORIENTATION_VERTICAL, 1000, NULL, &height, NULL, NULL);
  ck_assert_int_eq (height, 8 * 40 + 2 * 7);
  gtk_widget_measure (diagram, GTK_ORIENTATION_VERTICAL, 330, NULL, &height, NULL, NULL);
  ck_assert_int_eq (height, 8 * 20 + 2 * 4);
  rith_test_close (window);
}
