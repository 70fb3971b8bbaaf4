/**
 * RithProgressions:
 *
 * How one side stands toward its victories: the harmonies that it holds, those that lack one piece,
 * and its goals among the minor victories. It follows whatever position it is given, in a game or
 * not.
 */

#include "model/study/rith-progressions.h"

#include "model/study/rith-lazy-list.h"
#include "model/study/rith-progression-private.h"
#include "rules/rith-play.h"
#include "rules/rith-victory.h"

/* What the lists make their items from. They share it, and may outlive the model. */
typedef struct
{
  RithRules rules;
  RithPosition position;
  RithSide side;
} Moment;

struct _RithProgressions
{
  GObject parent_instance;
  RithSide side;
  Moment *moment;
  RithSurvey *survey;
  RithReason victory;
  RithLazyList *held;
  RithLazyList *near;
  RithLazyList *goals;
};

G_DEFINE_FINAL_TYPE (RithProgressions, rith_progressions, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer
make_progression (gconstpointer finding, gconstpointer context)
{
  const Moment *moment = context;

  return rith_progression_new_for_finding (finding, &moment->rules, &moment->position);
}

static gpointer
make_goal (gconstpointer victory, gconstpointer context)
{
  const Moment *moment = context;

  return rith_victory_progress_new (&moment->rules, &moment->position, moment->side,
                                    *(const RithReason *) victory);
}

static void
forget (RithProgressions *self)
{
  g_clear_pointer (&self->moment, g_rc_box_release);
  g_clear_pointer (&self->survey, rith_survey_free);
}

static void
rith_progressions_finalize (GObject *object)
{
  RithProgressions *self = RITH_PROGRESSIONS (object);

  forget (self);
  g_object_unref (self->held);
  g_object_unref (self->near);
  g_object_unref (self->goals);

  G_OBJECT_CLASS (rith_progressions_parent_class)->finalize (object);
}

static void
rith_progressions_class_init (RithProgressionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_progressions_finalize;

  /**
   * RithProgressions::changed:
   *
   * Emitted after each update, once all three lists have changed.
   */
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
rith_progressions_init (RithProgressions *self)
{
  self->held = rith_lazy_list_new (RITH_TYPE_PROGRESSION, make_progression);
  self->near = rith_lazy_list_new (RITH_TYPE_PROGRESSION, make_progression);
  self->goals = rith_lazy_list_new (RITH_TYPE_VICTORY_PROGRESS, make_goal);
}

/**
 * rith_progressions_new:
 *
 * Returns: a model that is empty until its first update
 */
RithProgressions *
rith_progressions_new (RithSide side)
{
  RithProgressions *self = g_object_new (RITH_TYPE_PROGRESSIONS, NULL);

  self->side = side;
  return self;
}

static void
take_survey (RithProgressions *self,
             const RithRules *rules,
             const RithPosition *position,
             gboolean in_play)
{
  Moment *moment = g_rc_box_new (Moment);

  *moment = (Moment){ *rules, *position, self->side };
  forget (self);
  self->moment = moment;
  self->survey = rith_survey_new (rules, position, self->side, in_play);
  self->victory =
      position->turn == self->side ? RITH_REASON_NONE : rith_mover_victory (rules, position, NULL);
}

static gboolean
is_same_tally (const Moment *one, const Moment *other, RithReason victory)
{
  RithTally tallies[2];

  rith_minor_find_best (&one->rules, &one->position, one->side, victory, &tallies[0]);
  rith_minor_find_best (&other->rules, &other->position, other->side, victory, &tallies[1]);
  return tallies[0].count == tallies[1].count && tallies[0].sum == tallies[1].sum;
}

/* Leaves out the goals that are as they were @before, unless that is NULL. */
static void
publish (RithProgressions *self, const Moment *before)
{
  g_autoptr (GArray) victories = g_array_new (FALSE, FALSE, sizeof (RithReason));

  for (RithReason victory = RITH_REASON_CORPORE; rith_reason_is_minor (victory); victory--)
    if (rith_rules_lists (&self->moment->rules, victory) &&
        (before == NULL || !is_same_tally (before, self->moment, victory)))
      g_array_append_val (victories, victory);

  rith_lazy_list_set (self->held, self->survey->held, self->moment);
  rith_lazy_list_set (self->near, self->survey->near, self->moment);
  rith_lazy_list_set (self->goals, victories, self->moment);
  g_signal_emit (self, changed_signal, 0);
}

/**
 * rith_progressions_update:
 * @rules: the rules, which are copied
 * @position: the position, which is copied
 * @in_play: %FALSE once the game is over, when no move completes anything
 */
void
rith_progressions_update (RithProgressions *self,
                          const RithRules *rules,
                          const RithPosition *position,
                          gboolean in_play)
{
  g_return_if_fail (RITH_IS_PROGRESSIONS (self));
  g_return_if_fail (rules != NULL && position != NULL);

  take_survey (self, rules, position, in_play);
  publish (self, NULL);
}

/**
 * rith_progressions_get_held:
 *
 * Returns: (transfer none): a #RithProgression for each harmony or run held, those that win first
 */
GListModel *
rith_progressions_get_held (RithProgressions *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSIONS (self), NULL);

  return G_LIST_MODEL (self->held);
}

/**
 * rith_progressions_get_near:
 *
 * Returns: (transfer none): a #RithProgression for each near harmony: first those that one move
 *   completes, then the easier
 */
GListModel *
rith_progressions_get_near (RithProgressions *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSIONS (self), NULL);

  return G_LIST_MODEL (self->near);
}

/**
 * rith_progressions_get_goals:
 *
 * Returns: (transfer none): a #RithVictoryProgress for each listed minor victory
 */
GListModel *
rith_progressions_get_goals (RithProgressions *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSIONS (self), NULL);

  return G_LIST_MODEL (self->goals);
}

/**
 * rith_progressions_get_victory:
 *
 * Returns: what the side has won, if it has just moved; else %RITH_REASON_NONE
 */
RithReason
rith_progressions_get_victory (RithProgressions *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSIONS (self), RITH_REASON_NONE);

  return self->victory;
}

/**
 * rith_progressions_get_threat:
 *
 * Returns: the victory that the side could win with its next move, or %RITH_REASON_NONE
 */
RithReason
rith_progressions_get_threat (RithProgressions *self)
{
  g_return_val_if_fail (RITH_IS_PROGRESSIONS (self), RITH_REASON_NONE);

  return self->survey != NULL ? self->survey->threat : RITH_REASON_NONE;
}

/**
 * rith_progressions_get_winning_move:
 *
 * Returns: (transfer none) (nullable): a move that carries out the threat
 */
const RithMove *
rith_progressions_get_winning_move (RithProgressions *self)
{
  return rith_progressions_get_threat (self) != RITH_REASON_NONE ? &self->survey->winning_move
                                                                 : NULL;
}

static RithProgressions *
suppose (RithProgressions *self, const RithPosition *after)
{
  RithProgressions *gains = rith_progressions_new (self->side);

  take_survey (gains, &self->moment->rules, after, FALSE);
  rith_survey_subtract (gains->survey, self->survey);
  publish (gains, self->moment);
  return gains;
}

/**
 * rith_progressions_suppose_move:
 *
 * Returns: (transfer full) (nullable): only what @move would add or change; %NULL unless it is the
 *   side's turn and the move is legal
 */
RithProgressions *
rith_progressions_suppose_move (RithProgressions *self, const RithMove *move)
{
  RithPosition after;

  g_return_val_if_fail (RITH_IS_PROGRESSIONS (self) && move != NULL, NULL);

  if (self->moment == NULL || self->moment->position.turn != self->side ||
      !rith_move_is_legal (&self->moment->rules, &self->moment->position, move))
    return NULL;

  after = self->moment->position;
  rith_play (&self->moment->rules, &after, move, NULL, NULL);
  return suppose (self, &after);
}

/**
 * rith_progressions_suppose_capture:
 *
 * Returns: (transfer full) (nullable): only what capturing the piece on @square would add or
 *   change; %NULL unless it is an enemy's
 */
RithProgressions *
rith_progressions_suppose_capture (RithProgressions *self, RithSquare square)
{
  RithPosition after;

  g_return_val_if_fail (RITH_IS_PROGRESSIONS (self), NULL);

  if (self->moment == NULL ||
      !rith_set_has (self->moment->position.occupied[rith_side_other (self->side)], square))
    return NULL;

  after = self->moment->position;
  rith_suppose_capture (&self->moment->rules, &after, square);
  return suppose (self, &after);
}
