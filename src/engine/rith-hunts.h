/* The captures that one side is working toward. They are chosen before a search, from the cheapest
 * attacks of analysis/rith-reach.h, and the search then follows their pieces as they move. */

#pragma once

#include "analysis/rith-reach.h"
#include "engine/rith-distances.h"
#include "engine/rith-weights.h"

G_BEGIN_DECLS

#define RITH_MAX_HUNTS 6

/* A capture that takes this many moves is worth nothing yet. */
#define RITH_HUNT_HORIZON 24

/* An agent, and where it must stand as seen from the victim. */
typedef struct
{
  RithPieceId id;
  guint8 shapes;
  guint8 diagonal;
  guint8 steps;
  guint8 from_hand; /* the moves that it needs while it is there */
} RithHunter;

typedef struct
{
  RithPieceId victim;
  guint16 value; /* the victim's, or one of its faces' */
  int worth;
  guint delay; /* the moves that it takes beyond those on an empty board */
  guint n_hunters;
  RithHunter hunters[RITH_N_DIRECTIONS];
} RithHunt;

/* All zero is none. */
typedef struct
{
  guint count;
  RithHunt hunts[RITH_MAX_HUNTS];
  RithSide side;
  RithDistances *distances;
  int shares[RITH_HUNT_HORIZON + 1]; /* the 256ths of its worth that a hunt has, by its moves */
} RithHunts;

void rith_hunts_init (RithHunts *hunts,
                      RithSide side,
                      RithDistances *distances,
                      const RithWeights *weights);

/* Takes up the hunt for an enemy piece or a face, if it is among the best. @reach is the side's in
 * @position. */
void rith_hunts_offer (RithHunts *hunts,
                       const RithReach *reach,
                       const RithPosition *position,
                       RithPieceId victim,
                       guint value,
                       int worth);

int rith_hunts_score (const RithHunts *hunts, const RithPosition *position);

/* Where any piece can land on a pyramid, no one attack catches it: it steps aside. This is what
 * @side has toward shutting in the one on @square. */
int rith_hunts_score_net (RithDistances *distances,
                          const RithWeights *weights,
                          const RithPosition *position,
                          RithSide side,
                          RithSquare square);

G_END_DECLS
