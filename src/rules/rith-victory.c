#include "rules/rith-victory.h"

#include "rules/rith-move.h"

typedef struct
{
  const RithRules *rules;
  const RithPosition *position;
  RithSet pool;
  RithOutcome best;
} HarmonySearch;

RithSet
rith_victory_pool (const RithRules *rules, const RithPosition *position, RithSide side)
{
  switch (rules->harmony)
    {
    case RITH_POOL_PRISONERS:
      return position->prisoners[side];
    case RITH_POOL_BOARD:
      return position->advanced[side];
    case RITH_POOL_ARMY:
      return rith_set_union (position->army[side], position->prisoners[side]);
    case RITH_POOL_ADVANCED:
    default:
      return rith_set_union (position->advanced[side], position->prisoners[side]);
    }
}

gboolean
rith_victory_awaits_pyramid (const RithRules *rules, const RithPosition *position, RithSide side)
{
  return rules->pyramid_first &&
         rith_set_overlaps (position->pyramids, position->army[rith_side_other (side)]);
}

static gboolean
terms_qualify (const RithRules *rules,
               const RithPosition *position,
               const RithPieceId *terms,
               guint size)
{
  gboolean has_prisoner = FALSE;
  RithSquare squares[4];

  for (guint i = 0; i < size; i++)
    {
      has_prisoner |= position->pieces[terms[i]].prisoner;
      squares[i] = position->squares[terms[i]];
    }
  return (has_prisoner || !rules->harmony_needs_prisoner) &&
         (rules->harmony != RITH_POOL_BOARD ||
          rith_figure_counts (squares, size, rules->right_angles));
}

static RithSet
pieces_worth (const RithPosition *position, RithSet pool, guint value)
{
  RithSet found = RITH_SET_EMPTY;

  RITH_SET_FOREACH (id, pool)
    if (position->pieces[id].value == value)
      rith_set_add (&found, id);
  return found;
}

gboolean
rith_victory_pick_terms (const RithRules *rules,
                         const RithPosition *position,
                         RithSet pool,
                         const RithHarmony *harmony,
                         RithPieceId *terms)
{
  RithSet candidates[4] = { 0 };
  RithSet untried[4];
  guint term = 0;

  for (guint i = 0; i < harmony->size; i++)
    candidates[i] = pieces_worth (position, pool, harmony->values[i]);

  /* Backtracks through every choice among pieces of equal value. */
  untried[0] = candidates[0];
  for (;;)
    {
      if (!rith_set_pop (&untried[term], &terms[term]))
        {
          if (term-- == 0)
            return FALSE;
        }
      else if (term + 1 < harmony->size)
        {
          term++;
          untried[term] = candidates[term];
        }
      else if (terms_qualify (rules, position, terms, term + 1))
        return TRUE;
    }
}

static gboolean
try_harmony (const RithHarmony *harmony, gpointer user_data)
{
  HarmonySearch *search = user_data;
  RithOutcome found = { .reason = rith_harmony_listed_grade (harmony, search->rules),
                        .harmony = *harmony };

  if (found.reason == RITH_REASON_NONE || found.reason == search->best.reason ||
      !rith_victory_pick_terms (search->rules, search->position, search->pool, harmony,
                                found.terms))
    return FALSE;

  search->best = found;

  /* A grand victory may yet turn up after a major one. */
  return found.reason != RITH_REASON_MAJOR || !rith_rules_lists (search->rules, RITH_REASON_GRAND);
}

static guint
pool_values (const RithPosition *position, RithSet pool, guint *values)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint n_ids = rith_position_sort_ids (position, pool, ids);
  guint count = 0;

  for (guint i = 0; i < n_ids; i++)
    if (count == 0 || values[count - 1] != position->pieces[ids[i]].value)
      values[count++] = position->pieces[ids[i]].value;
  return count;
}

static gboolean
find_harmony (const RithRules *rules,
              const RithPosition *position,
              RithSide side,
              RithSet pool,
              RithOutcome *outcome)
{
  HarmonySearch search = { .rules = rules, .position = position, .pool = pool };
  RithSet pieces = RITH_SET_EMPTY;
  guint values[RITH_MAX_NUMBERS];
  guint count;

  if (!rith_rules_lists_harmony (rules) ||
      (rules->harmony_needs_prisoner && rith_set_is_empty (position->prisoners[side])) ||
      rith_victory_awaits_pyramid (rules, position, side))
    return FALSE;

  count = pool_values (position, pool, values);

  if (rith_rules_lists (rules, RITH_REASON_MAJOR) || rith_rules_lists (rules, RITH_REASON_GRAND))
    rith_harmonies_foreach (values, count, 4, rules->four_term_proportion, try_harmony, &search);
  if (search.best.reason == RITH_REASON_NONE && rith_rules_lists (rules, RITH_REASON_MAGNA))
    rith_harmonies_foreach (values, count, 3, FALSE, try_harmony, &search);
  if (search.best.reason == RITH_REASON_NONE)
    return FALSE;

  for (guint i = 0; i < search.best.harmony.size; i++)
    rith_set_add (&pieces, search.best.terms[i]);
  *outcome = search.best;
  outcome->tally = rith_tally_pieces (position, pieces);
  return TRUE;
}

static gboolean
find_minor (const RithRules *rules,
            const RithPosition *position,
            RithSide side,
            RithOutcome *outcome)
{
  RithTally tally;

  for (RithReason victory = RITH_REASON_LITEQUE; victory <= RITH_REASON_CORPORE; victory++)
    if (rith_rules_lists (rules, victory) &&
        rith_minor_find_best (rules, position, side, victory, &tally))
      {
        *outcome = (RithOutcome){ .reason = victory, .tally = tally };
        return TRUE;
      }
  return FALSE;
}

RithReason
rith_victory_find (const RithRules *rules,
                   const RithPosition *position,
                   RithSide side,
                   RithOutcome *outcome)
{
  RithOutcome found;

  if (!find_harmony (rules, position, side, rith_victory_pool (rules, position, side), &found) &&
      !find_minor (rules, position, side, &found))
    return RITH_REASON_NONE;

  found.result = rith_result_win_for (side);
  if (outcome != NULL)
    *outcome = found;
  return found.reason;
}

RithReason
rith_blocking_victory (const RithRules *rules, const RithPosition *position, RithOutcome *outcome)
{
  if (rith_moves_exist (rules, position))
    return RITH_REASON_NONE;

  if (outcome != NULL)
    *outcome = (RithOutcome){ .result = rith_result_win_for (rith_side_other (position->turn)),
                              .reason = RITH_REASON_BLOCKED };
  return RITH_REASON_BLOCKED;
}

RithReason
rith_mover_victory (const RithRules *rules, const RithPosition *position, RithOutcome *outcome)
{
  RithReason victory;

  if (rith_position_owes_ransom (position))
    return RITH_REASON_NONE;

  victory = rith_victory_find (rules, position, rith_side_other (position->turn), outcome);

  return victory != RITH_REASON_NONE ? victory : rith_blocking_victory (rules, position, outcome);
}

gboolean
rith_victory_hangs_on_figure (const RithRules *rules, const RithPosition *position, RithSide side)
{
  RithRules without_figures;
  RithOutcome found;

  if (rules->harmony != RITH_POOL_BOARD)
    return FALSE;

  without_figures = *rules;
  without_figures.harmony = RITH_POOL_ADVANCED;
  return find_harmony (&without_figures, position, side, rith_victory_pool (rules, position, side),
                       &found);
}

const char *
rith_result_key (RithResult result)
{
  static const char *const keys[] = { "ongoing", "white", "black", "draw" };

  return keys[result];
}
