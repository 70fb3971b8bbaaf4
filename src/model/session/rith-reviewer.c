#include "model/session/rith-reviewer.h"

#include "model/computer/rith-move-verdict-private.h"
#include "model/computer/rith-review-notes.h"

struct _RithReviewer
{
  GObject parent_instance;
  RithGame *game;
  RithReview *review;
  GCancellable *running; /* while the review is under way */
  RithRetry *retry;
};

static guint changed_signal;
static guint line_chosen_signal;

G_DEFINE_FINAL_TYPE (RithReviewer, rith_reviewer, G_TYPE_OBJECT)

static void
on_reviewed (GObject *review, GAsyncResult *result, gpointer user_data)
{
  /* If it was cancelled, the reviewer may be gone. */
  if (!rith_review_run_finish (RITH_REVIEW (review), result, NULL))
    return;
  g_clear_object (&RITH_REVIEWER (user_data)->running);
  g_signal_emit (user_data, changed_signal, 0);
}

void
rith_reviewer_start (RithReviewer *self, RithGame *game)
{
  if (self->review != NULL)
    return;
  self->game = g_object_ref (game);
  self->review = rith_review_new (game);
  self->running = g_cancellable_new ();
  g_signal_connect_swapped (rith_game_get_turns (game), "items-changed",
                            G_CALLBACK (rith_reviewer_close), self);
  rith_review_run_async (self->review, self->running, on_reviewed, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_retry (RithReviewer *self)
{
  if (self->retry != NULL)
    g_object_run_dispose (G_OBJECT (self->retry));
  g_clear_object (&self->retry);
}

void
rith_reviewer_close (RithReviewer *self)
{
  if (self->review == NULL)
    return;
  g_signal_handlers_disconnect_by_data (rith_game_get_turns (self->game), self);
  drop_retry (self);
  g_cancellable_cancel (self->running);
  g_clear_object (&self->running);
  g_clear_object (&self->review);
  g_clear_object (&self->game);
  g_signal_emit (self, changed_signal, 0);
}

RithReview *
rith_reviewer_get_review (RithReviewer *self)
{
  return self->review;
}

gboolean
rith_reviewer_is_done (RithReviewer *self)
{
  return self->review != NULL && self->running == NULL;
}

RithMoveVerdict *
rith_reviewer_find_mistake (RithReviewer *self, RithNode *node)
{
  RithMoveVerdict *verdict =
      rith_reviewer_is_done (self) && rith_game_is_main (self->game, node)
          ? rith_review_get_verdict (self->review, rith_node_get_number (node))
          : NULL;

  return verdict != NULL && rith_move_verdict_get_kind (verdict) != RITH_VERDICT_SOUND ? verdict
                                                                                       : NULL;
}

void
rith_reviewer_choose_better_line (RithReviewer *self, RithNode *node)
{
  const RithSearchResult *best =
      rith_move_verdict_get_best (rith_reviewer_find_mistake (self, node));

  g_signal_emit (self, line_chosen_signal, 0, rith_node_get_parent (node), best->line,
                 best->length);
}

void
rith_reviewer_choose_refutation (RithReviewer *self, RithNode *node)
{
  const RithSearchResult *played =
      rith_move_verdict_get_played (rith_reviewer_find_mistake (self, node));

  g_signal_emit (self, line_chosen_signal, 0, node, played->line + 1, played->length - 1);
}

gboolean
rith_reviewer_keep (RithReviewer *self, GError **error)
{
  g_return_val_if_fail (rith_reviewer_is_done (self), FALSE);

  return rith_review_keep (self->review, self->game, error);
}

/* Retrying mistakes */

gboolean
rith_reviewer_can_retry (RithReviewer *self, RithSide side)
{
  return rith_reviewer_is_done (self) &&
         rith_retry_count_mistakes (self->game, self->review, side) > 0;
}

static void
on_retry_changed (RithReviewer *self)
{
  if (rith_retry_get_state (self->retry) == RITH_RETRY_ASKING)
    g_signal_emit (self, line_chosen_signal, 0, rith_retry_get_node (self->retry), NULL, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_solved (RithReviewer *self, const RithMove *move)
{
  g_signal_emit (self, line_chosen_signal, 0, rith_retry_get_node (self->retry), move, 1);
}

void
rith_reviewer_start_retry (RithReviewer *self, RithSide side)
{
  if (!rith_reviewer_can_retry (self, side))
    return;
  drop_retry (self);
  self->retry = rith_retry_new (self->game, self->review, side);
  g_signal_connect_swapped (self->retry, "changed", G_CALLBACK (on_retry_changed), self);
  g_signal_connect_swapped (self->retry, "solved", G_CALLBACK (on_solved), self);
  on_retry_changed (self);
}

/* The review speaks only of the main line, so it goes back to the mistake. */
void
rith_reviewer_end_retry (RithReviewer *self)
{
  RithNode *mistake;

  if (self->retry == NULL)
    return;
  mistake = rith_game_get_next (self->game, rith_retry_get_node (self->retry));
  drop_retry (self);
  g_signal_emit (self, line_chosen_signal, 0, mistake, NULL, 0);
  g_signal_emit (self, changed_signal, 0);
}

RithRetry *
rith_reviewer_get_retry (RithReviewer *self)
{
  return self->retry;
}

gboolean
rith_reviewer_asks_at (RithReviewer *self, RithNode *node)
{
  return self->retry != NULL && rith_retry_is_asking (self->retry) &&
         rith_retry_get_node (self->retry) == node;
}

static void
rith_reviewer_class_init (RithReviewerClass *klass)
{
  changed_signal = g_signal_new ("changed", RITH_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  line_chosen_signal =
      g_signal_new ("line-chosen", RITH_TYPE_REVIEWER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 3, RITH_TYPE_NODE, G_TYPE_POINTER, G_TYPE_UINT);
}

static void
rith_reviewer_init (RithReviewer *self)
{
}

RithReviewer *
rith_reviewer_new (void)
{
  return g_object_new (RITH_TYPE_REVIEWER, NULL);
}
