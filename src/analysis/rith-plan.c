#include "analysis/rith-plan.h"

#include <string.h>

gboolean
rith_plan_is_same (const RithPlan *a, const RithPlan *b)
{
  return a->victory == b->victory &&
         memcmp (a->harmony.values, b->harmony.values, sizeof a->harmony.values) == 0;
}

guint
rith_plan_list_terms (const RithPlan *plan,
                      const RithRules *rules,
                      const RithPosition *position,
                      RithTerm *terms)
{
  guint count = plan->harmony.size > 0 ? plan->harmony.size : plan->n_steps;

  for (guint i = 0; i < count; i++)
    {
      const RithSource *source = &plan->steps[i].source;
      RithPiece piece = rith_source_get_piece (source, position);

      /* A pyramid counts as its total, whichever face is in use. */
      piece.in_use = 0;
      terms[i] = (RithTerm){ piece.value, rith_rules_piece_as_shown (rules, &piece),
                             source->way != RITH_WAY_NONE };
    }
  return count;
}
