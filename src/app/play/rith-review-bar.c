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

  RithSession *session;
};

G_DEFINE_FINAL_TYPE (RithReviewBar, rith_review_bar, ADW_TYPE_BIN)

static guint
shown_number (RithReviewBar *self)
{
  return rith_node_get_number (rith_session_get_node (self->session));
}

/* The nearest mistake before (-1) or after (+1) the move shown, or NULL. */
static RithNode *
find_mistake (RithReviewBar *self, int step)
{
  RithGame *game = rith_session_get_game (self->session);
  RithNode *node;

  for (int number = (int) shown_number (self) + step;
       number >= 1 && (node = rith_game_get_node (game, (guint) number)) != NULL; number += step)
    if (rith_session_find_mistake (self->session, node) != NULL)
      return node;
  return NULL;
}

static char *
write_comment (RithReviewBar *self)
{
  RithMoveVerdict *mistake =
      rith_session_find_mistake (self->session, rith_session_get_node (self->session));
  const char *reason;

  if (mistake == NULL)
    return rith_review_describe_advantage (rith_session_get_review (self->session),
                                           shown_number (self));

  reason = rith_hint_get_reason (rith_move_verdict_get_better (mistake));
  if (rith_move_verdict_get_kind (mistake) == RITH_VERDICT_MISSED_WIN)
    /* Translators: %s is a sentence that starts with a move, and says why it is good. */
    return g_strdup_printf (_ ("A missed win. Instead, %s"), reason);
  /* Translators: %s is a sentence that starts with a move, and says why it is good. */
  return g_strdup_printf (_ ("A blunder. Instead, %s"), reason);
}

static void
show_position (RithReviewBar *self)
{
  g_autofree char *comment = NULL;

  if (!rith_session_get_reviewed (self->session) || rith_session_is_in_side_line (self->session))
    return;

  comment = write_comment (self);
  rith_label_set_sentence (self->comment, comment);
  rith_announce (GTK_WIDGET (self), comment);
  rith_review_graph_show (self->graph, rith_session_get_review (self->session),
                          shown_number (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.previous-mistake",
                                 find_mistake (self, -1) != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "review.next-mistake",
                                 find_mistake (self, 1) != NULL);
}

static void
on_position_chosen (RithReviewBar *self, guint current)
{
  rith_session_show (self->session,
                     rith_game_get_node (rith_session_get_game (self->session), current));
}

static void
go_to_mistake (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithReviewBar *self = RITH_REVIEW_BAR (widget);
  RithNode *node = find_mistake (self, g_str_equal (action, "review.next-mistake") ? 1 : -1);

  if (node != NULL)
    rith_session_show (self->session, node);
}

static void
close_review (RithReviewBar *self)
{
  rith_session_close_review (self->session);
}

static void
rith_review_bar_dispose (GObject *object)
{
  g_clear_object (&RITH_REVIEW_BAR (object)->session);

  G_OBJECT_CLASS (rith_review_bar_parent_class)->dispose (object);
}

static void
rith_review_bar_class_init (RithReviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_review_bar_dispose;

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
}

static void
on_review_changed (RithReviewBar *self)
{
  gboolean is_done = rith_session_get_reviewed (self->session);

  if (rith_session_get_review (self->session) != NULL && !is_done)
    g_object_bind_property (rith_session_get_review (self->session), "progress", self->progress,
                            "fraction", G_BINDING_SYNC_CREATE);
  if (!is_done)
    rith_review_graph_show (self->graph, NULL, 0);
  gtk_stack_set_visible_child_name (self->pages, is_done ? "done" : "working");
  show_position (self);
}

void
rith_review_bar_bind (RithReviewBar *self, RithSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::review", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
}
