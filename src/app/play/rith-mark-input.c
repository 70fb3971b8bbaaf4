#include "app/play/rith-mark-input.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "model/session/rith-notes.h"

/* The board's layer that shows, and so holds, where an arrow is to start. */
#define ARROW_START "arrow-start"

static void
show_marks (RithBoardView *board, RithSession *session)
{
  const RithAnnotation *annotation = rith_node_get_annotation (rith_session_get_node (session));
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_drawn (marks, annotation->marks, annotation->n_marks);
  rith_board_view_set_marks (board, "stored", marks);
  rith_board_view_set_marks (board, ARROW_START, NULL);
}

static void
on_mark_drawn (RithBoardView *board, guint from, guint to, guint color, RithSession *session)
{
  g_autoptr (GError) error = NULL;

  if (!rith_notes_toggle_mark (session, (RithNodeMark){ color, (RithSquare) from, (RithSquare) to },
                               &error))
    rith_show_toast (GTK_WIDGET (board), error->message);
}

static RithSquare
find_arrow_start (RithBoardView *board)
{
  const RithMarks *marks = rith_board_view_get_marks (board, ARROW_START);

  if (marks != NULL)
    RITH_SET_FOREACH (square, rith_marks_get_squares (marks, RITH_MARK_HIGHLIGHT))
      return square;
  return rith_board_view_get_cursor (board);
}

static gboolean
mark_cursor (GtkWidget *widget, GVariant *color, gpointer session)
{
  RithBoardView *board = RITH_BOARD_VIEW (widget);

  on_mark_drawn (board, find_arrow_start (board), rith_board_view_get_cursor (board),
                 g_variant_get_uint32 (color), session);
  return TRUE;
}

static gboolean
start_arrow (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  RithBoardView *board = RITH_BOARD_VIEW (widget);

  rith_board_view_mark_squares (board, ARROW_START, RITH_MARK_HIGHLIGHT,
                                rith_set_of (rith_board_view_get_cursor (board)));
  rith_announce (widget, _ ("Go to the arrow’s end, and press G, R, Y or B"));
  return TRUE;
}

static gboolean
drop_arrow (RithBoardView *board)
{
  gboolean had_start = rith_board_view_get_marks (board, ARROW_START) != NULL;

  rith_board_view_set_marks (board, ARROW_START, NULL);
  return had_start;
}

void
rith_mark_input_attach (RithBoardView *board, RithSession *session)
{
  static const guint color_keys[] = {
    [RITH_MARK_COLOR_GREEN] = GDK_KEY_g,
    [RITH_MARK_COLOR_RED] = GDK_KEY_r,
    [RITH_MARK_COLOR_YELLOW] = GDK_KEY_y,
    [RITH_MARK_COLOR_BLUE] = GDK_KEY_b,
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  for (guint color = 0; color < G_N_ELEMENTS (color_keys); color++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new_with_arguments (
            gtk_keyval_trigger_new (color_keys[color], 0),
            gtk_callback_action_new (mark_cursor, g_object_ref (session), g_object_unref), "u",
            color));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_a, 0),
                        gtk_callback_action_new (start_arrow, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (board), keys);

  g_signal_connect (board, "cancelled", G_CALLBACK (drop_arrow), NULL);
  g_signal_connect_object (board, "mark-drawn", G_CALLBACK (on_mark_drawn), session, 0);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_marks), board, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (show_marks), board, G_CONNECT_SWAPPED);
}
