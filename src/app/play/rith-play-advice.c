/* The computer's advice on the board: a hint, and the review of a game. */

#include "app/play/rith-play-view-private.h"

#include <glib/gi18n-lib.h>

static void
show_arrow (RithPlayView *self, RithHint *hint)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (hint != NULL)
    rith_marks_add_arrow (marks, rith_hint_get_move (hint));
  rith_board_view_set_marks (self->board, "advice", marks);
}

static void
on_hint_found (GObject *computer, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RithHint) hint = rith_computer_hint_finish (RITH_COMPUTER (computer), result, NULL);
  g_autofree char *text = NULL;

  /* It was cancelled, and the view may be gone. */
  if (hint == NULL)
    return;

  /* Translators: %s is a sentence that starts with a move, and says why it is good. */
  text = g_strdup_printf (_ ("Hint: %s"), rith_hint_get_reason (hint));
  rith_play_view_say (user_data, text, FALSE);
  show_arrow (user_data, hint);
}

void
rith_play_view_ask_hint (RithPlayView *self)
{
  rith_split_view_uncover (self->split_view);
  rith_play_view_say (self, _ ("Looking for a good move…"), FALSE);
  rith_computer_hint_async (self->computer, self->game, self->pending, on_hint_found, self);
}

static void
add_review_bar (RithPlayView *self)
{
  self->review_bar = g_object_new (RITH_TYPE_REVIEW_BAR, NULL);
  g_signal_connect_swapped (self->review_bar, "changed",
                            G_CALLBACK (rith_play_view_update_activity), self);
  g_signal_connect_swapped (self->review_bar, "position-chosen", G_CALLBACK (rith_play_view_browse),
                            self);
  gtk_widget_insert_before (GTK_WIDGET (self->review_bar), GTK_WIDGET (self->table), self->detour);
}

void
rith_play_view_start_review (RithPlayView *self)
{
  if (self->review_bar == NULL)
    add_review_bar (self);

  rith_review_bar_set_game (self->review_bar, self->game);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->moves_page));
  gtk_widget_child_focus (GTK_WIDGET (self->review_bar), GTK_DIR_TAB_FORWARD);
}

void
rith_play_view_stop_review (RithPlayView *self)
{
  if (self->review_bar != NULL)
    rith_review_bar_set_game (self->review_bar, NULL);
}

gboolean
rith_play_view_is_reviewing (RithPlayView *self)
{
  return self->review_bar != NULL && self->game != NULL &&
         self->game == rith_review_bar_get_game (self->review_bar);
}

/* NULL unless the game in sight has a finished review. */
RithReview *
rith_play_view_get_review (RithPlayView *self)
{
  return rith_play_view_is_reviewing (self) ? rith_review_bar_get_review (self->review_bar) : NULL;
}

RithHint *
rith_play_view_get_better_move (RithPlayView *self)
{
  RithMoveVerdict *verdict =
      rith_play_view_is_reviewing (self) ? rith_review_bar_get_verdict (self->review_bar) : NULL;

  return verdict != NULL && rith_move_verdict_get_kind (verdict) != RITH_VERDICT_SOUND
             ? rith_move_verdict_get_better (verdict)
             : NULL;
}

void
rith_play_view_update_advice (RithPlayView *self)
{
  if (self->review_bar != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->review_bar), rith_play_view_is_reviewing (self));
  if (self->turn_list != NULL)
    rith_turn_list_set_review (self->turn_list, rith_play_view_get_review (self));
  show_arrow (self, rith_play_view_get_better_move (self));
}
