/**
 * RithGoal:
 *
 * How far one side has come toward one minor victory, with its best set of prisoners. It never
 * changes.
 */

#include "model/study/rith-victory-progress.h"

#include "text/rith-study-words.h"

struct _RithGoal
{
  GObject parent_instance;
  RithReason victory;
  RithTally tally;
  RithPiece *pieces;
  double fraction;
  char *figures;
};

G_DEFINE_FINAL_TYPE (RithGoal, rith_goal, G_TYPE_OBJECT)

static void
rith_goal_finalize (GObject *object)
{
  RithGoal *self = RITH_GOAL (object);

  g_free (self->pieces);
  g_free (self->figures);

  G_OBJECT_CLASS (rith_goal_parent_class)->finalize (object);
}

static void
rith_goal_class_init (RithGoalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_goal_finalize;
}

static void
rith_goal_init (RithGoal *self)
{
}

/**
 * rith_goal_new:
 * @victory: a minor victory, listed or not
 */
RithGoal *
rith_goal_new (const RithRules *rules,
               const RithPosition *position,
               RithSide side,
               RithReason victory)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  RithGoal *self;
  guint count;

  g_return_val_if_fail (rith_reason_is_minor (victory), NULL);

  self = g_object_new (RITH_TYPE_GOAL, NULL);
  self->victory = victory;
  rith_minor_find_best (rules, position, side, victory, &self->tally);
  self->fraction = rith_minor_measure (rules, side, victory, &self->tally);
  self->figures = rith_minor_describe (rules, side, victory, &self->tally);

  count = rith_position_sort_ids (position, self->tally.pieces, ids);
  self->pieces = g_new (RithPiece, count);
  for (guint i = 0; i < count; i++)
    self->pieces[i] = rith_rules_piece_as_shown (rules, &position->pieces[ids[i]]);
  return self;
}

RithReason
rith_goal_get_victory (RithGoal *self)
{
  g_return_val_if_fail (RITH_IS_GOAL (self), RITH_REASON_NONE);

  return self->victory;
}

/**
 * rith_goal_get_fraction:
 *
 * Returns: from 0 to 1, which it is only once the victory is won
 */
double
rith_goal_get_fraction (RithGoal *self)
{
  g_return_val_if_fail (RITH_IS_GOAL (self), 0);

  return self->fraction;
}

/**
 * rith_goal_get_figures:
 *
 * Returns: the best set against its targets, such as "3 of 6 pieces · sum 120 of 400"
 */
const char *
rith_goal_get_figures (RithGoal *self)
{
  g_return_val_if_fail (RITH_IS_GOAL (self), NULL);

  return self->figures;
}

/**
 * rith_goal_get_tally:
 *
 * Returns: (transfer none): the best set of prisoners
 */
const RithTally *
rith_goal_get_tally (RithGoal *self)
{
  g_return_val_if_fail (RITH_IS_GOAL (self), NULL);

  return &self->tally;
}

/**
 * rith_goal_get_piece:
 * @index: below the tally's count
 *
 * Returns: (transfer none): a piece of the best set as players see it, in rising order of value
 */
const RithPiece *
rith_goal_get_piece (RithGoal *self, guint index)
{
  g_return_val_if_fail (RITH_IS_GOAL (self) && index < self->tally.count, NULL);

  return &self->pieces[index];
}
