/**
 * RithReview:
 *
 * The computer's opinion of each move and position of a game, the undone ones included. It keeps
 * a copy of the moves, so the game is free to change.
 *
 * It works from the last position back to the first: a move's worth is then that of the position
 * that it led to, and the search already knows what came of it.
 */

#include "model/computer/rith-review.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "model/computer/rith-forecast.h"
#include "model/computer/rith-move-verdict-private.h"
#include "model/computer/rith-thinker.h"
#include "model/rith-narration.h"
#include "model/rith-property.h"

/* Before a move is marked, its position gets several times the usual effort. */
#define SECONDS 1.0
#define SECOND_LOOK 4

/* The advantages at which a side stands a little better, and much better. */
#define SLIGHT_LEAD 0.12
#define GREAT_LEAD 0.4

/* A position, and the move that was played from it. */
typedef struct
{
  int score;             /* for White */
  RithSearchResult best; /* with the score for the side to move */
  gboolean is_over;
  RithMoveVerdict *verdict;
} Stage;

struct _RithReview
{
  GObject parent_instance;
  guint n_moves;
  GStrv names;
  Stage *stages;
  guint n_waiting; /* the stages from this one on are done */
  gboolean is_running;
  RithLimits effort; /* for each position */

  /* While it runs, these are the worker thread's. */
  RithThinker thinker;
  RithLine *line;
  RithMove *moves;
};

enum
{
  PROP_PROGRESS = 1,
  PROP_GAME,
};

static GParamSpec *progress_property;

G_DEFINE_FINAL_TYPE (RithReview, rith_review, G_TYPE_OBJECT)

static void
rith_review_finalize (GObject *object)
{
  RithReview *self = RITH_REVIEW (object);

  for (guint i = 0; i < self->n_moves; i++)
    g_clear_object (&self->stages[i].verdict);
  g_strfreev (self->names);
  g_free (self->stages);
  g_free (self->moves);
  g_clear_pointer (&self->line, rith_line_free);
  rith_thinker_clear (&self->thinker);

  G_OBJECT_CLASS (rith_review_parent_class)->finalize (object);
}

static void
rith_review_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (pspec == progress_property)
    g_value_set_double (value, rith_review_get_progress (RITH_REVIEW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
copy_moves (RithReview *self, RithGame *game)
{
  self->n_moves = rith_game_get_n_turns (game);
  self->n_waiting = self->n_moves + 1;
  self->stages = g_new0 (Stage, self->n_moves + 1);
  self->moves = g_new (RithMove, self->n_moves);
  self->line = rith_line_new (rith_game_get_rules (game), rith_game_get_start (game));
  for (guint i = 0; i < self->n_moves; i++)
    {
      self->moves[i] = *rith_turn_get_move (rith_game_get_turn (game, i + 1));
      rith_line_push (self->line, &self->moves[i], NULL);
    }
}

static void
rith_review_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_autoptr (RithGame) game = g_value_dup_object (value);

  if (game == NULL)
    game = rith_game_new (rith_variant_get_standard (), NULL);
  copy_moves (RITH_REVIEW (object), game);
  RITH_REVIEW (object)->names = rith_narrate_names (game);
}

static void
rith_review_class_init (RithReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rith_review_finalize;
  object_class->get_property = rith_review_get_property;
  object_class->set_property = rith_review_set_property;

  /**
   * RithReview:progress:
   *
   * From 0 to 1. It changes, on the main thread, each time that a position is done.
   */
  progress_property = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, RITH_READ_ONLY);
  g_object_class_install_property (object_class, PROP_PROGRESS, progress_property);

  /**
   * RithReview:game:
   *
   * The game whose moves are copied; by default, a new standard one.
   */
  g_object_class_install_property (object_class, PROP_GAME,
                                   g_param_spec_object ("game", NULL, NULL, RITH_TYPE_GAME,
                                                        RITH_CONSTRUCT_ONLY & ~G_PARAM_READABLE));
}

static void
rith_review_init (RithReview *self)
{
  g_mutex_init (&self->thinker.mutex);
  self->effort = (RithLimits){ .nodes = RITH_REVIEW_NODES, .seconds = SECONDS };
}

RithReview *
rith_review_new (RithGame *game)
{
  g_return_val_if_fail (RITH_IS_GAME (game), NULL);

  return g_object_new (RITH_TYPE_REVIEW, "game", game, NULL);
}

void
rith_review_set_nodes (RithReview *self, guint nodes)
{
  g_return_if_fail (nodes > 0 && !self->is_running);

  self->effort = (RithLimits){ .nodes = nodes };
}

guint64
rith_review_get_marking_nodes (RithReview *self)
{
  return SECOND_LOOK * self->effort.nodes;
}

/* Turns White's score into that of the side to move, or back. */
static int
switch_view (const RithReview *self, int score)
{
  return rith_line_get_position (self->line)->turn == RITH_WHITE ? score : -score;
}

static void
search (RithReview *self, guint effort, GCancellable *cancellable, RithSearchResult *choice)
{
  RithLimits limits = { .nodes = effort * self->effort.nodes,
                        .seconds = effort * self->effort.seconds };
  atomic_bool stop = FALSE;

  rith_thinker_search (&self->thinker, self->line, RITH_MAX_LEVEL, limits, &stop, cancellable,
                       choice);
}

static void
review_last_position (RithReview *self, GCancellable *cancellable, Stage *stage)
{
  RithResult result = rith_line_get_outcome (self->line)->result;

  stage->is_over = result != RITH_RESULT_ONGOING;
  if (!stage->is_over)
    {
      search (self, SECOND_LOOK, cancellable, &stage->best);
      stage->score = switch_view (self, stage->best.score);
    }
  else if (result != RITH_RESULT_DRAW)
    stage->score = result == RITH_RESULT_WHITE ? RITH_SCORE_WIN : -RITH_SCORE_WIN;
}

/* The score, for the side that makes it, of the move that led to the next stage. */
static int
score_of_move_played (const RithReview *self, guint index)
{
  int score = switch_view (self, self->stages[index + 1].score);

  if (!rith_score_is_decided (score) || rith_move_is_payment (&self->moves[index]))
    return score;
  return score > 0 ? score - 1 : score + 1;
}

/* The move that led to the next stage, and the best play from there. */
static RithSearchResult
follow_move_played (const RithReview *self, guint index)
{
  const RithSearchResult *next = &self->stages[index + 1].best;
  RithSearchResult played = { .score = score_of_move_played (self, index),
                              .length = MIN (next->length + 1, RITH_MAX_PLY),
                              .line = { self->moves[index] } };

  memcpy (played.line + 1, next->line, (played.length - 1) * sizeof (RithMove));
  return played;
}

static gboolean
does_better (const RithSearchResult *choice, const RithSearchResult *played)
{
  return choice->score > played->score && !rith_move_equal (&choice->line[0], &played->line[0]);
}

static void
review_move (RithReview *self, guint index, GCancellable *cancellable, Stage *stage)
{
  RithSearchResult played = follow_move_played (self, index);
  RithSearchResult choice;

  search (self, 1, cancellable, &choice);
  if (rith_judge_scores (choice.score, played.score) != RITH_VERDICT_SOUND)
    search (self, SECOND_LOOK, cancellable, &choice);

  stage->best = does_better (&choice, &played) ? choice : played;
  stage->score = switch_view (self, stage->best.score);
  stage->verdict = rith_move_verdict_new (self->line, &stage->best, &played, self->names);
}

/* Runs on a worker thread. Nothing reads a stage until it is counted as done. */
static void
review_stage (GTask *step, gpointer source, gpointer data, GCancellable *cancellable)
{
  RithReview *self = source;
  guint index = self->n_waiting - 1;
  Stage *stage = &self->stages[index];

  g_clear_object (&stage->verdict);
  rith_line_truncate (self->line, index);
  if (index == self->n_moves)
    review_last_position (self, cancellable, stage);
  else
    review_move (self, index, cancellable, stage);
  g_task_return_boolean (step, TRUE);
}

static void on_stage_reviewed (GObject *source, GAsyncResult *result, gpointer user_data);

static void
go_on (RithReview *self, GTask *task)
{
  g_autoptr (GTask) step = NULL;

  self->is_running =
      self->n_waiting > 0 && !g_cancellable_is_cancelled (g_task_get_cancellable (task));
  if (!self->is_running)
    {
      g_clear_pointer (&self->thinker.engine, rith_engine_free);
      g_task_return_boolean (task, TRUE);
      return;
    }

  step = g_task_new (self, g_task_get_cancellable (task), on_stage_reviewed, g_object_ref (task));
  g_task_run_in_thread (step, review_stage);
}

static void
on_stage_reviewed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RithReview *self = RITH_REVIEW (source);
  g_autoptr (GTask) task = user_data;

  if (g_task_propagate_boolean (G_TASK (result), NULL))
    {
      self->n_waiting--;
      g_object_notify_by_pspec (source, progress_property);
    }
  go_on (self, task);
}

/**
 * rith_review_run_async:
 * @cancellable: (nullable): stops the work within milliseconds
 * @callback: (scope async): called once every position is done, or the work has stopped
 *
 * Reviews the positions that are not done yet, at a few tenths of a second each. It must not be
 * called again before @callback is.
 */
void
rith_review_run_async (RithReview *self,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (RITH_IS_REVIEW (self) && !self->is_running);

  task = g_task_new (self, cancellable, callback, user_data);
  g_task_set_source_tag (task, rith_review_run_async);
  go_on (self, task);
}

/**
 * rith_review_run_finish:
 *
 * Returns: %FALSE, with %G_IO_ERROR_CANCELLED, if it was cancelled
 */
gboolean
rith_review_run_finish (RithReview *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

double
rith_review_get_progress (RithReview *self)
{
  g_return_val_if_fail (RITH_IS_REVIEW (self), 0);

  return 1 - (double) self->n_waiting / (self->n_moves + 1);
}

guint
rith_review_get_n_moves (RithReview *self)
{
  g_return_val_if_fail (RITH_IS_REVIEW (self), 0);

  return self->n_moves;
}

static const Stage *
find_stage (const RithReview *self, guint position)
{
  return position >= self->n_waiting && position <= self->n_moves ? &self->stages[position] : NULL;
}

/**
 * rith_review_get_verdict:
 * @number: the move's place in the game, from 1
 *
 * Returns: (transfer none) (nullable): the verdict; %NULL if there is no such move, or it is not
 * done
 */
RithMoveVerdict *
rith_review_get_verdict (RithReview *self, guint number)
{
  const Stage *stage;

  g_return_val_if_fail (RITH_IS_REVIEW (self), NULL);

  stage = number > 0 ? find_stage (self, number - 1) : NULL;
  return stage != NULL ? stage->verdict : NULL;
}

guint
rith_review_find_mistake (RithReview *self, guint number, int step)
{
  for (number += (guint) step; number >= 1 && number <= self->n_moves; number += (guint) step)
    {
      RithMoveVerdict *verdict = rith_review_get_verdict (self, number);

      if (verdict != NULL && rith_move_verdict_get_kind (verdict) != RITH_VERDICT_SOUND)
        return number;
    }
  return 0;
}

/**
 * rith_review_get_advantage:
 * @position: how many moves are made
 *
 * Returns: from 1, where White can force a win, to -1, where Black can; 0 if it is not done
 */
double
rith_review_get_advantage (RithReview *self, guint position)
{
  const Stage *stage;

  g_return_val_if_fail (RITH_IS_REVIEW (self), 0);

  stage = find_stage (self, position);
  return stage != NULL ? rith_score_to_advantage (stage->score) : 0;
}

static char *
describe_forced_win (int score, gboolean is_over, const char *player)
{
  /* A ransom that loses whatever is paid has no move left, but has yet to be paid. */
  guint turns = MAX ((rith_score_moves_left (score) + 1) / 2, 1);

  if (player != NULL && is_over)
    /* Translators: here and below, %s is a player's name. */
    return g_strdup_printf (_ ("%s has won."), player);
  if (player != NULL)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s can win in %u turn.",
                                         "%s can force a win in %u turns.", turns),
                            player, turns);
  if (is_over)
    return g_strdup (score > 0 ? _ ("White has won.") : _ ("Black has won."));
  return g_strdup_printf (score > 0 ? g_dngettext (GETTEXT_PACKAGE, "White can win in %u turn.",
                                                   "White can force a win in %u turns.", turns)
                                    : g_dngettext (GETTEXT_PACKAGE, "Black can win in %u turn.",
                                                   "Black can force a win in %u turns.", turns),
                          turns);
}

static char *
describe_lead (int score, const char *player)
{
  gboolean is_great = fabs (rith_score_to_advantage (score)) >= GREAT_LEAD;

  if (player != NULL)
    return g_strdup_printf (
        is_great ? _ ("%s stands much better.") : _ ("%s stands a little better."), player);
  if (is_great)
    return g_strdup (score > 0 ? _ ("White stands much better.") : _ ("Black stands much better."));
  return g_strdup (score > 0 ? _ ("White stands a little better.")
                             : _ ("Black stands a little better."));
}

/**
 * rith_review_describe_advantage:
 * @position: how many moves are made
 *
 * Returns: (transfer full) (nullable): who stands better, in a translated sentence; %NULL if it is
 * not done
 */
char *
rith_review_describe_advantage (RithReview *self, guint position)
{
  const Stage *stage;
  const char *leader;

  g_return_val_if_fail (RITH_IS_REVIEW (self), NULL);

  stage = find_stage (self, position);
  if (stage == NULL)
    return NULL;
  leader = rith_names_get (self->names, stage->score > 0 ? RITH_WHITE : RITH_BLACK);
  if (rith_score_is_decided (stage->score))
    return describe_forced_win (stage->score, stage->is_over, leader);
  if (fabs (rith_score_to_advantage (stage->score)) < SLIGHT_LEAD)
    return g_strdup (_ ("The game is even."));
  return describe_lead (stage->score, leader);
}
