/* What strikes what, for the code that finds threats, foresees them or explains them. */

#pragma once

#include "rules/rith-operation.h"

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

/* How many steps away the victim of an assault over that distance is. */
static inline int
rith_assault_steps (const RithRules *rules, int distance)
{
  return distance - rith_assault_distance (rules, 0);
}

/* A bit, 1 << operation, for each way in which an assault combines a number with the distance. */
static inline guint
rith_assault_operations (const RithRules *rules)
{
  return 1U << RITH_OPERATION_PRODUCT |
         (rules->assault_division ? 1U << RITH_OPERATION_QUOTIENT : 0);
}

G_END_DECLS
