#include "app/play/rith-review-bar.h"

#include <glib/gi18n-lib.h>

#include "app/play/rith-review-graph.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"

struct _RithReviewBar
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkProgressBar *progress;
  GtkLabel *comment;
  RithReviewGraph *graph;

  GSignalGroup *game_signals;
  RithGame *game;
  RithReview *review; /* once it is finished */
  GCancellable *cancellable;
};

static guint changed_signal;
static guint position_chosen_signal;

G_DEFINE_FINAL_TYPE (RithReviewBar, rith_review_bar, ADW_TYPE_BIN)

/* The number of the nearest mistake before (-1) or after (+1) the move shown, or 0. */
static guint
find_mistake (RithReviewBar *self, int step)
{
  for (int number = (int) rith_game_get_current (self->game) + step;
       number >= 1 && number <= (int) rith_review_get_n_moves (self->review); number += step)
    if (rith_move_verdict_get_kind (rith_review_get_verdict (self->review, (guint) number)) !=
        RITH_VERDICT_SOUND)
      return (guint) number;
  return 0;
}

static char *
write_comment (RithReviewBar *self)
{
  RithMoveVerdict *comment = rith_review_bar_get_verdict (self);
  RithVerdictKind judgement =
      comment != NULL ? rith_move_verdict_get_kind (comment) : RITH_VERDICT_SOUND;
  const char *reason;

  if (judgement == RITH_VERDICT_SOUND)
    return rith_review_describe_advantage (self->review, rith_game_get_current (self->game));

  reason = rith_hint_get_reason (rith_move_verdict_get_better (comment));
  if (judgement == RITH_VERDICT_MISSED_WIN)
    /* Translators: %s is a sentence that starts with a move, and says why it is good. */
    return g_strdup_printf (_ ("A missed win. Instead, %s"), reason);
  /* Translators: %s is a sentence that starts with a move, and says why it is good. */
  return g_strdup_printf (_ ("A blunder. Instead, %s"), reason);
}

static void
show_position (RithReviewBar *self)
{
  g_autofree char *comment = NULL;

  if (self->review == NULL)
    return;

  comment = write_comment (self);
  rith_label_set_sentence (self->comment, comment);
  rith_announce (GTK_WIDGET (self), comment);
  rith_review_graph_show (self->graph, self->review, rith_game_get_current (self->game));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.previous-mistake",
                                 find_mistake (self, -1) > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next-mistake",
                                 find_mistake (self, 1) > 0);
}

static void
on_reviewed (GObject *review, GAsyncResult *result, gpointer user_data)
{
  RithReviewBar *self = user_data;

  /* It was cancelled, and the bar may be gone. */
  if (!rith_review_run_finish (RITH_REVIEW (review), result, NULL))
    return;

  self->review = g_object_ref (RITH_REVIEW (review));
  gtk_stack_set_visible_child_name (self->pages, "done");
  show_position (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_position_chosen (RithReviewBar *self, guint current)
{
  g_signal_emit (self, position_chosen_signal, 0, current);
}

static void
go_to_mistake (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithReviewBar *self = RITH_REVIEW_BAR (widget);

  if (self->review != NULL)
    on_position_chosen (self,
                        find_mistake (self, g_str_equal (action, "review.next-mistake") ? 1 : -1));
}

static void
close_review (RithReviewBar *self)
{
  rith_review_bar_set_game (self, NULL);
}

static void
forget (RithReviewBar *self)
{
  if (self->game != NULL)
    g_signal_handlers_disconnect_by_data (rith_game_get_turns (self->game), self);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->review);
  g_clear_object (&self->game);
}

static void
rith_review_bar_dispose (GObject *object)
{
  RithReviewBar *self = RITH_REVIEW_BAR (object);

  forget (self);
  g_clear_object (&self->game_signals);

  G_OBJECT_CLASS (rith_review_bar_parent_class)->dispose (object);
}

static void
rith_review_bar_class_init (RithReviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_review_bar_dispose;
  changed_signal = g_signal_new ("changed", RITH_TYPE_REVIEW_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  position_chosen_signal = g_signal_new ("position-chosen", RITH_TYPE_REVIEW_BAR, G_SIGNAL_RUN_LAST,
                                         0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_install_action (widget_class, "review.previous-mistake", NULL, go_to_mistake);
  gtk_widget_class_install_action (widget_class, "review.next-mistake", NULL, go_to_mistake);

  g_type_ensure (RITH_TYPE_REVIEW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-review-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, pages);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, progress);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, comment);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, graph);
  gtk_widget_class_bind_template_callback (widget_class, on_position_chosen);
  gtk_widget_class_bind_template_callback (widget_class, close_review);
}

static void
rith_review_bar_init (RithReviewBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (RITH_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (show_position), self);
}

static void
start (RithReviewBar *self, RithGame *game)
{
  g_autoptr (RithReview) review = rith_review_new (game);

  self->game = g_object_ref (game);
  self->cancellable = g_cancellable_new ();
  g_signal_connect_swapped (rith_game_get_turns (game), "items-changed", G_CALLBACK (close_review),
                            self);
  g_object_bind_property (review, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  gtk_stack_set_visible_child_name (self->pages, "working");
  rith_review_run_async (review, self->cancellable, on_reviewed, self);
}

void
rith_review_bar_set_game (RithReviewBar *self, RithGame *game)
{
  g_return_if_fail (RITH_IS_REVIEW_BAR (self));

  if (self->game == game)
    return;

  g_signal_group_set_target (self->game_signals, game);
  forget (self);
  if (game != NULL)
    start (self, game);
  g_signal_emit (self, changed_signal, 0);
}

RithGame *
rith_review_bar_get_game (RithReviewBar *self)
{
  return self->game;
}

RithReview *
rith_review_bar_get_review (RithReviewBar *self)
{
  return self->review;
}

RithMoveVerdict *
rith_review_bar_get_verdict (RithReviewBar *self)
{
  guint current = self->review != NULL ? rith_game_get_current (self->game) : 0;

  return current > 0 ? rith_review_get_verdict (self->review, current) : NULL;
}
