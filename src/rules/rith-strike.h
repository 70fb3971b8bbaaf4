/* The arithmetic of captures, shared by the code that finds threats and the code that foresees
 * them. Private to the core. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* The directions along which these rules let anything capture. */
static inline guint
rith_strike_lines (const RithRules *rules)
{
  if (rules->assault_lines == RITH_ASSAULT_LINES_BOTH || rules->siege == RITH_SIEGE_EITHER)
    return RITH_LINES_BOTH;
  return RITH_LINES_ORTHOGONAL | rules->lines[RITH_CIRCLE] | rules->lines[RITH_TRIANGLE] |
         rules->lines[RITH_SQUARE] | rules->ambush_lines;
}

static inline gboolean
rith_strikes (guint value, const RithPiece *victim)
{
  for (guint i = 0; i < victim->n_faces; i++)
    if (value == victim->faces[i].value)
      return TRUE;
  return value == victim->value;
}

/* 0, which strikes nothing, where a quotient is not exact. */
static inline guint
rith_operate (RithOperation operation, guint a, guint b)
{
  switch (operation)
    {
    case RITH_OPERATION_SUM:
      return a + b;
    case RITH_OPERATION_DIFFERENCE:
      return MAX (a, b) - MIN (a, b);
    case RITH_OPERATION_PRODUCT:
      return a * b;
    case RITH_OPERATION_QUOTIENT:
    default:
      return b != 0 && a % b == 0 ? a / b : 0;
    }
}

/* Whether a shape's straight move is that many steps in that direction. */
static inline gboolean
rith_reaches (const RithRules *rules, RithShape shape, RithDirection direction, int steps)
{
  return steps == rules->steps[shape] && rith_lines_have (rules->lines[shape], direction);
}

static inline gboolean
rith_assaults_along (const RithRules *rules, RithShape shape, RithDirection direction)
{
  return rules->assault != RITH_ASSAULT_OFF && (rules->assault_lines == RITH_ASSAULT_LINES_BOTH ||
                                                rith_lines_have (rules->lines[shape], direction));
}

/* The distance of an assault on a victim that is so many steps away. */
static inline int
rith_assault_distance (const RithRules *rules, int steps)
{
  return rules->assault == RITH_ASSAULT_BETWEEN ? steps - 1 : steps + 1;
}

G_END_DECLS
