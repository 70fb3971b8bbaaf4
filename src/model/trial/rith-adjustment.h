/* Small changes that might make a game fairer. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_ADJUST_TURN,
  RITH_ADJUST_FORWARD,
  RITH_ADJUST_BACK,
  RITH_ADJUST_SUM,
  RITH_ADJUST_PIECES,
  RITH_ADJUST_DIGITS,
} RithAdjustmentKind;

typedef struct
{
  RithAdjustmentKind kind;
  RithSide side; /* whose army or sum it changes */
  RithRules rules;
  RithPosition start;
} RithAdjustment;

/* An array of RithAdjustment: each that fits the board and the listed victories, and leaves a game
 * to play. Sums change only to the cost of the @favoured side. */
GArray *
rith_adjustments_list (const RithRules *rules, const RithPosition *start, RithSide favoured);

/* "Black moves first." */
char *rith_adjustment_describe (const RithAdjustment *adjustment);

G_END_DECLS
