/* What a search is allowed, and what it answers. */

#pragma once

#include "engine/rith-score.h"
#include "engine/rith-weights.h"
#include "rules/rith-move.h"
#include <stdatomic.h>

G_BEGIN_DECLS

#define RITH_MAX_THREADS 8

/* It leaves room for the captures that follow. */
#define RITH_MAX_DEPTH (RITH_MAX_PLY - 16)

/* The search always finds a forced win of this many moves, if its limits allow the solver to
 * finish. */
#define RITH_SURE_WIN_MOVES 5

typedef enum
{
  RITH_STYLE_FULL,
  RITH_STYLE_PLAIN,  /* a yardstick: no pruning, reductions or solver, and a simple evaluation */
  RITH_STYLE_GREEDY, /* stops dead at its depth, even amid captures; blind to the enemy's aims */
  RITH_STYLE_RANDOM,
} RithStyle;

/* The search ends at the first limit that it meets. All zero is full strength without end. */
typedef struct
{
  double seconds;
  guint64 nodes;
  guint depth;
  guint threads;
  int contempt; /* it plays on, rather than draw, unless it is further behind than this */
  const RithWeights *weights; /* NULL for the tuned ones; an engine keeps to one set */
  RithStyle style;
  guint oversight;         /* the percentage of its pieces that it does not think of moving */
  int noise;               /* each move's score is raised at random, by up to this much */
  guint32 seed;            /* for that noise */
  const atomic_bool *stop; /* another thread sets it to have the best move so far; may be NULL */

  /* The legal moves to choose from, at least one; NULL for all. The solver serves only for all. */
  const RithMoveList *among;
} RithLimits;

typedef struct
{
  int score;
  guint depth;   /* the last that was completed */
  guint64 nodes; /* positions visited, by all threads */
  double seconds;
  guint length;
  RithMove line[RITH_MAX_PLY]; /* the move, and the play that is expected to follow */
} RithSearchResult;

G_END_DECLS
