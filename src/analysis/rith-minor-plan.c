#include "analysis/rith-minor-plan.h"

#include "analysis/rith-survey.h"

typedef struct
{
  const RithRules *rules;
  const RithPosition *position;
  RithSide side;
  RithReason victory;
  const guint8 *moves;
} Search;

/* How far the side would have come with @victims taken: 1 for each target that is met. */
static double
suppose (const Search *search, RithSet victims, gboolean *wins)
{
  const RithRules *rules = search->rules;
  RithPosition after = *search->position;
  double progress = 0;
  RithTally tally;

  RITH_SET_FOREACH (id, victims)
    rith_suppose_capture (rules, &after, after.squares[id]);
  *wins = rith_minor_find_best (rules, &after, search->side, search->victory, &tally);

  if (rith_minor_counts_pieces (search->victory))
    progress += (double) tally.count / rules->target_pieces;
  if (rith_minor_counts_sum (search->victory))
    progress += MIN (1, (double) tally.sum / rules->target_value[search->side]);
  return progress;
}

static gboolean
is_enough (const Search *search, RithSet victims)
{
  gboolean wins;

  suppose (search, victims, &wins);
  return wins;
}

static RithPieceId
choose_next (const Search *search, RithSet chosen, RithSet left)
{
  RithPieceId best = RITH_NO_PIECE;
  double best_rate = -1;
  gboolean wins;
  double before = suppose (search, chosen, &wins);

  RITH_SET_FOREACH (id, left)
    {
      double gain = suppose (search, rith_set_union (chosen, rith_set_of (id)), &wins) - before;
      double rate = MAX (gain, 0) / search->moves[id];

      if (rate > best_rate)
        {
          best_rate = rate;
          best = id;
        }
    }
  return best;
}

/* Lists @ids by the moves that they take, the fewest first. */
static guint
sort_by_moves (const Search *search, RithSet ids, RithPieceId *sorted)
{
  guint count = 0;

  RITH_SET_FOREACH (id, ids)
    {
      guint place = count++;

      for (; place > 0 && search->moves[sorted[place - 1]] > search->moves[id]; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = id;
    }
  return count;
}

static RithSet
choose_victims (const Search *search, RithSet left)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  RithSet chosen = RITH_SET_EMPTY;

  while (!is_enough (search, chosen))
    {
      RithPieceId id = choose_next (search, chosen, left);

      rith_set_add (&chosen, id);
      rith_set_remove (&left, id);
    }

  for (guint i = sort_by_moves (search, chosen, ids); i > 0; i--)
    if (is_enough (search, rith_set_difference (chosen, rith_set_of (ids[i - 1]))))
      rith_set_remove (&chosen, ids[i - 1]);
  return chosen;
}

gboolean
rith_minor_plan_find (const RithRules *rules,
                      const RithPosition *position,
                      RithSide side,
                      RithReason victory,
                      const guint8 *moves,
                      RithPlan *plan)
{
  Search search = { rules, position, side, victory, moves };
  RithPieceId ids[RITH_MAX_NUMBERS];
  RithSet victims = RITH_SET_EMPTY;

  /* A piece that is won back is nobody's prisoner. */
  RITH_SET_FOREACH (id, position->army[rith_side_other (side)])
    if (moves[id] != RITH_NEVER && !position->pieces[id].prisoner)
      rith_set_add (&victims, id);
  if (!is_enough (&search, victims))
    return FALSE;

  *plan = (RithPlan){ .victory = victory, .pieces = choose_victims (&search, victims) };
  plan->n_left = sort_by_moves (&search, plan->pieces, ids);
  for (guint i = 0; i < plan->n_left; i++)
    {
      RithSource source = { ids[i], RITH_WAY_CAPTURE, position->pieces[ids[i]].value, TRUE, TRUE };

      plan->moves += moves[ids[i]];
      if (i < RITH_MAX_STEPS)
        plan->steps[plan->n_steps++] = (RithStep){ source, moves[ids[i]], RITH_NO_SQUARE };
    }
  return TRUE;
}
