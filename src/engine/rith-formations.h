/* The figures that one side is building under harmony=board. They are chosen before a search, from
 * the plans of analysis/rith-planner.h, and the search then follows their pieces as they move. */

#pragma once

#include "engine/rith-weights.h"
#include "rules/rith-rules.h"

G_BEGIN_DECLS

#define RITH_MAX_FORMATIONS 6

/* A figure that takes this many moves promises nothing yet. */
#define RITH_FORMATION_HORIZON 48

/* One piece of a figure, and the moves that it needs to come to its place. */
typedef struct
{
  RithPieceId id;
  RithSquare place;
  guint16 value;
  guint8 from_enemy; /* while it has yet to be captured */
  guint8 from_hand;
  guint8 from_square[RITH_N_SQUARES];
} RithMember;

typedef struct
{
  guint size;
  RithMember members[4];
} RithFormation;

/* All zero is none. */
typedef struct
{
  guint count;
  RithFormation formations[RITH_MAX_FORMATIONS];
  RithSide side;
  RithSet wanted;                           /* the enemy pieces among them */
  int last_resort;                          /* the promise of the figures that are not among them */
  int promises[RITH_FORMATION_HORIZON + 1]; /* by the moves that a figure needs */
} RithFormations;

/* @plans is an array of @side's best RithPlan in @position, which it reorders. */
void rith_formations_init (RithFormations *formations,
                           const RithRules *rules,
                           const RithWeights *weights,
                           const RithPosition *position,
                           RithSide side,
                           GArray *plans);

/* The sum of their promises, each of which falls by a set share with every move that it needs. */
int rith_formations_promise (const RithFormations *formations, const RithPosition *position);

/* The one piece that a formation lacks, if a move might bring it to its place; else NULL. */
const RithMember *rith_formations_find_last (const RithFormations *formations,
                                             guint index,
                                             const RithPosition *position);

G_END_DECLS
