/* Games between two computer players, and their statistics. */

#pragma once

#include "engine/rith-engine.h"

G_BEGIN_DECLS

/* A game that gets this long is given up as a draw, with no reason. */
#define RITH_MAX_MATCH_MOVES 2000

/* Some games' points, from one point of view. */
typedef struct
{
  guint wins;
  guint draws;
  guint losses;
} RithPoints;

typedef struct
{
  RithPoints first; /* the first player's */
  RithPoints white;
  guint endings[RITH_REASON_AGREEMENT + 1];
  guint total_moves;
  guint shortest;
  guint longest;
} RithStandings;

typedef struct _RithMatch RithMatch;

/* Games go in pairs. Each pair goes on from @start with @opening_moves random ones, and the two
 * @players take either side of it in turn. */
RithMatch *rith_match_new (const RithLine *start,
                           const RithLimits *players,
                           guint opening_moves,
                           guint32 seed);
void rith_match_free (RithMatch *match);

/* Plays the next game, counts it, and returns it. */
RithLine *rith_match_play (RithMatch *match);

const RithStandings *rith_match_get_standings (const RithMatch *match);

/* The share of the points won, from 0 to 1, and its 95% confidence interval. */
double rith_points_share (const RithPoints *points, double *low, double *high);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithMatch, rith_match_free)

G_END_DECLS
