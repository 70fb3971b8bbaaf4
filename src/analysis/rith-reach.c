#include "analysis/rith-reach.h"

#include "rules/rith-play.h"
#include "rules/rith-strike.h"

#define NO_ATTACK ((RithAttack){ .moves = RITH_NEVER })

/* A piece with one of the numbers that it has, or would have after a move. */
typedef struct
{
  RithPieceId id;
  RithFace number;
  gboolean is_ready; /* whether it has the number without moving */
  gboolean is_face;  /* whether only a move as that shape gives it the number */
} Agent;

/* A capture that one move makes. */
typedef struct
{
  RithPieceId victim;
  guint value;
  RithAttack attack;
} Chance;

struct _RithReach
{
  RithRules rules;
  RithPosition position;
  GArray *agents;
  GArray *chances;
  RithRoutes routes[RITH_MAX_NUMBERS];
};

/* The search for an attack on one victim. */
typedef struct
{
  const RithReach *reach;
  const RithRules *rules;
  RithSquare square;
  const RithPiece *victim;
  guint value;
  RithAttack best;
  GArray *all; /* if there is one, it gets every attack and none is the best */
} Search;

/* A post, with the moves that it takes. */
typedef struct
{
  guint moves;
  RithPost post;
} Trip;

static void
add_agents (RithReach *reach, RithPieceId id)
{
  const RithPiece *piece = &reach->position.pieces[id];
  gboolean chooses = reach->rules.pyramid_values == RITH_PYRAMID_VALUES_FACE;
  gboolean stands = reach->position.squares[id] != RITH_NO_SQUARE;

  for (guint shapes = rith_piece_shapes (piece); shapes != 0; shapes &= shapes - 1)
    g_array_append_vals (reach->agents,
                         &(Agent){ id, { piece->value, (guint8) __builtin_ctz (shapes) }, stands },
                         1);
  for (guint i = 0; i < piece->n_faces; i++)
    g_array_append_vals (reach->agents,
                         &(Agent){ id, piece->faces[i],
                                   stands && (!chooses || piece->in_use == piece->faces[i].value),
                                   chooses },
                         1);
}

static void
add_chances (RithReach *reach, const RithMove *move)
{
  const RithPosition *position = &reach->position;
  g_autoptr (RithReport) report = rith_preview (&reach->rules, position, move, NULL);
  RithPost post = { rith_move_find_piece (move, position), move->from, move->to };

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithCapture *capture = rith_report_get_capture (report, i);
      Chance chance = { position->ids[capture->taken_from],
                        capture->taken.value,
                        { 1, capture->threat.kind, 1, { post } } };

      g_array_append_val (reach->chances, chance);
    }
}

static void
find_chances (RithReach *reach)
{
  RithPosition trial = reach->position;
  RithMoveList list;
  RithUndo undo;

  rith_moves_generate (&reach->rules, &trial, &list);
  for (guint i = 0; i < list.count; i++)
    {
      if (rith_play (&reach->rules, &trial, &list.moves[i], &undo, NULL))
        add_chances (reach, &list.moves[i]);
      rith_take_back (&trial, &undo);
    }
}

RithReach *
rith_reach_new (const RithRules *rules, const RithPosition *position, RithSide side)
{
  RithReach *reach = g_new (RithReach, 1);

  reach->rules = *rules;
  reach->position = *position;
  rith_position_suppose_turn (&reach->position, side);
  reach->agents = g_array_new (FALSE, FALSE, sizeof (Agent));
  reach->chances = g_array_new (FALSE, FALSE, sizeof (Chance));

  RITH_SET_FOREACH (id, rith_set_union (position->army[side], position->hand[side]))
    {
      rith_routes_init (&reach->routes[id], rules, position, &position->pieces[id],
                        position->squares[id]);
      if (rith_routes_find_nearest (&reach->routes[id], position->board) != RITH_NO_SQUARE)
        add_agents (reach, id);
    }
  find_chances (reach);
  return reach;
}

void
rith_reach_free (RithReach *reach)
{
  g_array_unref (reach->agents);
  g_array_unref (reach->chances);
  g_free (reach);
}

const RithRoutes *
rith_reach_get_routes (const RithReach *reach, RithPieceId id)
{
  return &reach->routes[id];
}

/* Attacks */

static const Agent *
agent_at (const Search *search, guint index)
{
  return &g_array_index (search->reach->agents, Agent, index);
}

/* A threat that stands already must be made anew: one agent steps away and back. */
static void
renew (const Search *search, RithAttack *attack)
{
  const RithPosition *position = &search->reach->position;
  RithPost *post = &attack->posts[0];
  RithShape shape = (RithShape) __builtin_ctz (rith_piece_shapes (&position->pieces[post->id]));

  attack->moves += rith_routes_arrive (&search->reach->routes[post->id], search->rules, position,
                                       shape, post->to, &post->via);
}

/* No attack that is worked out takes one move: those are all among the chances. */
static void
consider (Search *search, RithAttack attack)
{
  gboolean stands = TRUE;

  if (attack.moves >= search->best.moves)
    return;

  for (guint i = 0; i < attack.n_posts; i++)
    stands &= attack.posts[i].via == attack.posts[i].to;
  if (stands)
    renew (search, &attack);
  attack.moves = MAX (attack.moves, 2);
  if (attack.moves >= search->best.moves)
    return;
  if (search->all != NULL)
    g_array_append_val (search->all, attack);
  else
    search->best = attack;
}

/* Sends an agent to stand @steps from the victim, with a clear line to it. Only a new threat
 * captures, so one that strikes alone @must_move. */
static Trip
send (const Search *search,
      const Agent *agent,
      RithDirection direction,
      int steps,
      gboolean must_move)
{
  const RithPosition *position = &search->reach->position;
  const RithRoutes *routes = &search->reach->routes[agent->id];
  RithSquare to = rith_size_step (position->size, search->square, direction, steps);
  Trip trip = { RITH_NEVER, { agent->id, to, to, agent->number.value } };

  if (to == RITH_NO_SQUARE || routes->moves[to] >= search->best.moves)
    return trip;

  if (to == routes->start && agent->is_ready && !must_move)
    trip.moves = 0;
  else if (to == routes->start || agent->is_face || (must_move && search->rules->quiet_flights))
    trip.moves = rith_routes_arrive (routes, search->rules, position, agent->number.shape, to,
                                     &trip.post.via);
  else
    trip =
        (Trip){ routes->moves[to], { agent->id, routes->previous[to], to, agent->number.value } };
  trip.moves += rith_routes_count_obstacles (routes, search->square, direction, steps);
  return trip;
}

static void
strike_alone (Search *search, RithCaptureKind kind, const Agent *agent, guint lines, int steps)
{
  for (; lines != 0; lines &= lines - 1)
    {
      Trip trip = send (search, agent, (RithDirection) __builtin_ctz (lines), steps, TRUE);

      consider (search, (RithAttack){ trip.moves, kind, 1, { trip.post } });
    }
}

static void
land (Search *search, const Agent *agent)
{
  Agent walker = { agent->id, agent->number, TRUE };

  for (guint lines = search->rules->lines[agent->number.shape]; lines != 0; lines &= lines - 1)
    {
      Trip trip = send (search, &walker, (RithDirection) __builtin_ctz (lines),
                        search->rules->steps[agent->number.shape], FALSE);

      consider (search, (RithAttack){
                            trip.moves + 1,
                            RITH_CAPTURE_ENCOUNTER,
                            1,
                            { { agent->id, trip.post.to, search->square, agent->number.value } } });
    }
}

static void
try_encounter (Search *search, const Agent *agent)
{
  const RithRules *rules = search->rules;
  gboolean matches = agent->number.value == search->value;

  if (rules->encounter == RITH_ENCOUNTER_REACH && matches)
    strike_alone (search, RITH_CAPTURE_ENCOUNTER, agent, rules->lines[agent->number.shape],
                  rules->steps[agent->number.shape]);
  else if (search->value == search->victim->value &&
           (rules->encounter == RITH_ENCOUNTER_ANY ||
            (rules->encounter == RITH_ENCOUNTER_EQUAL && matches)))
    land (search, agent);
}

static void
try_power (Search *search, const Agent *agent)
{
  if (search->rules->capture_by_power &&
      rith_exponent_between (agent->number.value, search->value) != 0)
    strike_alone (search, RITH_CAPTURE_POWER, agent, search->rules->lines[agent->number.shape],
                  search->rules->steps[agent->number.shape]);
}

static void
try_assault (Search *search, const Agent *agent)
{
  const RithRules *rules = search->rules;
  guint number = agent->number.value;
  guint distance = 0;
  guint lines = 0;
  int steps;

  if (search->value % number == 0)
    distance = search->value / number;
  else if (rules->assault_division && number % search->value == 0)
    distance = number / search->value;
  steps = rith_assault_steps (rules, (int) distance);
  if ((int) distance < rules->assault_min_distance || steps < 1 || steps >= RITH_N_RANKS)
    return;

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    if (rith_assaults_along (rules, agent->number.shape, direction))
      lines |= 1U << direction;
  strike_alone (search, RITH_CAPTURE_ASSAULT, agent, lines, steps);
}

static Trip
send_paired (const Search *search,
             RithCaptureKind kind,
             const Agent *agent,
             RithDirection direction)
{
  const RithRules *rules = search->rules;
  gboolean by_reach = kind == RITH_CAPTURE_PROGRESSION || rules->ambush == RITH_AMBUSH_REACH;

  if (!rith_lines_have (by_reach ? rules->lines[agent->number.shape] : rules->ambush_lines,
                        direction))
    return (Trip){ RITH_NEVER };
  return send (search, agent, direction, by_reach ? rules->steps[agent->number.shape] : 1, FALSE);
}

static void
post_pair (Search *search, RithCaptureKind kind, const Agent *one, const Agent *other)
{
  gboolean flanks = kind == RITH_CAPTURE_AMBUSH && search->rules->ambush == RITH_AMBUSH_FLANK;

  for (RithDirection a = 0; a < RITH_N_DIRECTIONS; a++)
    {
      Trip first = send_paired (search, kind, one, a);

      for (RithDirection b = 0; first.moves < search->best.moves && b < RITH_N_DIRECTIONS; b++)
        if (flanks ? b == rith_direction_opposite (a) : b != a)
          {
            Trip second = send_paired (search, kind, other, b);

            consider (
                search,
                (RithAttack){ first.moves + second.moves, kind, 2, { first.post, second.post } });
          }
    }
}

static gboolean
can_ambush (const Search *search, guint a, guint b)
{
  for (guint left = search->rules->ambush_operations; left != 0; left &= left - 1)
    if (rith_operate ((RithOperation) __builtin_ctz (left), MAX (a, b), MIN (a, b)) ==
        search->value)
      return TRUE;
  return FALSE;
}

/* Pairs an agent with each of those before it. */
static void
try_pairs (Search *search, guint index, guint kinds)
{
  const Agent *one = agent_at (search, index);

  for (guint i = 0; i < index; i++)
    {
      const Agent *other = agent_at (search, i);
      guint a = one->number.value;
      guint b = other->number.value;

      if (other->id == one->id)
        continue;
      if (kinds & 1U << RITH_CAPTURE_AMBUSH && can_ambush (search, a, b))
        post_pair (search, RITH_CAPTURE_AMBUSH, one, other);
      if (kinds & 1U << RITH_CAPTURE_PROGRESSION &&
          rith_progression_among (a, b, search->value) != 0)
        post_pair (search, RITH_CAPTURE_PROGRESSION, one, other);
    }
}

static Trip
send_nearest (const Search *search, RithDirection direction, RithSet busy)
{
  Trip nearest = { RITH_NEVER };

  for (guint i = 0; i < search->reach->agents->len; i++)
    if (!rith_set_has (busy, agent_at (search, i)->id))
      {
        Trip trip = send (search, agent_at (search, i), direction, 1, FALSE);

        if (trip.moves < nearest.moves)
          nearest = trip;
      }
  return nearest;
}

/* Whether one side of the victim needs no agent. */
static gboolean
is_closed (const Search *search, RithDirection direction)
{
  const RithPosition *position = &search->reach->position;
  RithSquare square = rith_size_step (position->size, search->square, direction, 1);

  if (search->rules->siege != RITH_SIEGE_IMMOBILE)
    return square == RITH_NO_SQUARE && search->rules->siege_edges;
  return square == RITH_NO_SQUARE ||
         rith_set_has (position->occupied[search->victim->side], square);
}

/* Each side of the ring in turn takes the nearest piece that is still free. */
static void
close_ring (Search *search, guint ring)
{
  RithAttack attack = { .kind = RITH_CAPTURE_SIEGE };
  RithSet busy = RITH_SET_EMPTY;

  for (; ring != 0 && attack.moves < search->best.moves; ring &= ring - 1)
    {
      RithDirection direction = (RithDirection) __builtin_ctz (ring);
      Trip trip;

      if (is_closed (search, direction))
        continue;
      trip = send_nearest (search, direction, busy);
      attack.moves += trip.moves;
      attack.posts[attack.n_posts++] = trip.post;
      rith_set_add (&busy, trip.post.id);
    }
  if (attack.n_posts > 0)
    consider (search, attack);
}

static void
try_sieges (Search *search)
{
  RithSiege siege = search->rules->siege;
  guint own_lines = 0;

  if (siege == RITH_SIEGE_OFF || search->value != search->victim->value)
    return;

  for (guint shapes = rith_piece_shapes (search->victim); shapes != 0; shapes &= shapes - 1)
    own_lines |= search->rules->lines[__builtin_ctz (shapes)];
  close_ring (search, siege == RITH_SIEGE_ORTHOGONAL || siege == RITH_SIEGE_EITHER
                          ? RITH_LINES_ORTHOGONAL
                          : own_lines);
  if (siege == RITH_SIEGE_EITHER)
    close_ring (search, RITH_LINES_DIAGONAL);
}

static Search
start_search (const RithReach *reach, RithPieceId victim, guint value)
{
  return (Search){
    reach, &reach->rules, reach->position.squares[victim], &reach->position.pieces[victim],
    value, NO_ATTACK
  };
}

/* @kinds has a bit, 1 << kind, for each. */
static void
try_kinds (Search *search, guint kinds)
{
  if (search->rules->ambush == RITH_AMBUSH_OFF)
    kinds &= ~(1U << RITH_CAPTURE_AMBUSH);
  if (!search->rules->capture_by_progression)
    kinds &= ~(1U << RITH_CAPTURE_PROGRESSION);
  for (guint i = 0; i < search->reach->agents->len; i++)
    {
      if (kinds & 1U << RITH_CAPTURE_ENCOUNTER)
        try_encounter (search, agent_at (search, i));
      if (kinds & 1U << RITH_CAPTURE_ASSAULT)
        try_assault (search, agent_at (search, i));
      if (kinds & 1U << RITH_CAPTURE_POWER)
        try_power (search, agent_at (search, i));
      try_pairs (search, i, kinds);
    }
  if (kinds & 1U << RITH_CAPTURE_SIEGE)
    try_sieges (search);
}

static RithAttack
find_attack (const RithReach *reach, RithPieceId victim, guint value, guint kinds)
{
  Search search = start_search (reach, victim, value);

  for (guint i = 0; i < reach->chances->len; i++)
    {
      const Chance *chance = &g_array_index (reach->chances, Chance, i);

      if (chance->victim == victim && chance->value == value && kinds & 1U << chance->attack.kind)
        return chance->attack;
    }

  try_kinds (&search, kinds);
  return search.best;
}

GArray *
rith_reach_list_attacks (const RithReach *reach, RithPieceId victim, guint value)
{
  Search search = start_search (reach, victim, value);

  search.all = g_array_new (FALSE, FALSE, sizeof (RithAttack));
  try_kinds (&search, G_MAXUINT);
  return search.all;
}

RithAttack
rith_reach_find_attack (const RithReach *reach, RithPieceId victim, guint value)
{
  return find_attack (reach, victim, value, G_MAXUINT);
}

RithAttack
rith_reach_find_attack_by (const RithReach *reach,
                           RithPieceId victim,
                           guint value,
                           RithCaptureKind kind)
{
  return find_attack (reach, victim, value, 1U << kind);
}

void
rith_reach_trace (const RithReach *reach, const RithPost *post, RithRoute *route)
{
  rith_routes_trace (&reach->routes[post->id], post->via, route);
  if (post->to != post->via)
    route->squares[route->count++] = post->to;
}
