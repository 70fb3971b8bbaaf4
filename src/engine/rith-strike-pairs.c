#include "engine/rith-strike-pairs.h"

#include <string.h>

#include "rules/rith-strike.h"

/* A bit for the number of steps at which an assault has @dividend ÷ @divisor for its distance. */
static inline guint
assault_steps (const RithRules *rules, guint dividend, guint divisor)
{
  int distance = (int) rith_operate (RITH_OPERATION_QUOTIENT, dividend, divisor);
  int steps = rith_assault_steps (rules, distance);

  return distance > 0 && distance >= rules->assault_min_distance && steps > 0 &&
                 steps < RITH_N_RANKS
             ? 1U << steps
             : 0;
}

static guint
striking_steps (const RithRules *rules, guint number, guint struck)
{
  guint steps = 0;

  if ((rules->encounter == RITH_ENCOUNTER_REACH && number == struck) ||
      (rules->capture_by_power && rith_exponent_between (number, struck) != 0))
    for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
      steps |= 1U << rules->steps[shape];
  if (rules->assault != RITH_ASSAULT_OFF && struck >= number)
    steps |= assault_steps (rules, struck, number);
  if (rules->assault != RITH_ASSAULT_OFF && rules->assault_division && number >= struck)
    steps |= assault_steps (rules, number, struck);
  return steps;
}

/* Pieces of one side can come to be enemies only where prisoners play. */
static guint
pair_steps (const RithRules *rules, const RithPiece *agent, const RithPiece *victim)
{
  guint steps = 0;

  if (agent == victim ||
      (agent->side == victim->side && rules->prisoners == RITH_PRISONERS_REMOVED))
    return 0;

  for (guint i = 0; i <= agent->n_faces; i++)
    for (guint j = 0; j <= victim->n_faces; j++)
      steps |=
          striking_steps (rules, rith_piece_nth_value (agent, i), rith_piece_nth_value (victim, j));
  return steps;
}

static void
add_striker (RithStrikePairs *pairs, const RithRules *rules, guint agent, guint victim)
{
  guint steps = pair_steps (rules, &pairs->known[agent], &pairs->known[victim]);

  if (steps != 0)
    pairs->of[victim][pairs->counts[victim]++] =
        (RithStriker){ (RithPieceId) agent, pairs->known[agent].shape, (guint16) steps };
}

static void
remove_striker (RithStrikePairs *pairs, guint agent, guint victim)
{
  RithStriker *list = pairs->of[victim];

  for (guint i = 0; i < pairs->counts[victim]; i++)
    if (list[i].id == agent)
      list[i] = list[--pairs->counts[victim]];
}

static inline gboolean
is_alike (const RithRules *rules, const RithPiece *a, const RithPiece *b)
{
  return a->value == b->value && a->shape == b->shape && a->n_faces == b->n_faces &&
         (a->side == b->side || rules->prisoners != RITH_PRISONERS_REMOVED) &&
         memcmp (a->faces, b->faces, a->n_faces * sizeof *a->faces) == 0;
}

void
rith_strike_pairs_update (RithStrikePairs *pairs,
                          const RithRules *rules,
                          const RithPosition *position,
                          guint id)
{
  if (id < pairs->n_known && is_alike (rules, &pairs->known[id], &position->pieces[id]))
    return;

  pairs->known[id] = position->pieces[id];
  pairs->n_known = MAX (pairs->n_known, id + 1);
  pairs->counts[id] = 0;
  for (guint other = 0; other < pairs->n_known; other++)
    {
      remove_striker (pairs, id, other);
      add_striker (pairs, rules, id, other);
      add_striker (pairs, rules, other, id);
    }
}
