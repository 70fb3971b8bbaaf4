#include "app/play/rith-review-bar.h"

#include <glib/gi18n-lib.h>

#include "app/play/rith-review-graph.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"
#include "app/widgets/rith-split-view.h"
#include "model/computer/rith-move-verdict-private.h"
#include "model/rith-narration.h"
#include "rules/rith-notation.h"
#include "text/rith-words.h"

struct _RithReviewBar
{
  AdwBin parent_instance;

  GtkStack *pages;
  GtkProgressBar *progress;
  GtkLabel *comment;
  RithReviewGraph *graph;
  GtkOrientable *buttons;
  GtkWidget *retry;
  GMenu *retries;

  RithSession *session;
  RithReviewer *reviewer;
  RithBoardView *board;
  gboolean is_narrow;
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
  guint number = rith_review_find_mistake (rith_reviewer_get_review (self->reviewer),
                                           shown_number (self), step);

  return number != 0 ? rith_game_get_node (rith_session_get_game (self->session), number) : NULL;
}

/* The better move's reason would cover too much of a narrow board. */
static char *
write_short_comment (RithMoveVerdict *mistake)
{
  g_autofree char *better =
      rith_move_to_string (rith_hint_get_move (rith_move_verdict_get_better (mistake)));

  /* Translators: "Blunder", a sentence on what a move costs, and another move. */
  return g_strdup_printf (_ ("%s: %s Better is %s."),
                          rith_verdict_kind_title (rith_move_verdict_get_kind (mistake)),
                          rith_move_verdict_get_consequence (mistake), better);
}

static char *
write_comment (RithReviewBar *self, RithMoveVerdict *mistake)
{
  if (mistake == NULL)
    return rith_review_describe_advantage (rith_reviewer_get_review (self->reviewer),
                                           shown_number (self));
  if (self->is_narrow)
    return write_short_comment (mistake);

  /* Translators: "Blunder", and two sentences that start with a move: what the one that was played
   * costs, and why another is good. */
  return g_strdup_printf (_ ("%s: %s Instead, %s"),
                          rith_verdict_kind_title (rith_move_verdict_get_kind (mistake)),
                          rith_move_verdict_get_consequence (mistake),
                          rith_hint_get_reason (rith_move_verdict_get_better (mistake)));
}

/* The refutation's first move in red, with what it captures. */
static void
mark_answer (RithReviewBar *self, RithMarks *marks, const RithMove *answer)
{
  g_autoptr (RithReport) report =
      rith_preview (rith_session_get_rules (self->session),
                    rith_session_get_position (self->session), answer, NULL);

  rith_marks_add_drawn (marks, &(RithNodeMark){ RITH_MARK_COLOR_RED, answer->from, answer->to }, 1);
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithThreat *threat = &rith_report_get_capture (report, i)->threat;
      g_autofree char *label = rith_threat_describe (threat);

      rith_marks_add_threat (marks, threat, label);
    }
}

static void
mark_mistake (RithReviewBar *self, RithMoveVerdict *mistake)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (mistake != NULL && rith_reviewer_get_retry (self->reviewer) == NULL)
    {
      const RithSearchResult *played = rith_move_verdict_get_played (mistake);

      if (played->length > 1)
        mark_answer (self, marks, &played->line[1]);
      rith_marks_add_arrow (marks, rith_hint_get_move (rith_move_verdict_get_better (mistake)));
    }
  rith_board_view_set_marks (self->board, "review", marks);
}

static void
say (RithReviewBar *self, const char *text)
{
  rith_label_set_sentence (self->comment, text);
  rith_announce (GTK_WIDGET (self), text);
}

static void
update_controls (RithReviewBar *self, gboolean shows_mistake)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_one_person = rith_game_count_computers (rith_session_get_game (self->session)) == 1;

  gtk_widget_action_set_enabled (widget, "review.previous-mistake",
                                 find_mistake (self, -1) != NULL);
  gtk_widget_action_set_enabled (widget, "review.next-mistake", find_mistake (self, 1) != NULL);
  gtk_widget_action_set_enabled (widget, "review.retry-white",
                                 rith_reviewer_can_retry (self->reviewer, RITH_WHITE));
  gtk_widget_action_set_enabled (widget, "review.retry-black",
                                 rith_reviewer_can_retry (self->reviewer, RITH_BLACK));
  gtk_widget_set_visible (self->retry, has_one_person && !shows_mistake);
}

static void
show_position (RithReviewBar *self)
{
  RithMoveVerdict *mistake =
      rith_reviewer_find_mistake (self->reviewer, rith_session_get_node (self->session));
  g_autofree char *comment = NULL;

  mark_mistake (self, mistake);
  if (!rith_reviewer_is_done (self->reviewer) || rith_session_is_in_side_line (self->session) ||
      rith_reviewer_get_retry (self->reviewer) != NULL)
    return;

  comment = write_comment (self, mistake);
  say (self, comment);
  rith_review_graph_show (self->graph, rith_reviewer_get_review (self->reviewer),
                          shown_number (self));
  update_controls (self, mistake != NULL);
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
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  rith_reviewer_start_retry (RITH_REVIEW_BAR (widget)->reviewer,
                             g_str_equal (action, "review.retry-white") ? RITH_WHITE : RITH_BLACK);
}

void
rith_review_bar_keep (RithReviewBar *self)
{
  g_autoptr (GError) error = NULL;

  if (rith_reviewer_keep (self->reviewer, &error))
    say (self, _ ("The review is kept in the game, as notes and side lines."));
  else
    say (self, error->message);
}

static void
close_review (RithReviewBar *self)
{
  rith_reviewer_close (self->reviewer);
}

static void
rith_review_bar_dispose (GObject *object)
{
  g_clear_object (&RITH_REVIEW_BAR (object)->session);
  g_clear_object (&RITH_REVIEW_BAR (object)->board);

  G_OBJECT_CLASS (rith_review_bar_parent_class)->dispose (object);
}

static void
rith_review_bar_class_init (RithReviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_review_bar_dispose;

  gtk_widget_class_install_action (widget_class, "review.previous-mistake", NULL, go_to_mistake);
  gtk_widget_class_install_action (widget_class, "review.next-mistake", NULL, go_to_mistake);
  gtk_widget_class_install_action (widget_class, "review.retry-white", NULL, retry);
  gtk_widget_class_install_action (widget_class, "review.retry-black", NULL, retry);

  g_type_ensure (RITH_TYPE_REVIEW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-review-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, pages);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, progress);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, comment);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, graph);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, retry);
  gtk_widget_class_bind_template_child (widget_class, RithReviewBar, retries);
  gtk_widget_class_bind_template_callback (widget_class, on_position_chosen);
  gtk_widget_class_bind_template_callback (widget_class, close_review);
}

static void
rith_review_bar_init (RithReviewBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
write_retry_label (RithGame *game, RithSide side)
{
  g_autoptr (GString) name = g_string_new (rith_game_get_player (game, side));

  if (!rith_narrate_has_name (game, side))
    return g_strdup (side == RITH_WHITE ? _ ("Retry _White’s Mistakes")
                                        : _ ("Retry _Black’s Mistakes"));
  /* An underscore in a name is no mnemonic. */
  g_string_replace (name, "_", "__", 0);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("Retry %s’s Mistakes"), name->str);
}

static void
list_retries (RithReviewBar *self)
{
  static const char *const actions[] = { "review.retry-white", "review.retry-black" };

  g_menu_remove_all (self->retries);
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      g_autofree char *label = write_retry_label (rith_session_get_game (self->session), side);

      g_menu_append (self->retries, label, actions[side]);
    }
}

static void
on_review_changed (RithReviewBar *self)
{
  gboolean is_done = rith_reviewer_is_done (self->reviewer);

  if (rith_reviewer_get_review (self->reviewer) != NULL && !is_done)
    g_object_bind_property (rith_reviewer_get_review (self->reviewer), "progress", self->progress,
                            "fraction", G_BINDING_SYNC_CREATE);
  if (is_done)
    list_retries (self);
  else
    rith_review_graph_show (self->graph, NULL, 0);
  gtk_stack_set_visible_child_name (self->pages, is_done ? "done" : "working");
  show_position (self);
}

static void
on_folded_changed (RithReviewBar *self, GParamSpec *pspec, RithSplitView *split_view)
{
  self->is_narrow = rith_split_view_get_folded (split_view);
  gtk_orientable_set_orientation (self->buttons, self->is_narrow ? GTK_ORIENTATION_VERTICAL
                                                                 : GTK_ORIENTATION_HORIZONTAL);
  show_position (self);
}

void
rith_review_bar_bind (RithReviewBar *self, RithSession *session, RithBoardView *board)
{
  self->reviewer = rith_session_get_reviewer (session);
  self->board = g_object_ref (board);
  g_signal_connect_object (gtk_widget_get_ancestor (GTK_WIDGET (self), RITH_TYPE_SPLIT_VIEW),
                           "notify::folded", G_CALLBACK (on_folded_changed), self,
                           G_CONNECT_SWAPPED);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (show_position), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::review", G_CALLBACK (on_review_changed), self,
                           G_CONNECT_SWAPPED);
}
