#include "analysis/rith-routes.h"

#include <string.h>

#include "rules/rith-move.h"

#define FRIEND_TOLL 1
#define ENEMY_TOLL 2

/* Eight straight moves and eight flights. */
#define MAX_LEGS 16

/* One move between two squares, either way. */
typedef struct
{
  RithSquare end;
  guint8 obstacles;
  guint8 is_flight;
} Leg;

guint
rith_routes_count_obstacles (const RithRoutes *routes,
                             RithSquare from,
                             RithDirection direction,
                             int steps)
{
  int stride = rith_direction_ranks (direction) * RITH_N_FILES + rith_direction_files (direction);
  guint count = 0;

  for (int step = 1; step < steps; step++)
    count += routes->tolls[from + step * stride];
  return count;
}

static guint
list_legs (const RithRoutes *routes,
           const RithRules *rules,
           const RithPosition *position,
           RithShape shape,
           RithSquare square,
           Leg *legs)
{
  int steps = rules->steps[shape];
  guint count = 0;

  for (guint lines = rules->lines[shape]; lines != 0; lines &= lines - 1)
    {
      RithDirection direction = (RithDirection) __builtin_ctz (lines);
      RithSquare end = rith_size_step (position->size, square, direction, steps);

      if (end != RITH_NO_SQUARE)
        legs[count++] =
            (Leg){ end, (guint8) rith_routes_count_obstacles (routes, square, direction, steps) };
    }
  if (rules->flights)
    RITH_SET_FOREACH (
        end, rith_set_intersection (rith_flight_targets (rules, shape, square), position->board))
      legs[count++] = (Leg){ end, 0, TRUE };
  return count;
}

static guint
leg_moves (const RithRoutes *routes, Leg leg, RithSquare to)
{
  gboolean lands = !leg.is_flight && rith_set_has (routes->prey, to);

  return 1U + leg.obstacles + (lands ? 0 : routes->tolls[to]);
}

/* @waiting has the squares to go on from, by their moves. */
static void
offer (RithRoutes *routes, RithSet *waiting, RithSquare from, RithSquare to, guint moves)
{
  if (moves >= routes->moves[to])
    return;

  routes->moves[to] = (guint8) moves;
  routes->previous[to] = from;
  rith_set_add (&waiting[moves], to);
}

static void
set_tolls (RithRoutes *routes, const RithRules *rules, const RithPosition *position, RithSide side)
{
  RithSet enemies = position->occupied[rith_side_other (side)];

  memset (routes->tolls, 0, sizeof routes->tolls);
  RITH_SET_FOREACH (square, rith_position_occupied (position))
    if (square != routes->start)
      routes->tolls[square] = rith_set_has (enemies, square) ? ENEMY_TOLL : FRIEND_TOLL;
  routes->prey = rules->encounter == RITH_ENCOUNTER_ANY ? enemies : RITH_SET_EMPTY;
}

void
rith_routes_init (RithRoutes *routes,
                  const RithRules *rules,
                  const RithPosition *position,
                  const RithPiece *piece,
                  RithSquare start)
{
  RithSet waiting[RITH_NEVER] = { 0 };
  Leg legs[MAX_LEGS];

  routes->start = start;
  memset (routes->moves, RITH_NEVER, sizeof routes->moves);
  set_tolls (routes, rules, position, piece->side);

  if (start != RITH_NO_SQUARE)
    offer (routes, waiting, start, start, 0);
  else if (rules->prisoners != RITH_PRISONERS_REMOVED && !rith_piece_is_pyramid (piece))
    RITH_SET_FOREACH (square, rith_size_back_squares (position->size, piece->side))
      offer (routes, waiting, start, square, 1U + routes->tolls[square]);

  for (guint moves = 0; moves < RITH_NEVER; moves++)
    RITH_SET_FOREACH (from, waiting[moves])
      for (guint shapes = rith_piece_shapes (piece); shapes != 0 && routes->moves[from] == moves;
           shapes &= shapes - 1)
        {
          guint count =
              list_legs (routes, rules, position, (RithShape) __builtin_ctz (shapes), from, legs);

          for (guint i = 0; i < count; i++)
            offer (routes, waiting, from, legs[i].end,
                   moves + leg_moves (routes, legs[i], legs[i].end));
        }
}

RithSquare
rith_routes_find_nearest (const RithRoutes *routes, RithSet squares)
{
  RithSquare nearest = RITH_NO_SQUARE;
  guint fewest = RITH_NEVER;

  RITH_SET_FOREACH (square, squares)
    if (routes->moves[square] < fewest)
      {
        fewest = routes->moves[square];
        nearest = square;
      }
  return nearest;
}

guint
rith_routes_arrive (const RithRoutes *routes,
                    const RithRules *rules,
                    const RithPosition *position,
                    RithShape shape,
                    RithSquare to,
                    RithSquare *via)
{
  guint fewest = RITH_NEVER;
  Leg legs[MAX_LEGS];
  guint count;

  if (routes->moves[to] == RITH_NEVER)
    return RITH_NEVER;
  if (routes->previous[to] == RITH_NO_SQUARE)
    {
      *via = RITH_NO_SQUARE;
      return routes->moves[to];
    }

  count = list_legs (routes, rules, position, shape, to, legs);
  for (guint i = 0; i < count; i++)
    {
      guint moves = routes->moves[legs[i].end] + leg_moves (routes, legs[i], to);

      if (moves < fewest && !(legs[i].is_flight && rules->quiet_flights))
        {
          fewest = moves;
          *via = legs[i].end;
        }
    }
  return fewest;
}

void
rith_routes_trace (const RithRoutes *routes, RithSquare to, RithRoute *route)
{
  route->count = 1;
  for (RithSquare square = to; square != routes->start; square = routes->previous[square])
    route->count++;

  route->squares[0] = routes->start;
  for (guint i = route->count - 1; i > 0; i--, to = routes->previous[to])
    route->squares[i] = to;
}
