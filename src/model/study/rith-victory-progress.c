/**
 * RithVictoryProgress:
 *
 * How far one side has come toward one minor victory, with its best set of prisoners. It never
 * changes.
 */

#include "model/study/rith-victory-progress.h"

#include "text/rith-study-words.h"

struct _RithVictoryProgress
{
  GObject parent_instance;
  RithReason victory;
  RithTally tally;
  RithPiece *pieces;
  double fraction;
  char *figures;
};

G_DEFINE_FINAL_TYPE (RithVictoryProgress, rith_victory_progress, G_TYPE_OBJECT)

static void
rith_victory_progress_finalize (GObject *object)
{
  RithVictoryProgress *self = RITH_VICTORY_PROGRESS (object);

  g_free (self->pieces);
  g_free (self->figures);

  G_OBJECT_CLASS (rith_victory_progress_parent_class)->finalize (object);
}

static void
rith_victory_progress_class_init (RithVictoryProgressClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_victory_progress_finalize;
}

static void
rith_victory_progress_init (RithVictoryProgress *self)
{
}

/**
 * rith_victory_progress_new:
 * @victory: a minor victory, listed or not
 */
RithVictoryProgress *
rith_victory_progress_new (const RithRules *rules,
                           const RithPosition *position,
                           RithSide side,
                           RithReason victory)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  RithVictoryProgress *self;
  guint count;

  g_return_val_if_fail (rith_reason_is_minor (victory), NULL);

  self = g_object_new (RITH_TYPE_VICTORY_PROGRESS, NULL);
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
rith_victory_progress_get_victory (RithVictoryProgress *self)
{
  g_return_val_if_fail (RITH_IS_VICTORY_PROGRESS (self), RITH_REASON_NONE);

  return self->victory;
}

/**
 * rith_victory_progress_get_fraction:
 *
 * Returns: from 0 to 1, which it is only once the victory is won
 */
double
rith_victory_progress_get_fraction (RithVictoryProgress *self)
{
  g_return_val_if_fail (RITH_IS_VICTORY_PROGRESS (self), 0);

  return self->fraction;
}

/**
 * rith_victory_progress_get_figures:
 *
 * Returns: the best set against its targets, such as "3 of 6 pieces · sum 120 of 400"
 */
const char *
rith_victory_progress_get_figures (RithVictoryProgress *self)
{
  g_return_val_if_fail (RITH_IS_VICTORY_PROGRESS (self), NULL);

  return self->figures;
}

/**
 * rith_victory_progress_get_tally:
 *
 * Returns: (transfer none): the best set of prisoners
 */
const RithTally *
rith_victory_progress_get_tally (RithVictoryProgress *self)
{
  g_return_val_if_fail (RITH_IS_VICTORY_PROGRESS (self), NULL);

  return &self->tally;
}

/**
 * rith_victory_progress_get_piece:
 * @index: below the tally's count
 *
 * Returns: (transfer none): a piece of the best set as players see it, in rising order of value
 */
const RithPiece *
rith_victory_progress_get_piece (RithVictoryProgress *self, guint index)
{
  g_return_val_if_fail (RITH_IS_VICTORY_PROGRESS (self) && index < self->tally.count, NULL);

  return &self->pieces[index];
}
