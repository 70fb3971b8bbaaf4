/* What strikes what, for the code that finds threats, foresees them or explains them. */

#pragma once

#include "rules/rith-harmony.h"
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

/* Each face in turn, and then the piece's own value. */
static inline guint
rith_piece_nth_value (const RithPiece *piece, guint index)
{
  return index < piece->n_faces ? piece->faces[index].value : piece->value;
}

/* The power, from 2 up, that raises the smaller of two numbers to the larger; 0 if none does. */
static inline guint
rith_exponent_between (guint a, guint b)
{
  guint base = MIN (a, b);
  guint power = base * base;
  guint exponent = 2;

  if (base < 2)
    return 0;
  for (; power < MAX (a, b); power *= base)
    exponent++;
  return power == MAX (a, b) ? exponent : 0;
}

/* The kind of progression that three values in any order are in; 0 unless they all differ. */
static inline RithKinds
rith_progression_among (guint a, guint b, guint c)
{
  guint low = MIN (a, MIN (b, c));
  guint high = MAX (a, MAX (b, c));

  return a == b || b == c || a == c ? 0 : rith_progression_kind (low, a + b + c - low - high, high);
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
