#include "model/trial/rith-trial.h"

#include <math.h>

/* The solver's positions, for each game of the first match. */
#define NODES_PER_GAME 5000

struct _RithTrial
{
  GObject parent_instance;

  RithLine *start;
  guint n_games;
  RithTrialStage stage;

  RithSelfPlay *games;
  RithSelfPlay *skill;
  atomic_bool *stop_solving; /* reference-counted, and shared with the solver's thread */
  RithStartProof *proof;

  GArray *adjustments;
  RithSelfPlay *adjusted; /* the games of the one that is being tried or confirmed */
  double least_fault;
  RithSuggestion suggestion;
  gboolean has_suggestion;
};

typedef struct
{
  RithLine *start;
  RithBudget budget;
} Problem;

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithTrial, rith_trial, G_TYPE_OBJECT)

static void on_games_counted (RithTrial *self, RithSelfPlay *play);

static guint
count_lesser_match (RithTrial *self)
{
  return MAX (self->n_games / 4, 1);
}

static const RithPoints *
white_points (RithSelfPlay *play)
{
  return &rith_self_play_get_standings (play)->white;
}

/* The stage is the seed, so that the games of each are new. */
static RithSelfPlay *
begin_match (RithTrial *self, RithTrialStage stage, const RithLine *start)
{
  gboolean is_full = stage == RITH_TRIAL_PLAYING || stage == RITH_TRIAL_CONFIRMING;
  RithMatch match = rith_match_between_levels (
      start, RITH_TRIAL_LEVEL, RITH_TRIAL_LEVEL - (stage == RITH_TRIAL_COMPARING),
      is_full ? self->n_games : count_lesser_match (self), stage);
  RithSelfPlay *play = rith_self_play_new (&match);

  self->stage = stage;
  g_signal_connect_object (play, "changed", G_CALLBACK (on_games_counted), self, G_CONNECT_SWAPPED);
  return play;
}

/* The forced win */

static void
free_problem (gpointer data)
{
  Problem *problem = data;

  rith_line_free (problem->start);
  g_atomic_rc_box_release ((gpointer) problem->budget.stop);
  g_free (problem);
}

static void
solve (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Problem *problem = data;
  RithStartProof proof = rith_start_proof_seek (problem->start, &problem->budget);

  g_task_return_pointer (task, g_memdup2 (&proof, sizeof proof), g_free);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RithTrial *self = RITH_TRIAL (source);

  if (self->stage != RITH_TRIAL_SOLVING)
    return;

  self->proof = g_task_propagate_pointer (G_TASK (result), NULL);
  self->stage = RITH_TRIAL_IDLE;
  g_signal_emit (self, changed_signal, 0);
}

static void
begin_solving (RithTrial *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_solved, NULL);
  Problem *problem = g_new (Problem, 1);

  problem->start = rith_line_copy (self->start);
  problem->budget = rith_budget_unlimited (g_atomic_rc_box_acquire (self->stop_solving));
  problem->budget.max_nodes = (guint64) NODES_PER_GAME * self->n_games;
  self->stage = RITH_TRIAL_SOLVING;
  g_task_set_task_data (task, problem, free_problem);
  g_task_run_in_thread (task, solve);
}

/* The fairer start */

/* How far White's share is from a half. Draws beyond those @before count against it as if they had
 * gone the wrong way, or a game that nobody can win would be the fairest. */
static double
measure_fault (const RithPoints *points, const RithPoints *before)
{
  double more_draws = (double) points->draws / rith_points_count_games (points) -
                      (double) before->draws / rith_points_count_games (before);

  return fabs (rith_points_share (points, NULL, NULL) - 0.5) + MAX (more_draws, 0) / 2;
}

gboolean
rith_points_are_fairer (const RithPoints *after, const RithPoints *before)
{
  double low[2];
  double high[2];
  double gain;

  rith_points_share (after, &low[0], &high[0]);
  rith_points_share (before, &low[1], &high[1]);
  gain = measure_fault (before, before) - measure_fault (after, before);
  return gain > hypot (high[0] - low[0], high[1] - low[1]) / 2;
}

static void
play_adjusted (RithTrial *self, RithTrialStage stage, const RithAdjustment *adjustment)
{
  g_autoptr (RithLine) start = rith_line_new (&adjustment->rules, &adjustment->start);

  g_clear_object (&self->adjusted);
  self->adjusted = begin_match (self, stage, start);
}

static void
conclude_suggestion (RithTrial *self)
{
  if (self->suggestion.n_tried > 0)
    {
      self->suggestion.confirmed = rith_self_play_get_standings (self->adjusted);
      self->suggestion.is_fairer =
          rith_points_are_fairer (white_points (self->adjusted), white_points (self->games));
    }
  self->has_suggestion = TRUE;
  self->stage = RITH_TRIAL_IDLE;
}

static const RithAdjustment *
get_next_adjustment (RithTrial *self)
{
  return &g_array_index (self->adjustments, RithAdjustment, self->suggestion.n_tried);
}

static void
try_next_adjustment (RithTrial *self)
{
  if (self->suggestion.n_tried < self->adjustments->len)
    play_adjusted (self, RITH_TRIAL_ADJUSTING, get_next_adjustment (self));
  else if (self->suggestion.n_tried > 0)
    play_adjusted (self, RITH_TRIAL_CONFIRMING, &self->suggestion.best);
  else
    conclude_suggestion (self);
}

static void
weigh_adjustment (RithTrial *self)
{
  double fault = measure_fault (white_points (self->adjusted), white_points (self->games));

  if (self->suggestion.n_tried == 0 || fault < self->least_fault)
    {
      self->least_fault = fault;
      self->suggestion.best = *get_next_adjustment (self);
    }
  self->suggestion.n_tried++;
  try_next_adjustment (self);
}

gboolean
rith_trial_can_suggest (RithTrial *self)
{
  RithBalance balance;

  if (self->stage != RITH_TRIAL_IDLE || self->games == NULL || self->has_suggestion)
    return FALSE;

  balance = rith_points_judge (white_points (self->games));
  return balance == RITH_BALANCE_WHITE || balance == RITH_BALANCE_BLACK;
}

void
rith_trial_suggest (RithTrial *self)
{
  g_return_if_fail (rith_trial_can_suggest (self));

  g_clear_pointer (&self->adjustments, g_array_unref);
  self->adjustments = rith_adjustments_list (
      rith_line_get_rules (self->start), rith_line_get_start (self->start),
      rith_points_judge (white_points (self->games)) == RITH_BALANCE_WHITE ? RITH_WHITE
                                                                           : RITH_BLACK);
  self->suggestion.n_tried = 0;
  try_next_adjustment (self);
  g_signal_emit (self, changed_signal, 0);
}

/* The trial */

static void
end_match (RithTrial *self)
{
  if (self->stage == RITH_TRIAL_PLAYING)
    self->skill = begin_match (self, RITH_TRIAL_COMPARING, self->start);
  else if (self->stage == RITH_TRIAL_COMPARING)
    begin_solving (self);
  else if (self->stage == RITH_TRIAL_ADJUSTING)
    weigh_adjustment (self);
  else
    conclude_suggestion (self);
}

static void
on_games_counted (RithTrial *self, RithSelfPlay *play)
{
  if (rith_self_play_is_complete (play))
    end_match (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
rith_trial_finalize (GObject *object)
{
  RithTrial *self = RITH_TRIAL (object);

  rith_line_free (self->start);
  g_clear_object (&self->games);
  g_clear_object (&self->skill);
  g_clear_object (&self->adjusted);
  g_clear_pointer (&self->adjustments, g_array_unref);
  g_atomic_rc_box_release (self->stop_solving);
  g_free (self->proof);

  G_OBJECT_CLASS (rith_trial_parent_class)->finalize (object);
}

static void
rith_trial_class_init (RithTrialClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_trial_finalize;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rith_trial_init (RithTrial *self)
{
  self->stop_solving = g_atomic_rc_box_new0 (atomic_bool);
}

RithTrial *
rith_trial_new (const RithRules *rules, const RithPosition *start, guint n_games)
{
  RithTrial *self = g_object_new (RITH_TYPE_TRIAL, NULL);

  self->start = rith_line_new (rules, start);
  self->n_games = n_games;
  if (rith_line_get_outcome (self->start)->result == RITH_RESULT_ONGOING)
    self->games = begin_match (self, RITH_TRIAL_PLAYING, self->start);
  return self;
}

void
rith_trial_stop (RithTrial *self)
{
  RithSelfPlay *matches[] = { self->games, self->skill, self->adjusted };

  if (self->stage == RITH_TRIAL_IDLE)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (matches); i++)
    if (matches[i] != NULL)
      rith_self_play_stop (matches[i]);
  atomic_store (self->stop_solving, TRUE);
  self->stage = RITH_TRIAL_IDLE;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
rith_trial_has_tested (RithTrial *self, const RithRules *rules, const RithPosition *start)
{
  RithPosition prepared = *start;

  rith_rules_prepare (rules, &prepared);
  return self->proof != NULL && rith_rules_equal (rules, rith_line_get_rules (self->start)) &&
         rith_position_equal (&prepared, rith_line_get_start (self->start));
}

const RithLine *
rith_trial_get_start (RithTrial *self)
{
  return self->start;
}

RithTrialStage
rith_trial_get_stage (RithTrial *self)
{
  return self->stage;
}

static double
count_played (RithSelfPlay *play)
{
  return play != NULL ? rith_self_play_get_standings (play)->n_games : 0;
}

double
rith_trial_get_progress (RithTrial *self)
{
  guint lesser = count_lesser_match (self);

  if (self->stage < RITH_TRIAL_ADJUSTING)
    return (count_played (self->games) + count_played (self->skill)) / (self->n_games + lesser);
  return (self->suggestion.n_tried * lesser + count_played (self->adjusted)) /
         (self->adjustments->len * lesser + self->n_games);
}

RithSelfPlay *
rith_trial_get_games (RithTrial *self)
{
  return count_played (self->games) > 0 ? self->games : NULL;
}

const RithPoints *
rith_trial_get_skill (RithTrial *self)
{
  return count_played (self->skill) > 0 ? &rith_self_play_get_standings (self->skill)->first : NULL;
}

const RithStartProof *
rith_trial_get_proof (RithTrial *self)
{
  return self->proof;
}

const RithSuggestion *
rith_trial_get_suggestion (RithTrial *self)
{
  return self->has_suggestion ? &self->suggestion : NULL;
}
