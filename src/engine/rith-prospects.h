/* How near one side is to each listed victory. That depends on who holds what, and on which pieces
 * are advanced, but not on their squares; so it is worked out once for many positions. */

#pragma once

#include "engine/rith-goals.h"
#include "engine/rith-weights.h"

G_BEGIN_DECLS

#define RITH_MAX_NEEDS 16
#define RITH_MAX_PLANS 16

/* A harmony's promise is the product of the ease of getting each piece that it lacks. This is the
 * ease of a piece that is there already. */
#define RITH_EASE_MET 256

typedef enum
{
  RITH_WIN_STATE_OPEN,
  RITH_WIN_STATE_FIGURE, /* it has the pieces, and has won if they stand in a figure */
  RITH_WIN_STATE_WON,
} RithWinState;

/* A missing value that the side has on its way, and up to two pieces that have it. */
typedef struct
{
  RithPieceId ids[2];
  guint16 weight; /* the ease of the rest, summed over the harmonies that need no other advance */
} RithNeed;

/* A harmony that lacks two such values. */
typedef struct
{
  guint8 needs[2];
} RithNeedPair;

typedef struct
{
  guint64 key;
  RithSet finishers; /* own ids that may win by reaching the enemy half */
  RithSet prizes;    /* enemy ids whose capture may win */
  int score;         /* for material, minor victories and a pyramid in the way */
  int material;      /* that part of the score */
  int promise;       /* of the harmonies that are not among the needs and plans */
  guint8 win_state;  /* a RithWinState */
  guint8 obstacles;  /* each halves the promise */
  guint8 n_near;     /* how many harmonies lack one piece */
  guint8 n_needs;
  guint8 n_plans;
  RithNeed needs[RITH_MAX_NEEDS];
  RithNeedPair plans[RITH_MAX_PLANS];
} RithProspects;

/* Fills in all but the key. */
void rith_prospects_assess (RithProspects *prospects,
                            const RithRules *rules,
                            const RithWeights *weights,
                            const RithGoals *goals,
                            const RithPosition *position,
                            RithSide side);

G_END_DECLS
