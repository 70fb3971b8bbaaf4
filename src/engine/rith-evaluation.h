/* What a position is worth without looking ahead. */

#pragma once

#include "core/rith-play.h"
#include "engine/rith-prospects.h"

G_BEGIN_DECLS

#define RITH_CACHED_PROSPECTS 2048

typedef struct
{
  const RithRules *rules;
  RithGoals goals;
  guint64 salt; /* differs for each search, so that the cache need not be wiped */

  /* By the piece's side, shape and square. */
  gint16 placement[RITH_N_SIDES][RITH_PYRAMID + 1][RITH_N_SQUARES];

  /* By the side in need, and the supplier's side, shape and rank; one more rank is the hand. */
  guint8 ease[RITH_N_SIDES][RITH_N_SIDES][RITH_PYRAMID + 1][RITH_N_RANKS + 1];

  RithProspects cache[RITH_N_SIDES][RITH_CACHED_PROSPECTS];
} RithEvaluator;

/* @evaluator starts out as zeros. It serves @position and all that play can lead to from there. */
void rith_evaluator_prepare (RithEvaluator *evaluator,
                             const RithRules *rules,
                             const RithPosition *position);

/* Good until it is next asked about the same side. */
const RithProspects *
rith_evaluator_prospects (RithEvaluator *evaluator, const RithPosition *position, RithSide side);

/* White's lead in how well the pieces stand, and how much of it the last move made. */
int rith_evaluator_placement (const RithEvaluator *evaluator, const RithPosition *position);
int rith_evaluator_placement_change (const RithEvaluator *evaluator,
                                     const RithPosition *position,
                                     const RithUndo *undo);

/* One side's worth, apart from its placement. */
int rith_evaluator_score (const RithEvaluator *evaluator,
                          const RithPosition *position,
                          const RithProspects *prospects,
                          RithSide side);

/* The plain style's: material, and a count of the harmonies that are near. */
int rith_evaluator_plain_score (const RithProspects *prospects);

G_END_DECLS
