#include "engine/rith-goals.h"

#include <string.h>

typedef struct
{
  RithGoals *goals;
  gboolean grand_only;
} Collection;

static guint
list_values (const RithRules *rules, const RithPosition *position, guint *values)
{
  guint count = 0;

  for (guint id = 0; id < position->n_pieces; id++)
    {
      const RithPiece *piece = &position->pieces[id];

      values[count++] = piece->value;
      for (guint i = 0; rules->pyramid == RITH_PYRAMID_STACK && i < piece->n_faces; i++)
        values[count++] = piece->faces[i].value;
    }
  return rith_values_sort_unique (values, count);
}

static gboolean
collect (const RithHarmony *harmony, gpointer user_data)
{
  const Collection *collection = user_data;
  RithGoals *goals = collection->goals;
  RithGoalSlots goal = { 0 };

  if (collection->grand_only && rith_harmony_grade (harmony) != RITH_REASON_GRAND)
    return FALSE;

  for (guint i = 0; i < harmony->size; i++)
    goal.slots[i] = goals->slots[harmony->values[i]];
  goals->goals[goals->count++] = goal;
  return goals->count == RITH_MAX_GOALS;
}

void
rith_goals_init (RithGoals *goals, const RithRules *rules, const RithPosition *position)
{
  gboolean magna = rith_rules_lists (rules, RITH_REASON_MAGNA);
  Collection collection = { goals, !magna && !rith_rules_lists (rules, RITH_REASON_MAJOR) };
  guint values[RITH_MAX_SLOTS];
  guint count = list_values (rules, position, values);

  memset (goals->slots, 0, sizeof goals->slots);
  for (guint i = 0; i < count; i++)
    goals->slots[values[i]] = (guint8) (i + 1);
  goals->n_slots = count + 1;

  /* Every greater harmony holds a lesser one, so the least that is listed is the one to aim at. */
  goals->size = magna ? 3 : 4;
  goals->count = 0;
  if (rith_rules_lists_harmony (rules))
    rith_harmonies_foreach (values, count, goals->size, rules->four_term_proportion, collect,
                            &collection);
}
