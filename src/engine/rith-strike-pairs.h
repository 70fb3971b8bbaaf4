/* Few pairs of numbers can ever strike each other, and each only from set distances. This table
 * lists those pairs. Private to the filter. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* A piece that could strike some victim alone: by an assault, a power, or an encounter by reach. */
typedef struct
{
  RithPieceId id;
  guint8 shape;
  guint16 steps; /* from how far: a bit for each */
} RithStriker;

typedef struct
{
  guint n_known;
  RithPiece known[RITH_MAX_NUMBERS]; /* the pieces that the table is true of */
  guint8 counts[RITH_MAX_NUMBERS];   /* by victim */
  RithStriker of[RITH_MAX_NUMBERS][RITH_MAX_NUMBERS];
} RithStrikePairs;

/* Makes the table, which starts out as zeros, true of one piece. That is quick if it already is. */
void rith_strike_pairs_update (RithStrikePairs *pairs,
                               const RithRules *rules,
                               const RithPosition *position,
                               guint id);

G_END_DECLS
