#include "model/session/rith-retry.h"

#include <glib/gi18n-lib.h>

#include "model/computer/rith-move-verdict-private.h"
#include "model/computer/rith-reasoning.h"
#include "model/computer/rith-thinker.h"
#include "model/rith-narration.h"
#include "rules/rith-notation.h"

/* The worker thread's, until it is done. */
typedef struct
{
  RithLine *line;
  RithMoveList tried;
  guint64 nodes;
  RithSearchResult best;
  gboolean is_accepted;
  char *comment;
  GStrv names;
} Trial;

struct _RithRetry
{
  GObject parent_instance;
  RithGame *game;
  RithReview *review;
  RithSide side;
  guint number; /* of the marked move */
  guint n_seen;
  guint n_solved;
  RithRetryState state;
  RithMove move;
  char *message;
  RithThinker thinker;
  GCancellable *judging;
};

static guint changed_signal;
static guint solved_signal;

G_DEFINE_FINAL_TYPE (RithRetry, rith_retry, G_TYPE_OBJECT)

/* The number of @side's next marked move, or 0. */
static guint
find_next (RithGame *game, RithReview *review, RithSide side, guint number)
{
  do
    number = rith_review_find_mistake (review, number, 1);
  while (number != 0 && rith_turn_get_side (rith_game_get_turn (game, number)) != side);
  return number;
}

guint
rith_retry_count_mistakes (RithGame *game, RithReview *review, RithSide side)
{
  guint count = 0;

  for (guint number = 0; (number = find_next (game, review, side, number)) != 0;)
    count++;
  return count;
}

static RithMoveVerdict *
get_verdict (RithRetry *self)
{
  return rith_review_get_verdict (self->review, self->number);
}

static void
stop_judging (RithRetry *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
}

/* Takes @message. */
static void
set_state (RithRetry *self, RithRetryState state, char *message)
{
  stop_judging (self);
  self->state = state;
  g_free (self->message);
  self->message = message;
  if (state == RITH_RETRY_SOLVED || state == RITH_RETRY_REVEALED)
    g_signal_emit (self, solved_signal, 0, &self->move);
  g_signal_emit (self, changed_signal, 0);
}

static char *
write_question (RithRetry *self)
{
  g_autofree char *notation = rith_move_to_string (&self->move);

  if (rith_narrate_has_name (self->game, self->side))
    /* Translators: a move's number, a player's name, and the move. */
    return g_strdup_printf (_ ("At move %u %s played %s. Find a better move."), self->number,
                            rith_narrate_player (self->game, self->side), notation);
  return g_strdup_printf (self->side == RITH_WHITE
                              /* Translators: a move's number, and the move. */
                              ? _ ("At move %u White played %s. Find a better move.")
                              /* Translators: a move's number, and the move. */
                              : _ ("At move %u Black played %s. Find a better move."),
                          self->number, notation);
}

static void
finish (RithRetry *self)
{
  set_state (self, RITH_RETRY_FINISHED,
             g_strdup_printf (_ ("That was the last. You found a better move for %u of %u."),
                              self->n_solved, self->n_seen));
}

void
rith_retry_go_on (RithRetry *self)
{
  guint number = find_next (self->game, self->review, self->side, self->number);

  if (number == 0)
    {
      finish (self);
      return;
    }

  self->number = number;
  self->n_seen++;
  self->move = *rith_turn_get_move (rith_game_get_turn (self->game, number));
  set_state (self, RITH_RETRY_ASKING, write_question (self));
}

static void
conclude (RithRetry *self, gboolean is_accepted, const char *comment)
{
  self->n_solved += is_accepted ? 1 : 0;
  if (is_accepted)
    /* Translators: %s is a sentence that starts with a move, and says why it is good. */
    set_state (self, RITH_RETRY_SOLVED, g_strdup_printf (_ ("Well found. %s"), comment));
  else
    /* Translators: %s is a sentence that starts with a move, and says what it costs. */
    set_state (self, RITH_RETRY_REFUSED, g_strdup_printf (_ ("%s Try another move."), comment));
}

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  rith_line_free (trial->line);
  g_strfreev (trial->names);
  g_free (trial->comment);
  g_free (trial);
}

static void
judge (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Trial *trial = data;
  RithLimits limits = { .nodes = trial->nodes, .among = &trial->tried };
  g_autoptr (RithMoveVerdict) verdict = NULL;
  g_autoptr (RithHint) hint = NULL;
  atomic_bool stop = FALSE;
  RithSearchResult choice;

  rith_thinker_search (&RITH_RETRY (source)->thinker, trial->line, 0, limits, &stop, cancellable,
                       &choice);
  verdict = rith_move_verdict_new (trial->line, &trial->best, &choice, trial->names);
  hint = rith_reason_about (trial->line, &choice);
  trial->is_accepted = rith_move_verdict_get_kind (verdict) == RITH_VERDICT_SOUND;
  trial->comment = g_strdup (trial->is_accepted ? rith_hint_get_reason (hint)
                                                : rith_move_verdict_get_consequence (verdict));
  g_task_return_boolean (task, TRUE);
}

static void
on_judged (GObject *self, GAsyncResult *result, gpointer user_data)
{
  const Trial *trial = g_task_get_task_data (G_TASK (result));

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    conclude (RITH_RETRY (self), trial->is_accepted, trial->comment);
}

static void
start_judging (RithRetry *self, const RithLine *line)
{
  Trial *trial = g_new0 (Trial, 1);
  g_autoptr (GTask) task = NULL;

  trial->line = rith_line_copy (line);
  trial->names = rith_narrate_names (self->game);
  trial->tried.moves[trial->tried.count++] = self->move;
  trial->nodes = rith_review_get_marking_nodes (self->review);
  trial->best = *rith_move_verdict_get_best (get_verdict (self));

  set_state (self, RITH_RETRY_JUDGING, g_strdup (_ ("Looking at your move…")));
  self->judging = g_cancellable_new ();
  task = g_task_new (self, self->judging, on_judged, NULL);
  g_task_set_task_data (task, trial, trial_free);
  g_task_run_in_thread (task, judge);
}

void
rith_retry_try (RithRetry *self, const RithLine *line, const RithMove *move)
{
  RithHint *better = rith_move_verdict_get_better (get_verdict (self));

  self->move = *move;
  if (rith_move_equal (move, rith_hint_get_move (better)))
    conclude (self, TRUE, rith_hint_get_reason (better));
  else if (rith_move_equal (move,
                            rith_turn_get_move (rith_game_get_turn (self->game, self->number))))
    conclude (self, FALSE, rith_move_verdict_get_consequence (get_verdict (self)));
  else
    start_judging (self, line);
}

void
rith_retry_reveal (RithRetry *self)
{
  RithHint *better = rith_move_verdict_get_better (get_verdict (self));

  self->move = *rith_hint_get_move (better);
  set_state (self, RITH_RETRY_REVEALED, g_strdup (rith_hint_get_reason (better)));
}

RithRetryState
rith_retry_get_state (RithRetry *self)
{
  return self->state;
}

RithNode *
rith_retry_get_node (RithRetry *self)
{
  return rith_game_get_node (self->game, self->number - 1);
}

gboolean
rith_retry_is_asking (RithRetry *self)
{
  return self->state < RITH_RETRY_SOLVED;
}

const char *
rith_retry_get_message (RithRetry *self)
{
  return self->message;
}

char *
rith_retry_describe_progress (RithRetry *self)
{
  return g_strdup_printf (_ ("Mistake %u of %u"), self->n_seen,
                          rith_retry_count_mistakes (self->game, self->review, self->side));
}

const RithMove *
rith_retry_get_move (RithRetry *self)
{
  return &self->move;
}

static void
rith_retry_dispose (GObject *object)
{
  stop_judging (RITH_RETRY (object));

  G_OBJECT_CLASS (rith_retry_parent_class)->dispose (object);
}

static void
rith_retry_finalize (GObject *object)
{
  RithRetry *self = RITH_RETRY (object);

  g_object_unref (self->game);
  g_object_unref (self->review);
  g_free (self->message);
  rith_thinker_clear (&self->thinker);

  G_OBJECT_CLASS (rith_retry_parent_class)->finalize (object);
}

static void
rith_retry_class_init (RithRetryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_retry_dispose;
  G_OBJECT_CLASS (klass)->finalize = rith_retry_finalize;

  changed_signal = g_signal_new ("changed", RITH_TYPE_RETRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  solved_signal = g_signal_new ("solved", RITH_TYPE_RETRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
rith_retry_init (RithRetry *self)
{
  g_mutex_init (&self->thinker.mutex);
}

RithRetry *
rith_retry_new (RithGame *game, RithReview *review, RithSide side)
{
  RithRetry *self = g_object_new (RITH_TYPE_RETRY, NULL);

  self->game = g_object_ref (game);
  self->review = g_object_ref (review);
  self->side = side;
  rith_retry_go_on (self);
  return self;
}
