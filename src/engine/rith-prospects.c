#include "engine/rith-prospects.h"

#include <string.h>

#define PIECE_WORTH 100
#define FACE_WORTH 15
#define RESERVE_WORTH 40

/* Progress toward a minor victory counts this much at the end: evenly, and again by its cube. */
#define MINOR_WORTH 400
#define MINOR_FINISH_WORTH 500
#define WHOLE_WAY 256

/* The promise of a harmony that lacks three or four pieces, or two with no room among the plans. */
#define PROMISE_OF_TWO 800
#define PROMISE_OF_THREE 100
#define PROMISE_OF_FOUR 10

#define FIGURE_OBSTACLES 3
#define PYRAMID_OBSTACLES 2

/* What a value adds to a goal's count of missing pieces. */
enum
{
  HELD = 0,
  OBTAINABLE = 1,
  UNOBTAINABLE = 5,
};

typedef enum
{
  BY_ADVANCE,
  BY_CAPTURE,
  N_WAYS,
} Way;

/* Where a side can get one value. */
typedef struct
{
  RithPieceId holder;
  guint8 has_prisoner;
  guint8 n_suppliers[N_WAYS];
  guint8 need[N_WAYS]; /* its index among the prospects' needs, once it has one */
  RithNeed suppliers[N_WAYS];
} Supply;

typedef struct
{
  RithProspects *prospects;
  const RithRules *rules;
  const RithGoals *goals;
  const RithPosition *position;
  RithSide side;
  guint8 lack[RITH_MAX_SLOTS];
  Supply supplies[RITH_MAX_SLOTS];
} Stock;

static inline void
add_supplier (Stock *stock, guint value, Way way, RithPieceId id)
{
  guint slot = stock->goals->slots[value];
  Supply *supply = &stock->supplies[slot];

  stock->lack[slot] = MIN (stock->lack[slot], OBTAINABLE);
  if (supply->n_suppliers[way]++ == 0)
    supply->suppliers[way].ids[0] = id;
  supply->suppliers[way].ids[1] = id;
}

static void
stock_own_pieces (Stock *stock)
{
  const RithPosition *position = stock->position;
  RithSet pool = rith_victory_pool (stock->rules, position, stock->side);
  RithSet waiting = position->army[stock->side];

  RITH_SET_FOREACH (id, pool)
    {
      guint slot = stock->goals->slots[position->pieces[id].value];

      stock->lack[slot] = HELD;
      stock->supplies[slot].holder = id;
      stock->supplies[slot].has_prisoner |= position->pieces[id].prisoner;
    }

  if (stock->rules->harmony == RITH_POOL_PRISONERS)
    return;
  if (stock->rules->prisoners != RITH_PRISONERS_REMOVED)
    rith_set_merge (&waiting,
                    rith_set_difference (position->hand[stock->side], position->pyramids));
  RITH_SET_FOREACH (id, rith_set_difference (waiting, pool))
    add_supplier (stock, position->pieces[id].value, BY_ADVANCE, id);
}

static void
stock_enemy_pieces (Stock *stock)
{
  const RithPosition *position = stock->position;
  RithSide enemy = rith_side_other (stock->side);

  if (stock->rules->harmony == RITH_POOL_BOARD && stock->rules->prisoners == RITH_PRISONERS_REMOVED)
    return;

  RITH_SET_FOREACH (id, rith_set_difference (position->army[enemy], position->prisoners[enemy]))
    {
      const RithPiece *piece = &position->pieces[id];

      add_supplier (stock, piece->value, BY_CAPTURE, id);
      for (guint i = 0; stock->rules->pyramid == RITH_PYRAMID_STACK && i < piece->n_faces; i++)
        add_supplier (stock, piece->faces[i].value, BY_CAPTURE, id);
    }
}

/* Returns 0 if there is no room for it. */
static inline guint8
find_need (RithProspects *prospects, Supply *supply, Way way)
{
  if (supply->need[way] == 0 && prospects->n_needs < RITH_MAX_NEEDS)
    {
      supply->need[way] = prospects->n_needs++;
      prospects->needs[supply->need[way]] = supply->suppliers[way];
    }
  return supply->need[way];
}

static inline void
mark_suppliers (RithSet *set, const Supply *supply, Way way)
{
  rith_set_add (set, supply->suppliers[way].ids[0]);
  rith_set_add (set, supply->suppliers[way].ids[1]);
}

/* @second is NULL where one piece will do. */
static inline void
add_plan (RithProspects *prospects, Supply *first, Way first_way, Supply *second, Way second_way)
{
  RithPlan plan;

  if (first->n_suppliers[first_way] == 0 ||
      (second != NULL && second->n_suppliers[second_way] == 0))
    return;

  /* One move can both advance a piece and capture another. */
  if (second == NULL)
    mark_suppliers (first_way == BY_ADVANCE ? &prospects->finishers : &prospects->prizes, first,
                    first_way);
  else if (first_way != second_way)
    mark_suppliers (&prospects->prizes, first_way == BY_CAPTURE ? first : second, BY_CAPTURE);

  plan.needs[0] = find_need (prospects, first, first_way);
  plan.needs[1] = second != NULL ? find_need (prospects, second, second_way) : 0;
  if (prospects->n_plans < RITH_MAX_PLANS && plan.needs[0] != 0 &&
      (second == NULL || plan.needs[1] != 0))
    prospects->plans[prospects->n_plans++] = plan;
  else
    prospects->promise += PROMISE_OF_TWO;
}

static void
add_figure (const Stock *stock, const RithGoalSlots *goal)
{
  RithProspects *prospects = stock->prospects;

  if (prospects->n_figures == RITH_MAX_FIGURES)
    return;
  for (guint i = 0; i < stock->goals->size; i++)
    prospects->figures[prospects->n_figures][i] = stock->supplies[goal->slots[i]].holder;
  prospects->n_figures++;
}

/* Where all the pieces held are one's own, one of their values has to be captured too. */
static void
plan_for_prisoner (Stock *stock, const RithGoalSlots *goal, Supply *missing)
{
  for (guint i = 0; i < stock->goals->size; i++)
    if (stock->lack[goal->slots[i]] == HELD)
      add_plan (stock->prospects, &stock->supplies[goal->slots[i]], BY_CAPTURE, missing,
                BY_ADVANCE);
}

/* For a goal that lacks two pieces at most. */
static void
plan_goal (Stock *stock, const RithGoalSlots *goal)
{
  RithProspects *prospects = stock->prospects;
  gboolean has_prisoner = !stock->rules->harmony_needs_prisoner;
  Supply *missing[4] = { NULL };
  guint n_missing = 0;

  for (guint i = 0; i < stock->goals->size; i++)
    {
      Supply *supply = &stock->supplies[goal->slots[i]];

      has_prisoner |= supply->has_prisoner;
      if (stock->lack[goal->slots[i]] != HELD)
        missing[n_missing++] = supply;
    }

  if (n_missing < 2 && !has_prisoner)
    plan_for_prisoner (stock, goal, missing[0]);
  if (missing[0] == NULL)
    {
      if (has_prisoner && stock->rules->harmony == RITH_POOL_BOARD)
        add_figure (stock, goal);
      return;
    }

  if (has_prisoner)
    add_plan (prospects, missing[0], BY_ADVANCE, missing[1], BY_ADVANCE);
  add_plan (prospects, missing[0], BY_CAPTURE, missing[1], BY_CAPTURE);
  if (missing[1] != NULL)
    {
      add_plan (prospects, missing[0], BY_ADVANCE, missing[1], BY_CAPTURE);
      add_plan (prospects, missing[0], BY_CAPTURE, missing[1], BY_ADVANCE);
    }
}

static void
plan_harmonies (Stock *stock)
{
  const RithGoals *goals = stock->goals;
  const RithGoalSlots *pairs[RITH_MAX_PLANS];
  guint n_pairs = 0;
  int promise = 0;

  /* The goals that lack one piece have first call on the room for plans. */
  for (const RithGoalSlots *goal = goals->goals; goal < goals->goals + goals->count; goal++)
    {
      static const int promises[4 * UNOBTAINABLE + 1] = { 0, 0, PROMISE_OF_TWO, PROMISE_OF_THREE,
                                                          PROMISE_OF_FOUR };
      guint lack = stock->lack[goal->slots[0]] + stock->lack[goal->slots[1]] +
                   stock->lack[goal->slots[2]] + stock->lack[goal->slots[3]];

      if (lack < 2)
        plan_goal (stock, goal);
      else if (lack == 2 && n_pairs < G_N_ELEMENTS (pairs))
        pairs[n_pairs++] = goal;
      else
        promise += promises[lack];
    }

  for (guint i = 0; i < n_pairs; i++)
    plan_goal (stock, pairs[i]);
  stock->prospects->promise += promise;
}

static void
assess_harmonies (Stock *stock)
{
  RithProspects *prospects = stock->prospects;
  RithSet enemy_pyramids = rith_set_intersection (
      stock->position->pyramids, stock->position->army[rith_side_other (stock->side)]);

  memset (stock->lack, UNOBTAINABLE, stock->goals->n_slots);
  memset (stock->supplies, 0, stock->goals->n_slots * sizeof *stock->supplies);
  stock_own_pieces (stock);
  stock_enemy_pieces (stock);
  stock->lack[0] = HELD;
  plan_harmonies (stock);

  if (stock->rules->harmony == RITH_POOL_BOARD)
    {
      prospects->obstacles += FIGURE_OBSTACLES;
      prospects->prizes = RITH_SET_EMPTY;
    }
  if (rith_victory_awaits_pyramid (stock->rules, stock->position, stock->side))
    {
      prospects->obstacles += PYRAMID_OBSTACLES;
      prospects->finishers = RITH_SET_EMPTY;
      prospects->prizes = enemy_pyramids;
    }

  /* Any of them might be paid as a pyramid's ransom. */
  if (!rith_set_is_empty (prospects->prizes))
    rith_set_merge (&prospects->prizes, enemy_pyramids);
}

/* From 0 to WHOLE_WAY. Where both pieces and a sum are asked for, the further counts for more. */
static int
minor_progress (const Stock *stock, RithReason victory, const RithTally *best)
{
  int by_pieces = (int) MIN (WHOLE_WAY * best->count / stock->rules->target_pieces, WHOLE_WAY);
  int by_sum =
      (int) MIN (WHOLE_WAY * best->sum / stock->rules->target_value[stock->side], WHOLE_WAY);

  if (!rith_minor_counts_sum (victory))
    return by_pieces;
  if (!rith_minor_counts_pieces (victory))
    return by_sum;
  return (3 * MIN (by_pieces, by_sum) + MAX (by_pieces, by_sum)) / 4;
}

static void
mark_minor_prizes (const Stock *stock, RithReason victory, const RithTally *best)
{
  const RithPosition *position = stock->position;
  RithSet enemies = position->army[rith_side_other (stock->side)];

  if (rith_minor_counts_pieces (victory) && best->count + 1 < stock->rules->target_pieces)
    return;

  RITH_SET_FOREACH (id, enemies)
    if (!rith_minor_counts_sum (victory) ||
        best->sum + position->pieces[id].value >= stock->rules->target_value[stock->side])
      rith_set_add (&stock->prospects->prizes, id);
}

static int
assess_minor_victories (const Stock *stock)
{
  int nearest = 0;

  for (RithReason victory = RITH_REASON_LITEQUE; victory <= RITH_REASON_CORPORE; victory++)
    if (rith_rules_lists (stock->rules, victory))
      {
        RithTally best;
        int progress;

        rith_minor_find_best (stock->rules, stock->position, stock->side, victory, &best);
        mark_minor_prizes (stock, victory, &best);
        progress = minor_progress (stock, victory, &best);
        nearest = MAX (nearest, progress);
      }

  return (MINOR_WORTH * nearest +
          MINOR_FINISH_WORTH * (nearest * nearest * nearest / (WHOLE_WAY * WHOLE_WAY))) /
         WHOLE_WAY;
}

int
rith_prospects_material (const RithRules *rules, const RithPosition *position, RithSide side)
{
  int worth = PIECE_WORTH * (int) rith_set_size (position->army[side]);

  RITH_SET_FOREACH (id, rith_set_intersection (position->army[side], position->pyramids))
    worth += FACE_WORTH * position->pieces[id].n_faces;
  if (rules->prisoners != RITH_PRISONERS_REMOVED)
    worth += RESERVE_WORTH * (int) rith_set_size (position->hand[side]);
  return worth;
}

static RithVerdict
find_verdict (const RithRules *rules, const RithPosition *position, RithSide side)
{
  if (rith_victory_hangs_on_figure (rules, position, side))
    return RITH_VERDICT_FIGURE;
  return rith_victory_find (rules, position, side, NULL) != RITH_REASON_NONE ? RITH_VERDICT_WON
                                                                             : RITH_VERDICT_OPEN;
}

void
rith_prospects_assess (RithProspects *prospects,
                       const RithRules *rules,
                       const RithGoals *goals,
                       const RithPosition *position,
                       RithSide side)
{
  Stock stock;

  stock.prospects = prospects;
  stock.rules = rules;
  stock.goals = goals;
  stock.position = position;
  stock.side = side;

  *prospects =
      (RithProspects){ .n_needs = 1, .verdict = (guint8) find_verdict (rules, position, side) };
  if (goals->count > 0)
    assess_harmonies (&stock);
  prospects->score =
      rith_prospects_material (rules, position, side) + assess_minor_victories (&stock);
}
