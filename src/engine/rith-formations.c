#include "engine/rith-formations.h"

#include <string.h>

#include "analysis/rith-plan.h"

#define FULL_PROMISE (1 << 24)

/* The moves that it takes to clear a place of a friend, and of an enemy. */
#define FRIEND_IN_PLACE 1
#define ENEMY_IN_PLACE 2

/* Every move can be retraced, so the routes from the place are those to it. */
static void
init_member (RithMember *member,
             const RithRules *rules,
             const RithWeights *weights,
             const RithPosition *position,
             RithSide side,
             const RithStep *step)
{
  RithPiece piece = position->pieces[step->source.id];
  RithPosition others = *position;
  guint from_back_rank = RITH_NEVER - 1;
  RithRoutes routes;

  *member = (RithMember){
    step->source.id, step->place, piece.value,
    piece.side == side ? RITH_NEVER
                       : (guint8) MIN (step->moves + (guint) weights->figure_capture, RITH_NEVER)
  };
  rith_position_set (&others, member->id, &piece, RITH_NO_SQUARE);
  piece.side = (guint8) side;
  rith_routes_init (&routes, rules, &others, &piece, member->place);
  memcpy (member->from_square, routes.moves, sizeof routes.moves);

  RITH_SET_FOREACH (square, rith_size_back_squares (position->size, side))
    from_back_rank = MIN (from_back_rank, routes.moves[square]);
  member->from_hand = (guint8) (1 + from_back_rank);
}

/* A face that is yet to be won has no id to follow. */
static gboolean
can_follow (const RithPlan *plan)
{
  for (guint i = 0; i < plan->harmony.size; i++)
    if (plan->steps[i].source.way == RITH_WAY_WIN_FACE || plan->steps[i].place == RITH_NO_SQUARE)
      return FALSE;
  return plan->harmony.size > 0;
}

/* A plan supposes that the enemy keeps still, which he will not if he is to be captured. */
static int
likely_moves (const RithPlan *plan, const RithWeights *weights)
{
  int moves = (int) plan->moves;

  for (guint i = 0; i < plan->harmony.size; i++)
    moves += rith_step_captures (&plan->steps[i]) ? weights->figure_capture : 0;
  return moves;
}

static int
compare_plans (gconstpointer a, gconstpointer b, gpointer weights)
{
  return likely_moves (a, weights) - likely_moves (b, weights);
}

static inline guint
count_member (const RithMember *member, const RithPosition *position, RithSide side)
{
  const RithPiece *piece = &position->pieces[member->id];
  const RithPiece *holder = rith_position_piece_at (position, member->place);
  RithSquare square = position->squares[member->id];
  guint moves;

  if (piece->value != member->value)
    return RITH_NEVER;
  if (piece->side != side)
    return member->from_enemy;

  moves = square == RITH_NO_SQUARE ? member->from_hand : member->from_square[square];
  if (holder != NULL && holder != piece)
    moves += holder->side == side ? FRIEND_IN_PLACE : ENEMY_IN_PLACE;
  return moves;
}

static inline guint
count_moves (const RithFormation *formation, const RithPosition *position, RithSide side)
{
  guint moves = 0;

  for (guint i = 0; i < formation->size; i++)
    moves += count_member (&formation->members[i], position, side);
  return MIN (moves, RITH_FORMATION_HORIZON);
}

void
rith_formations_init (RithFormations *formations,
                      const RithRules *rules,
                      const RithWeights *weights,
                      const RithPosition *position,
                      RithSide side,
                      GArray *plans)
{
  guint fewest = RITH_FORMATION_HORIZON;

  *formations = (RithFormations){ .side = side, .promises = { FULL_PROMISE } };
  for (guint moves = 1; moves < RITH_FORMATION_HORIZON; moves++)
    formations->promises[moves] = formations->promises[moves - 1] * weights->figure_decay / 100;

  g_array_sort_with_data (plans, compare_plans, (gpointer) weights);
  for (guint i = 0; i < plans->len && formations->count < RITH_MAX_FORMATIONS; i++)
    {
      const RithPlan *plan = &g_array_index (plans, RithPlan, i);
      RithFormation *formation = &formations->formations[formations->count];

      if (!can_follow (plan))
        continue;

      formations->count++;
      formation->size = plan->harmony.size;
      for (guint term = 0; term < formation->size; term++)
        {
          init_member (&formation->members[term], rules, weights, position, side,
                       &plan->steps[term]);
          if (rith_step_captures (&plan->steps[term]))
            rith_set_add (&formations->wanted, plan->steps[term].source.id);
        }
      fewest = MIN (fewest, count_moves (formation, position, side));
    }
  formations->last_resort =
      formations->promises[MIN (fewest + (guint) weights->figure_setback, RITH_FORMATION_HORIZON)];
}

int
rith_formations_promise (const RithFormations *formations, const RithPosition *position)
{
  int promise = formations->last_resort;

  for (guint i = 0; i < formations->count; i++)
    promise +=
        formations->promises[count_moves (&formations->formations[i], position, formations->side)];
  return promise;
}

const RithMember *
rith_formations_find_last (const RithFormations *formations,
                           guint index,
                           const RithPosition *position)
{
  const RithFormation *formation = &formations->formations[index];
  const RithMember *last = NULL;

  for (const RithMember *member = formation->members; member < formation->members + formation->size;
       member++)
    {
      RithSquare square = position->squares[member->id];

      if (!rith_set_has (position->army[formations->side], member->id))
        return NULL;
      if (square == member->place)
        continue;
      if (last != NULL || member->from_square[square] > 1)
        return NULL;
      last = member;
    }
  return last;
}
