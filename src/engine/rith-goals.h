/* The harmonies worth playing for: those among a position's numbers that the rules list. */

#pragma once

#include "rules/rith-victory.h"

G_BEGIN_DECLS

/* More than this only slows the evaluation down. Wins are found whether they are here or not. */
#define RITH_MAX_GOALS 2048

/* Values go by slot. Slot 0 is no value: it pads a goal of three, and stands for any value that
 * has arisen since, such as a stacked pyramid's shrunken total. */
#define RITH_MAX_SLOTS (1 + RITH_MAX_NUMBERS + RITH_MAX_PYRAMIDS)

typedef struct
{
  guint8 slots[4]; /* in order of value */
} RithGoalSlots;

typedef struct
{
  guint n_slots;
  guint8 slots[RITH_MAX_FACES * RITH_MAX_VALUE + 1]; /* by value */
  guint size;                                        /* of every goal: 3 or 4 */
  guint count;
  RithGoalSlots goals[RITH_MAX_GOALS];
} RithGoals;

void rith_goals_init (RithGoals *goals, const RithRules *rules, const RithPosition *position);

G_END_DECLS
