/* What a position is worth without looking ahead. */

#pragma once

#include "engine/rith-aims.h"
#include "engine/rith-prospects.h"
#include "rules/rith-play.h"

G_BEGIN_DECLS

#define RITH_CACHE_BITS 12

typedef struct
{
  const RithRules *rules;
  const RithWeights *weights;
  RithSize size;
  RithSet enemy_halves[RITH_N_SIDES];
  RithGoals goals;
  guint64 advanced_mask; /* all ones if it matters which pieces are advanced */
  guint64 salt;          /* differs for each search, so that the cache need not be wiped */

  /* A piece's worth to White, by its side and its square or RITH_NO_SQUARE. */
  gint16 placement[RITH_N_SIDES][RITH_NO_SQUARE + 1];

  /* The ease of bringing a piece up, by its side, shape and square or RITH_NO_SQUARE. */
  guint8 ease[RITH_N_SIDES][RITH_PYRAMID + 1][RITH_NO_SQUARE + 1];

  RithDistances *distances;
  RithAims aims[RITH_N_SIDES];
  gboolean has_aims;
  RithSide enemy;  /* of the side that searches */
  int enemy_start; /* the score of its aims when the search began */

  RithProspects cache[RITH_N_SIDES][1 << RITH_CACHE_BITS];
} RithEvaluator;

/* @evaluator starts out as zeros, with its weights. It serves @position and all that play can lead
 * to from there. */
void rith_evaluator_prepare (RithEvaluator *evaluator,
                             const RithRules *rules,
                             const RithPosition *position);
void rith_evaluator_clear (RithEvaluator *evaluator);

/* Chooses @side's aims in the position that it was just prepared for. If there are any, scores
 * hold only for this search. */
void
rith_evaluator_take_aim (RithEvaluator *evaluator, const RithPosition *position, RithSide side);

/* Good until it is next asked about the same side. */
static inline const RithProspects *
rith_evaluator_prospects (RithEvaluator *evaluator, const RithPosition *position, RithSide side)
{
  guint64 advanced = position->advanced[side].low * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) +
                     position->advanced[side].high * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  guint64 key = position->material ^ evaluator->salt ^ (advanced & evaluator->advanced_mask);
  RithProspects *prospects = &evaluator->cache[side][key >> (64 - RITH_CACHE_BITS)];

  if (G_UNLIKELY (prospects->key != key))
    {
      rith_prospects_assess (prospects, evaluator->rules, evaluator->weights, &evaluator->goals,
                             position, side);
      prospects->key = key;
    }
  return prospects;
}

/* White's lead in how well the pieces stand, and how much of it the last move made. */
int rith_evaluator_placement (const RithEvaluator *evaluator, const RithPosition *position);
int rith_evaluator_placement_change (const RithEvaluator *evaluator,
                                     const RithPosition *position,
                                     const RithUndo *undo);

/* One side's worth, apart from its placement and its aims. No quiet move of the enemy changes it.
 */
int rith_evaluator_score (const RithEvaluator *evaluator,
                          const RithPosition *position,
                          const RithProspects *prospects,
                          RithSide side);

/* The lead of the side to move in how far the two have come with their aims. */
int rith_evaluator_score_aims (const RithEvaluator *evaluator, const RithPosition *position);

/* The part of a lead in material, of either sign, that does not count. */
static inline int
rith_evaluator_surplus (const RithEvaluator *evaluator, int lead)
{
  const RithWeights *weights = evaluator->weights;

  return (lead - CLAMP (lead, -weights->ample, weights->ample)) * (100 - weights->surplus) / 100;
}

/* Past half of the limit on quiet moves, a score sinks toward that of a @draw: the side that is
 * ahead must press on. */
static inline int
rith_evaluator_fade (const RithEvaluator *evaluator, int score, int draw, guint quiet_moves)
{
  int limit = (int) evaluator->rules->quiet_limit;
  int late = MIN (2 * (int) quiet_moves - limit, limit);

  return late <= 0 ? score : score - (score - draw) * evaluator->weights->fade / 100 * late / limit;
}

/* The plain style's: material, and a count of the harmonies that are near. */
int rith_evaluator_plain_score (const RithProspects *prospects);

G_END_DECLS
