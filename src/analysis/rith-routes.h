/* How many moves one piece needs to come to each square, given its stride.
 *
 * The count is exact where the way is clear and the other pieces keep still. Each piece in the way
 * adds to it: one move for a friend, which must step aside, and two for an enemy. So an empty
 * position gives the distances by stride alone. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* The moves needed for what cannot be done. */
#define RITH_NEVER 255

typedef struct
{
  guint8 moves[RITH_N_SQUARES];

  /*< private >*/
  RithSquare start;
  RithSquare previous[RITH_N_SQUARES];
  guint8 tolls[RITH_N_SQUARES];
  RithSet prey; /* the enemies that it can simply land on */
} RithRoutes;

/* The squares that a piece stops on, from the one where it stands: RITH_NO_SQUARE if in hand. */
typedef struct
{
  guint count;
  RithSquare squares[RITH_N_SQUARES + 2];
} RithRoute;

/* @piece need not be in @position. From RITH_NO_SQUARE, its first move is to enter. */
void rith_routes_init (RithRoutes *routes,
                       const RithRules *rules,
                       const RithPosition *position,
                       const RithPiece *piece,
                       RithSquare start);

/* The one of @squares that takes the fewest moves; RITH_NO_SQUARE if none can be reached. */
RithSquare rith_routes_find_nearest (const RithRoutes *routes, RithSet squares);

/* The moves needed to arrive on @to with a last move that is made as @shape and could capture: at
 * least one, even if the piece stands there. @via receives the square that this move starts from.
 */
guint rith_routes_arrive (const RithRoutes *routes,
                          const RithRules *rules,
                          const RithPosition *position,
                          RithShape shape,
                          RithSquare to,
                          RithSquare *via);

/* What the pieces strictly between two squares, @steps apart, add to a count. */
guint rith_routes_count_obstacles (const RithRoutes *routes,
                                   RithSquare from,
                                   RithDirection direction,
                                   int steps);

/* The way to a square that can be reached, or to the start. */
void rith_routes_trace (const RithRoutes *routes, RithSquare to, RithRoute *route);

G_END_DECLS
