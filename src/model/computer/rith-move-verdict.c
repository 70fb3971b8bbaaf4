/**
 * RithMoveVerdict:
 *
 * What a review says of one move. It never changes.
 */

#include "model/computer/rith-move-verdict-private.h"

#include <glib/gi18n-lib.h>

#include "model/computer/rith-consequence.h"
#include "model/computer/rith-forecast.h"
#include "model/computer/rith-reasoning.h"

/* How much advantage a move gives away to be marked. */
#define INACCURACY_LOSS 0.12
#define MISTAKE_LOSS 0.24
#define BLUNDER_LOSS 0.4

struct _RithMoveVerdict
{
  GObject parent_instance;
  RithVerdictKind kind;
  RithHint *better;
  char *consequence;
  RithSearchResult best;
  RithSearchResult played;
};

G_DEFINE_FINAL_TYPE (RithMoveVerdict, rith_move_verdict, G_TYPE_OBJECT)

static void
rith_move_verdict_finalize (GObject *object)
{
  g_clear_object (&RITH_MOVE_VERDICT (object)->better);
  g_free (RITH_MOVE_VERDICT (object)->consequence);

  G_OBJECT_CLASS (rith_move_verdict_parent_class)->finalize (object);
}

static void
rith_move_verdict_class_init (RithMoveVerdictClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_move_verdict_finalize;
}

static void
rith_move_verdict_init (RithMoveVerdict *self)
{
}

/* A long win that fades into a great lead may be the same win. */
RithVerdictKind
rith_judge_scores (int best, int played)
{
  double loss = rith_score_to_advantage (best) - rith_score_to_advantage (played);

  if (rith_score_is_win (best) && !rith_score_is_win (played) &&
      (rith_score_moves_left (best) <= RITH_SURE_WIN_MOVES || loss >= INACCURACY_LOSS))
    return RITH_VERDICT_MISSED_WIN;
  if (loss >= BLUNDER_LOSS || (rith_score_is_loss (played) && !rith_score_is_loss (best) &&
                               rith_score_moves_left (played) < RITH_SURE_WIN_MOVES))
    return RITH_VERDICT_BLUNDER;
  if (loss >= MISTAKE_LOSS)
    return RITH_VERDICT_MISTAKE;
  return loss >= INACCURACY_LOSS ? RITH_VERDICT_INACCURACY : RITH_VERDICT_SOUND;
}

RithMoveVerdict *
rith_move_verdict_new (const RithLine *line,
                       const RithSearchResult *best,
                       const RithSearchResult *played,
                       GStrv names)
{
  RithMoveVerdict *self = g_object_new (RITH_TYPE_MOVE_VERDICT, NULL);
  gboolean wins_slowly = rith_score_is_win (played->score) && best->score > played->score;

  self->kind = rith_judge_scores (best->score, played->score);
  self->best = *best;
  self->played = *played;
  rith_forecast_shorten (&self->best);
  if (self->kind != RITH_VERDICT_SOUND || wins_slowly)
    self->better = rith_reason_about (line, best);
  if (self->kind != RITH_VERDICT_SOUND)
    self->consequence = rith_consequence_describe (line, &self->best, &self->played, names);
  return self;
}

const RithSearchResult *
rith_move_verdict_get_best (RithMoveVerdict *self)
{
  return &self->best;
}

const RithSearchResult *
rith_move_verdict_get_played (RithMoveVerdict *self)
{
  return &self->played;
}

RithVerdictKind
rith_move_verdict_get_kind (RithMoveVerdict *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_VERDICT (self), RITH_VERDICT_SOUND);

  return self->kind;
}

/**
 * rith_move_verdict_get_better:
 *
 * Every move that is not sound has a better one, and so has a sound move that wins more slowly
 * than it could. It belongs to the position before the move that was played.
 *
 * Returns: (transfer none) (nullable): the better move, with its reason
 */
RithHint *
rith_move_verdict_get_better (RithMoveVerdict *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_VERDICT (self), NULL);

  return self->better;
}

/**
 * rith_move_verdict_get_consequence:
 *
 * Returns: (nullable): a translated sentence that names the move and what it costs; %NULL for a
 *   sound move
 */
const char *
rith_move_verdict_get_consequence (RithMoveVerdict *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_VERDICT (self), NULL);

  return self->consequence;
}

/**
 * rith_verdict_kind_title:
 *
 * Returns: "Blunder", "Missed win" and so on, translated
 */
const char *
rith_verdict_kind_title (RithVerdictKind kind)
{
  static const char *const titles[] = {
    [RITH_VERDICT_SOUND] = N_ ("Sound move"),      [RITH_VERDICT_BLUNDER] = N_ ("Blunder"),
    [RITH_VERDICT_MISSED_WIN] = N_ ("Missed win"), [RITH_VERDICT_INACCURACY] = N_ ("Inaccuracy"),
    [RITH_VERDICT_MISTAKE] = N_ ("Mistake"),
  };

  return _ (titles[kind]);
}
