#include "app/editor/rith-edit-input.h"
#include "app/editor/rith-editor-view.h"
#include "support/rith-test-board-view.h"
#include "support/rith-test-layouts.h"
#include "support/rith-test-widgets.h"

static RithEditorView *
begin (void)
{
  RithEditorView *view = g_object_new (RITH_TYPE_EDITOR_VIEW, NULL);

  rith_editor_view_begin (view, rith_variant_get_standard (), standard_position ());
  return view;
}

static void
on_play (RithLayout **played, RithVariant *variant, RithLayout *layout)
{
  ck_assert_ptr_eq (variant, rith_variant_find_built_in ("captives"));
  g_set_object (played, layout);
}

RITH_TEST (plays_only_what_can_be_played)
{
  RithEditorView *view = begin ();
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 1000, 700);
  g_autoptr (RithLayout) played = NULL;

  rith_editor_view_begin (view, rith_variant_find_built_in ("captives"), standard_position ());
  g_signal_connect_swapped (view, "play", G_CALLBACK (on_play), &played);
  gtk_widget_activate_action (GTK_WIDGET (view), "editor.clear", NULL);
  gtk_widget_activate_action (GTK_WIDGET (view), "editor.play", NULL);
  ck_assert_ptr_null (played);

  gtk_widget_activate_action (GTK_WIDGET (view), "editor.undo", NULL);
  gtk_widget_activate_action (GTK_WIDGET (view), "editor.mirror", NULL);
  ck_assert (rith_editor_view_has_unsaved_edits (view));
  gtk_widget_activate_action (GTK_WIDGET (view), "editor.play", NULL);
  ck_assert_uint_eq (rith_position_piece_at (rith_layout_get_position (played), 0)->value, 289);
  ck_assert (!rith_editor_view_has_unsaved_edits (view));
  rith_test_close (window);
}

static void
keep_variant (RithVariant **played, RithVariant *variant)
{
  g_set_object (played, variant);
}

RITH_TEST (a_design_that_is_being_played_is_taken_up_again)
{
  RithEditorView *view = begin ();
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 1000, 700);
  RithPosition start = position_of ("a1:wC2 h16:bC3");
  RithPosition later = position_of ("a2:wC2 h16:bC3");
  g_autoptr (RithVariant) mine =
      rith_variant_new (NULL, rith_variant_get_rules (rith_variant_get_standard ()), &start);
  g_autoptr (RithVariant) played = NULL;
  g_autoptr (RithVariant) design = NULL;

  g_signal_connect_swapped (view, "play", G_CALLBACK (keep_variant), &played);
  rith_editor_view_replace_design (view, mine);
  gtk_widget_activate_action (GTK_WIDGET (view), "editor.play", NULL);
  rith_editor_view_begin (view, played, &later);
  design = rith_editor_view_dup_design (view);
  assert_pieces (rith_variant_get_start (design), "a1:wC2 h16:bC3");
  ck_assert (rith_editor_view_has_unsaved_edits (view));
  rith_test_close (window);
}

static RithBoardView *
find_board (GtkWidget *widget)
{
  RithBoardView *board = RITH_IS_BOARD_VIEW (widget) ? RITH_BOARD_VIEW (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && board == NULL;
       child = gtk_widget_get_next_sibling (child))
    board = find_board (child);
  return board;
}

RITH_TEST (a_dismissed_piece_form_is_freed)
{
  RithEditorView *view = begin ();
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 1000, 700);
  RithBoardView *board = find_board (GTK_WIDGET (view));

  g_signal_emit_by_name (board, "secondary-activated", 0);
  rith_test_dismiss (rith_test_popover (board));
  rith_test_close (window);
}

RITH_TEST (an_open_piece_form_does_not_keep_the_board_alive)
{
  RithEditorView *view = begin ();
  GtkWindow *window = rith_test_show (GTK_WIDGET (view), 1000, 700);
  gpointer board = find_board (GTK_WIDGET (view));

  g_object_add_weak_pointer (board, &board);
  g_signal_emit_by_name (board, "secondary-activated", 0);
  ck_assert_ptr_nonnull (rith_test_popover (board));
  rith_test_wait_for_frame (GTK_WIDGET (view));
  rith_test_close (window);
  ck_assert_ptr_null (board);
}

RITH_TEST (a_drag_that_gtk_keeps_does_not_keep_the_board_alive)
{
  g_autoptr (RithDraft) draft = rith_draft_new ();
  gpointer board = g_object_new (RITH_TYPE_BOARD_VIEW, NULL);
  GtkWindow *window = rith_test_show (board, 1000, 700);
  RithEditInput *input = rith_edit_input_new (draft, board);
  g_autoptr (GdkContentProvider) kept = g_object_ref (rith_edit_input_get_drag_token (input));

  g_object_add_weak_pointer (board, &board);
  g_object_unref (input);
  rith_test_close (window);
  ck_assert_ptr_null (board);
}

static const struct
{
  int width, height;
} sizes[] = { { 360, 640 }, { 640, 400 }, { 700, 700 }, { 800, 1100 }, { 1800, 1000 } };

RITH_TEST_EACH (fits_the_window, sizes)
{
  GtkWidget *view = GTK_WIDGET (begin ());
  GtkWindow *window = rith_test_show (view, sizes[_i].width, sizes[_i].height);

  ck_assert_int_le (gtk_widget_get_width (view), sizes[_i].width);
  ck_assert_int_le (gtk_widget_get_height (view), sizes[_i].height);
  rith_test_close (window);
}
