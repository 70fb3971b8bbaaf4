#include "app/play/rith-retry-bar.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"

struct _RithRetryBar
{
  AdwBin parent_instance;

  GtkLabel *message;
  GtkLabel *progress;
  GtkWidget *reveal;
  GtkButton *next;

  RithSession *session;
  RithBoardView *board;
};

G_DEFINE_FINAL_TYPE (RithRetryBar, rith_retry_bar, ADW_TYPE_BIN)

static RithRetry *
get_retry (RithRetryBar *self)
{
  return rith_reviewer_get_retry (rith_session_get_reviewer (self->session));
}

/* A move that will not do is red, and one that is being judged blue. */
static void
mark_move (RithRetryBar *self)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (rith_reviewer_asks_at (rith_session_get_reviewer (self->session),
                             rith_session_get_node (self->session)))
    {
      const RithMove *move = rith_retry_get_move (get_retry (self));
      gboolean is_judging = rith_retry_get_state (get_retry (self)) == RITH_RETRY_JUDGING;
      RithNodeMark arrow = { is_judging ? RITH_MARK_COLOR_BLUE : RITH_MARK_COLOR_RED, move->from,
                             move->to };

      rith_marks_add_drawn (marks, &arrow, 1);
    }
  rith_board_view_set_marks (self->board, "retry", marks);
}

void
rith_retry_bar_say (RithRetryBar *self, const char *text)
{
  rith_label_set_sentence (self->message, text);
  rith_announce (GTK_WIDGET (self->board), text);
}

static void
update (RithRetryBar *self)
{
  RithRetry *retry = get_retry (self);
  g_autofree char *progress = NULL;
  const char *label = _ ("_Next");

  mark_move (self);
  if (retry == NULL)
    return;

  progress = rith_retry_describe_progress (retry);
  gtk_label_set_text (self->progress, progress);
  rith_retry_bar_say (self, rith_retry_get_message (retry));

  if (rith_retry_is_asking (retry))
    label = _ ("_Skip");
  else if (rith_retry_get_state (retry) == RITH_RETRY_FINISHED)
    label = _ ("_Done");
  gtk_button_set_label (self->next, label);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->next),
      (const char *[]){ "text-button", rith_retry_is_asking (retry) ? NULL : "suggested-action",
                        NULL });
  gtk_widget_set_visible (self->reveal, rith_retry_is_asking (retry));
}

static void
focus_board (RithRetryBar *self)
{
  rith_board_view_focus_square (self->board, rith_board_view_get_cursor (self->board));
}

static void
reveal (RithRetryBar *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->next));
  rith_retry_reveal (get_retry (self));
}

static void
end (RithRetryBar *self)
{
  focus_board (self);
  rith_reviewer_end_retry (rith_session_get_reviewer (self->session));
}

static void
go_on (RithRetryBar *self)
{
  if (rith_retry_get_state (get_retry (self)) == RITH_RETRY_FINISHED)
    {
      end (self);
      return;
    }
  rith_retry_go_on (get_retry (self));
  if (rith_retry_is_asking (get_retry (self)))
    focus_board (self);
}

void
rith_retry_bar_bind (RithRetryBar *self, RithSession *session, RithBoardView *board)
{
  self->session = g_object_ref (session);
  self->board = g_object_ref (board);
  g_signal_connect_object (session, "changed", G_CALLBACK (mark_move), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::review", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
rith_retry_bar_dispose (GObject *object)
{
  g_clear_object (&RITH_RETRY_BAR (object)->session);
  g_clear_object (&RITH_RETRY_BAR (object)->board);

  G_OBJECT_CLASS (rith_retry_bar_parent_class)->dispose (object);
}

static void
rith_retry_bar_class_init (RithRetryBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_retry_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-retry-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RithRetryBar, message);
  gtk_widget_class_bind_template_child (widget_class, RithRetryBar, progress);
  gtk_widget_class_bind_template_child (widget_class, RithRetryBar, reveal);
  gtk_widget_class_bind_template_child (widget_class, RithRetryBar, next);
  gtk_widget_class_bind_template_callback (widget_class, reveal);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, end);
}

static void
rith_retry_bar_init (RithRetryBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
