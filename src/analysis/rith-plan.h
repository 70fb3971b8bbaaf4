/* A plan: the pieces with which a side could win, and what it has yet to do with each. */

#pragma once

#include "analysis/rith-reach.h"
#include "analysis/rith-series.h"
#include "analysis/rith-source.h"

G_BEGIN_DECLS

/* A harmony of four and a pyramid, or the nearest few of a minor victory's captures. */
#define RITH_MAX_STEPS 5

/* What one piece has to do. A way of RITH_WAY_NONE is for a piece that counts already. */
typedef struct
{
  RithSource source;
  guint moves;
  RithSquare place; /* where it must then stand, or RITH_NO_SQUARE */
} RithStep;

typedef struct
{
  RithReason victory;
  RithHarmony harmony; /* of size 0 for a minor victory */
  guint moves;         /* of the side's own, were the enemy to keep still */
  RithSet pieces;      /* the ids of all that it has or needs */
  guint n_left;        /* the steps to be taken, some of which a minor victory may not list */

  /* One for each term of the harmony, and then for a pyramid that must fall first. */
  guint n_steps;
  RithStep steps[RITH_MAX_STEPS];
} RithPlan;

/* Whether two plans, in any positions, are for the same numbers or the same minor victory. */
gboolean rith_plan_is_same (const RithPlan *a, const RithPlan *b);

/* Lists the pieces to draw for it, with those that do not count yet as missing, and returns how
 * many there are: RITH_MAX_STEPS at most. */
guint rith_plan_list_terms (const RithPlan *plan,
                            const RithRules *rules,
                            const RithPosition *position,
                            RithTerm *terms);

static inline gboolean
rith_step_captures (const RithStep *step)
{
  return step->source.way == RITH_WAY_CAPTURE || step->source.way == RITH_WAY_WIN_FACE;
}

G_END_DECLS
