#include "app/board/rith-move-input.h"
#include "support/rith-test-board-view.h"
#include "support/rith-test-boards.h"
#include "support/rith-test-widgets.h"

static const char position[] =
    "[Rules]\nprisoners=reserve\n[Position]\nwhite-hand=T12* P190*\n"
    "11=. . . . . bT12 . .\n7=. . . . wC4 . . .\n"
    "3=. wT9 wC2 . . . . .\n2=. . . . . . wP91 .\n16=bC3 . . . . . . .\n";

typedef struct
{
  RithGame *game;
  GtkWindow *window;
  RithBoardView *view;
  RithMoveInput *input;
  GString *heard; /* each move and refusal, with a semicolon after it */
} Table;

static void
hear_refusal (GString *heard, const char *message)
{
  g_string_append_printf (heard, "%s;", message);
}

static void
hear_move (GString *heard, const RithMove *move)
{
  g_autofree char *text = rith_move_to_string (move);

  hear_refusal (heard, text);
}

static Table
set_table (void)
{
  Table table = { sample_game (position), .view = RITH_BOARD_VIEW (rith_board_view_new ()),
                  .heard = g_string_new (NULL) };

  rith_board_view_set_position (table.view, rith_game_get_rules (table.game),
                                rith_game_get_position (table.game));
  table.window = rith_test_show (GTK_WIDGET (table.view), 900, 500);
  table.input = rith_move_input_new (table.view);
  g_signal_connect_swapped (table.input, "move-chosen", G_CALLBACK (hear_move), table.heard);
  g_signal_connect_swapped (table.input, "refused", G_CALLBACK (hear_refusal), table.heard);
  return table;
}

static void
clear_table (Table *table)
{
  g_object_unref (table->input);
  rith_test_close (table->window);
  g_object_unref (table->game);
  g_string_free (table->heard, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, clear_table)

static void
press (const Table *table, const char *squares)
{
  g_auto (RithItems) items = rith_items (squares);

  while (rith_items_next (&items))
    gtk_widget_activate_action (GTK_WIDGET (rith_test_cell (table->view, SQUARE (items.item))),
                                "square.activate", NULL);
}

static RithSet
marked (const Table *table, RithMark mark)
{
  const RithMarks *marks = rith_board_view_get_marks (table->view, RITH_MOVE_INPUT_LAYER);

  return marks != NULL ? rith_marks_get_squares (marks, mark) : RITH_SET_EMPTY;
}

static RithPieceId
find_in_hand (const Table *table, guint value)
{
  const RithPosition *shown = rith_board_view_get_position (table->view);

  RITH_SET_FOREACH (id, shown->hand[RITH_WHITE])
    if (shown->pieces[id].value == value)
      return id;
  return RITH_NO_PIECE;
}

static const char *const clicks[][2] = {
  { "e7 e8", "e7-e8;" },
  { "b3 e7 e8", "e7-e8;" },
  { "e7 e7 e8", "" },
  { "b3 b5 b6", "Triangles move exactly 3 squares;b3-b6;" },
  { "b3 e3", "Blocked at c3;" },
  { "f11 f8", "It is White’s turn;" },
};

RITH_TEST_EACH (clicks_make_moves, clicks)
{
  g_auto (Table) table = set_table ();

  press (&table, clicks[_i][0]);
  ck_assert_str_eq (table.heard->str, clicks[_i][1]);
}

RITH_TEST (a_capturing_square_is_told_apart_and_previewed)
{
  g_auto (Table) table = set_table ();

  press (&table, "e7");
  ck_assert_uint_eq (rith_set_size (marked (&table, RITH_MARK_TARGET)), 3);
  ck_assert (rith_set_has (marked (&table, RITH_MARK_CAPTURING_TARGET), SQUARE ("f7")));
  rith_assert_takes (gtk_test_accessible_check_property (
                         GTK_ACCESSIBLE (rith_test_cell (table.view, SQUARE ("f7"))),
                         GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                         "Legal move that captures: Assault 4 × 3 = 12"),
                     NULL);

  gtk_widget_activate_action (GTK_WIDGET (table.view), "board.step", "(ii)", 0, 1);
  ck_assert_int_eq (rith_move_input_get_pointed_move (table.input)->to, SQUARE ("f7"));
  ck_assert (rith_set_has (marked (&table, RITH_MARK_VICTIM), SQUARE ("f11")));
}

RITH_TEST (captures_can_be_kept_secret)
{
  g_auto (Table) table = set_table ();

  g_object_set (table.input, "show-captures", FALSE, NULL);
  press (&table, "e7");
  gtk_widget_activate_action (GTK_WIDGET (table.view), "board.step", "(ii)", 0, 1);
  ck_assert_uint_eq (rith_set_size (marked (&table, RITH_MARK_TARGET)), 4);
  ck_assert (rith_set_is_empty (marked (&table, RITH_MARK_VICTIM)));
  rith_assert_takes (gtk_test_accessible_check_property (
                         GTK_ACCESSIBLE (rith_test_cell (table.view, SQUARE ("f7"))),
                         GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "Legal move"),
                     NULL);
}

RITH_TEST (a_piece_enters_from_the_hand)
{
  g_auto (Table) table = set_table ();

  rith_move_input_select (table.input, find_in_hand (&table, 190));
  rith_move_input_select (table.input, find_in_hand (&table, 12));
  press (&table, "d5 d1");
  ck_assert_str_eq (table.heard->str, "A captured pyramid stays off the board;A piece enters on "
                                      "its side’s back rank, rank 1;T12*@d1;");
}

RITH_TEST (disabled_it_takes_no_move)
{
  g_auto (Table) table = set_table ();

  press (&table, "e7");
  rith_move_input_set_enabled (table.input, FALSE);
  press (&table, "e8 e7 e8 f11");
  ck_assert_str_eq (table.heard->str, "");
  ck_assert_ptr_null (rith_board_view_get_marks (table.view, RITH_MOVE_INPUT_LAYER));
}

RITH_TEST (the_chooser_names_the_face)
{
  g_auto (Table) table = set_table ();

  press (&table, "g2 g5");
  ck_assert_str_eq (table.heard->str, "");
  g_signal_emit_by_name (gtk_widget_get_last_child (
                             gtk_popover_get_child (GTK_POPOVER (rith_test_popover (table.view)))),
                         "clicked");
  ck_assert_str_eq (table.heard->str, "g2-g5=16;");
  ck_assert_ptr_eq (gtk_window_get_focus (table.window),
                    rith_test_cell (table.view, SQUARE ("g5")));
}

RITH_TEST (a_dismissed_chooser_is_freed)
{
  g_auto (Table) table = set_table ();

  press (&table, "g2 g5");
  rith_test_dismiss (rith_test_popover (table.view));
}

RITH_TEST (a_new_position_closes_the_chooser)
{
  g_auto (Table) table = set_table ();

  press (&table, "g2 g5");
  ck_assert_ptr_nonnull (rith_test_popover (table.view));
  rith_board_view_set_position (table.view, rith_game_get_rules (table.game),
                                rith_game_get_position (table.game));
  ck_assert_ptr_null (rith_test_popover (table.view));
  ck_assert_int_eq (rith_move_input_get_selected (table.input), RITH_NO_PIECE);

  /* The window then closes with one open. */
  press (&table, "g2 g5");
}
