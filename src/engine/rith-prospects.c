#include "engine/rith-prospects.h"

#include <string.h>

#define PIECE_WORTH 100
#define FACE_WORTH 15

#define WHOLE_WAY 256

/* The ease of an advance that there is no room to keep track of. */
#define USUAL_ADVANCE_EASE 40

/* The promise of a harmony that lacks only its figure, or the pyramid's fall. */
#define PROMISE_OF_NONE (RITH_EASE_MET * RITH_EASE_MET)

/* The promise of a harmony that lacks three or four pieces. */
#define PROMISE_OF_THREE 100
#define PROMISE_OF_FOUR 10

/* Of the harmonies that lack two, so many are looked into; the others all promise the same. */
#define MOST_PAIRS 48
#define PROMISE_OF_TWO 1000

#define FIGURE_OBSTACLES 3
#define PYRAMID_OBSTACLES 2

/* What a value adds to a goal's count of missing pieces. */
enum
{
  HELD = 0,
  OBTAINABLE = 1,
  UNOBTAINABLE = 5,
};

/* Where a side can get one value. */
typedef struct
{
  guint8 has_prisoner;
  guint8 n_own;   /* pieces that it could bring up */
  guint8 n_enemy; /* pieces that it could capture */
  RithPieceId own[2];
  RithPieceId enemy[2];
  RithNeed *need; /* among the prospects', once it is there */
} Supply;

typedef struct
{
  RithProspects *prospects;
  const RithRules *rules;
  const RithWeights *weights;
  const RithGoals *goals;
  const RithPosition *position;
  RithSide side;
  guint8 lack[RITH_MAX_SLOTS];
  Supply supplies[RITH_MAX_SLOTS];
} Stock;

static inline Supply *
find_supply (Stock *stock, guint value)
{
  guint slot = stock->goals->slots[value];

  stock->lack[slot] = MIN (stock->lack[slot], OBTAINABLE);
  return &stock->supplies[slot];
}

/* Keeps the first and the last of them. */
static inline void
add_supplier (RithPieceId *ids, guint8 *count, RithPieceId id)
{
  if ((*count)++ == 0)
    ids[0] = id;
  ids[1] = id;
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
      stock->supplies[slot].has_prisoner |= position->pieces[id].prisoner;
    }

  if (stock->rules->harmony == RITH_POOL_PRISONERS)
    return;
  if (stock->rules->prisoners != RITH_PRISONERS_REMOVED)
    rith_set_merge (&waiting,
                    rith_set_difference (position->hand[stock->side], position->pyramids));
  RITH_SET_FOREACH (id, rith_set_difference (waiting, pool))
    {
      Supply *supply = find_supply (stock, position->pieces[id].value);

      add_supplier (supply->own, &supply->n_own, id);
    }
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

      for (guint i = 0; i <= (stock->rules->pyramid == RITH_PYRAMID_STACK ? piece->n_faces : 0U);
           i++)
        {
          Supply *supply = find_supply (stock, i == 0 ? piece->value : piece->faces[i - 1].value);

          add_supplier (supply->enemy, &supply->n_enemy, id);
        }
    }
}

/* NULL if there is no room for it. */
static inline RithNeed *
find_need (RithProspects *prospects, Supply *supply)
{
  if (supply->need == NULL && prospects->n_needs < RITH_MAX_NEEDS)
    {
      supply->need = &prospects->needs[prospects->n_needs++];
      *supply->need = (RithNeed){ { supply->own[0], supply->own[1] }, 0 };
    }
  return supply->need;
}

static inline void
mark_suppliers (RithSet *set, const RithPieceId *ids)
{
  rith_set_add (set, ids[0]);
  rith_set_add (set, ids[1]);
}

/* In a figure, a prisoner still has to be brought up. */
static inline int
capture_ease (const Stock *stock, const Supply *supply)
{
  if (supply->n_enemy == 0)
    return 0;
  return stock->rules->harmony == RITH_POOL_BOARD ? stock->weights->capture_ease / 4
                                                  : stock->weights->capture_ease;
}

/* A harmony that lacks an advance, and what else it lacks comes with @rest_ease. */
static inline void
plan_advance (RithProspects *prospects, Supply *supply, int rest_ease)
{
  RithNeed *need = find_need (prospects, supply);

  if (need != NULL)
    need->weight = (guint16) MIN (need->weight + rest_ease, G_MAXUINT16);
  else
    prospects->promise += USUAL_ADVANCE_EASE * rest_ease;
}

static void
plan_two_advances (RithProspects *prospects, Supply *first, Supply *second)
{
  if (first->n_own == 0 || second->n_own == 0)
    return;

  if (prospects->n_plans < RITH_MAX_PLANS && find_need (prospects, first) != NULL &&
      find_need (prospects, second) != NULL)
    prospects->plans[prospects->n_plans++] =
        (RithNeedPair){ { (guint8) (first->need - prospects->needs),
                          (guint8) (second->need - prospects->needs) } };
  else
    prospects->promise += USUAL_ADVANCE_EASE * USUAL_ADVANCE_EASE;
}

static inline void
plan_advance_and_capture (const Stock *stock, Supply *advanced, const Supply *captured)
{
  if (advanced->n_own > 0 && captured->n_enemy > 0)
    plan_advance (stock->prospects, advanced, capture_ease (stock, captured));
}

static void
plan_last_capture (const Stock *stock, const Supply *supply)
{
  if (supply->n_enemy == 0)
    return;

  stock->prospects->promise += capture_ease (stock, supply) * RITH_EASE_MET;
  stock->prospects->n_near++;
  mark_suppliers (&stock->prospects->prizes, supply->enemy);
}

static void
plan_last_advance (RithProspects *prospects, Supply *supply)
{
  if (supply->n_own == 0)
    return;

  plan_advance (prospects, supply, RITH_EASE_MET);
  prospects->n_near++;
  mark_suppliers (&prospects->finishers, supply->own);
}

/* Where all the pieces held are one's own, one of their values has to be captured too. */
static void
plan_for_prisoner (Stock *stock, const RithGoalSlots *goal, Supply *missing)
{
  for (guint i = 0; i < stock->goals->size; i++)
    {
      const Supply *supply = &stock->supplies[goal->slots[i]];

      if (missing == NULL)
        plan_last_capture (stock, supply);
      else if (supply != missing)
        plan_advance_and_capture (stock, missing, supply);
    }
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

  if (missing[1] != NULL)
    {
      if (has_prisoner)
        plan_two_advances (prospects, missing[0], missing[1]);
      plan_advance_and_capture (stock, missing[0], missing[1]);
      plan_advance_and_capture (stock, missing[1], missing[0]);
      prospects->promise += capture_ease (stock, missing[0]) * capture_ease (stock, missing[1]);
    }
  else if (missing[0] != NULL)
    {
      if (has_prisoner)
        plan_last_advance (prospects, missing[0]);
      plan_last_capture (stock, missing[0]);
    }
  else if (has_prisoner)
    prospects->promise += PROMISE_OF_NONE;
}

static void
plan_harmonies (Stock *stock)
{
  const RithGoals *goals = stock->goals;
  const RithGoalSlots *pairs[MOST_PAIRS];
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

/* A stack falls face by face. */
static int
cost_of_bar (const Stock *stock, RithSet pyramids)
{
  int cost = 0;

  RITH_SET_FOREACH (id, pyramids)
    {
      cost += stock->weights->barred;
      if (stock->rules->pyramid == RITH_PYRAMID_STACK)
        cost += stock->weights->barred_face * stock->position->pieces[id].n_faces;
    }
  return cost;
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
      prospects->score -= cost_of_bar (stock, enemy_pyramids);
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

  return (stock->weights->minor * nearest +
          stock->weights->minor_finish * (nearest * nearest * nearest / (WHOLE_WAY * WHOLE_WAY))) /
         WHOLE_WAY;
}

static int
assess_material (const Stock *stock)
{
  const RithPosition *position = stock->position;
  RithSide side = stock->side;
  int worth = PIECE_WORTH * (int) rith_set_size (position->army[side]);

  RITH_SET_FOREACH (id, rith_set_intersection (position->army[side], position->pyramids))
    worth += FACE_WORTH * position->pieces[id].n_faces;
  if (stock->rules->prisoners != RITH_PRISONERS_REMOVED)
    worth += stock->weights->reserve * (int) rith_set_size (position->hand[side]);
  return worth;
}

static RithWinState
find_verdict (const RithRules *rules, const RithPosition *position, RithSide side)
{
  if (rith_victory_hangs_on_figure (rules, position, side))
    return RITH_WIN_STATE_FIGURE;
  return rith_victory_find (rules, position, side, NULL) != RITH_REASON_NONE ? RITH_WIN_STATE_WON
                                                                             : RITH_WIN_STATE_OPEN;
}

void
rith_prospects_assess (RithProspects *prospects,
                       const RithRules *rules,
                       const RithWeights *weights,
                       const RithGoals *goals,
                       const RithPosition *position,
                       RithSide side)
{
  Stock stock;

  stock.prospects = prospects;
  stock.rules = rules;
  stock.weights = weights;
  stock.goals = goals;
  stock.position = position;
  stock.side = side;

  *prospects = (RithProspects){ .win_state = (guint8) find_verdict (rules, position, side) };
  if (goals->count > 0)
    assess_harmonies (&stock);
  prospects->material = assess_material (&stock);
  prospects->score += prospects->material + assess_minor_victories (&stock);
}
