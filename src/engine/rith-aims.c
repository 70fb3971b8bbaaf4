#include "engine/rith-aims.h"

#include "analysis/rith-planner.h"
#include "rules/rith-victory.h"

#define PLANS_CONSIDERED 24

typedef struct
{
  RithHunts *hunts;
  const RithRules *rules;
  const RithWeights *weights;
  const RithPosition *position;
  RithSide side;
  RithSet needed;
} Choice;

/* Where any piece can land on any other, the search finds captures as well without a hunt. Only
 * those that a figure or a pyramid calls for are then worth one. */
static int
hunt_worth (const Choice *choice, RithPieceId id)
{
  const RithWeights *weights = choice->weights;
  int worth = choice->rules->encounter == RITH_ENCOUNTER_ANY ? 0 : weights->hunt;

  if (!rith_set_has (choice->position->pyramids, id))
    return worth + (rith_set_has (choice->needed, id) ? weights->hunt_needed : 0);
  if (rith_victory_awaits_pyramid (choice->rules, choice->position, choice->side))
    return worth + weights->hunt_pyramid;
  return worth;
}

static gboolean
has_quarry (const Choice *choice)
{
  RITH_SET_FOREACH (id, choice->position->army[rith_side_other (choice->side)])
    if (hunt_worth (choice, id) > 0)
      return TRUE;
  return FALSE;
}

static void
choose_hunts (const Choice *choice, const RithReach *reach)
{
  const RithPosition *position = choice->position;

  RITH_SET_FOREACH (id, position->army[rith_side_other (choice->side)])
    {
      const RithPiece *piece = &position->pieces[id];
      guint n_faces =
          choice->rules->pyramid == RITH_PYRAMID_STACK && piece->n_faces > 1 ? piece->n_faces : 0;
      int worth = hunt_worth (choice, id);

      if (worth == 0)
        continue;
      rith_hunts_offer (choice->hunts, reach, position, id, piece->value, worth);
      for (guint i = 0; i < n_faces; i++)
        rith_hunts_offer (choice->hunts, reach, position, id, piece->faces[i].value, worth);
    }
}

void
rith_aims_choose (RithAims *aims,
                  const RithRules *rules,
                  const RithWeights *weights,
                  RithDistances *distances,
                  const RithPosition *position,
                  RithSide side,
                  RithSet prizes)
{
  Choice choice = {
    &aims->hunts, rules, weights,
    position,     side,  rules->encounter == RITH_ENCOUNTER_ANY ? RITH_SET_EMPTY : prizes
  };

  rith_hunts_init (&aims->hunts, side, distances, weights);
  aims->formations.count = 0;
  aims->casts_net = rules->encounter == RITH_ENCOUNTER_ANY && rith_rules_lists_harmony (rules) &&
                    rith_victory_awaits_pyramid (rules, position, side);

  if (rules->harmony == RITH_POOL_BOARD && rith_rules_lists_harmony (rules))
    {
      g_autoptr (RithPlanner) planner = rith_planner_new (rules, position, side);
      g_autoptr (GArray) plans = rith_planner_list (planner, NULL, PLANS_CONSIDERED);

      rith_formations_init (&aims->formations, rules, weights, position, side, plans);
      rith_set_merge (&choice.needed, aims->formations.wanted);
      choose_hunts (&choice, rith_planner_get_reach (planner));
    }
  else if (has_quarry (&choice))
    {
      g_autoptr (RithReach) reach = rith_reach_new (rules, position, side);

      choose_hunts (&choice, reach);
    }
}
