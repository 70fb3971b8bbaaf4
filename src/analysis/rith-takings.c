#include "analysis/rith-takings.h"

#include "rules/rith-play.h"

typedef struct
{
  const RithRules *rules;
  RithPosition position; /* with the capturing side to move */
  RithSet victims;
  RithPieceId agent; /* which must take part, unless it is RITH_NO_PIECE */
  RithReach *reach;
  RithReport *report;
  GArray *takings;
} Listing;

static RithSet
agents_of (const RithTaking *taking)
{
  RithSet agents = RITH_SET_EMPTY;

  for (guint i = 0; i < taking->threat.n_agents; i++)
    rith_set_add (&agents, taking->agents[i]);
  return agents;
}

/* One siege stands for all, since any pieces will do for it. */
static gboolean
is_same_way (const RithTaking *a, const RithTaking *b)
{
  const guint16 *x = a->threat.operands;
  const guint16 *y = b->threat.operands;

  return a->victim == b->victim && a->is_ransom == b->is_ransom &&
         a->threat.kind == b->threat.kind && a->threat.struck == b->threat.struck &&
         (a->threat.kind == RITH_CAPTURE_SIEGE ||
          (rith_set_is_empty (rith_set_difference (agents_of (a), agents_of (b))) &&
           MIN (x[0], x[1]) == MIN (y[0], y[1]) && MAX (x[0], x[1]) == MAX (y[0], y[1])));
}

/* A way that was played out goes before one that is only counted. */
static int
compare_takings (gconstpointer first, gconstpointer second)
{
  const RithTaking *a = first;
  const RithTaking *b = second;

  if (a->moves != b->moves)
    return (int) a->moves - (int) b->moves;
  return (a->length == 0) - (b->length == 0);
}

static void
add_taking (Listing *listing, RithTaking *taking)
{
  if (!rith_set_has (listing->victims, taking->victim) ||
      (listing->agent != RITH_NO_PIECE && !rith_set_has (agents_of (taking), listing->agent)))
    return;

  if (taking->threat.n_agents == 1)
    rith_set_add (&taking->squares, taking->threat.agents[0]);
  for (guint i = 0; i < listing->takings->len; i++)
    {
      RithTaking *known = &g_array_index (listing->takings, RithTaking, i);

      if (is_same_way (known, taking))
        {
          known->squares = taking->squares = rith_set_union (known->squares, taking->squares);
          if (compare_takings (taking, known) < 0)
            *known = *taking;
          return;
        }
    }
  g_array_append_vals (listing->takings, taking, 1);
}

/* The threats of a move's captures and then of its demands for a ransom; NULL after the last. */
static const RithThreat *
get_threat (const RithReport *report, guint index)
{
  guint n_captures = rith_report_get_n_captures (report);

  if (index < n_captures)
    return &rith_report_get_capture (report, index)->threat;
  return index - n_captures < rith_report_get_n_demands (report)
             ? rith_report_get_demand (report, index - n_captures)
             : NULL;
}

/* Finds the pieces on a threat's squares, given the position @before the move that made it. */
static void
name_pieces (RithTaking *taking, const RithPosition *before, const RithMove *move)
{
  taking->victim = before->ids[taking->threat.victim];
  for (guint i = 0; i < taking->threat.n_agents; i++)
    taking->agents[i] = taking->threat.agents[i] == move->to
                            ? rith_move_find_piece (move, before)
                            : before->ids[taking->threat.agents[i]];
}

/* Captures in one move */

static void
add_captures_of (Listing *listing, const RithMove *move)
{
  g_autoptr (RithReport) report = rith_preview (listing->rules, &listing->position, move, NULL);
  const RithThreat *threat;

  for (guint i = 0; (threat = get_threat (report, i)) != NULL; i++)
    {
      RithTaking taking = { .threat = *threat, .moves = 1, .length = 1, .line = { *move } };
      const RithCapture *capture =
          i < rith_report_get_n_captures (report) ? rith_report_get_capture (report, i) : NULL;

      name_pieces (&taking, &listing->position, move);
      add_taking (listing, &taking);
      if (capture != NULL && capture->fate == RITH_FATE_RANSOMED && listing->agent == RITH_NO_PIECE)
        {
          taking.victim = listing->position.ids[capture->taken_from];
          taking.is_ransom = TRUE;
          add_taking (listing, &taking);
        }
    }
}

static void
add_immediate (Listing *listing)
{
  RithMoveList list;

  rith_moves_generate (listing->rules, &listing->position, &list);
  for (guint i = 0; i < list.count; i++)
    add_captures_of (listing, &list.moves[i]);
}

/* Longer ways */

/* A legal move of a piece to @to: with @number as its face, if there is such a one. */
static gboolean
find_move (const RithRules *rules,
           const RithPosition *position,
           RithPieceId id,
           RithSquare to,
           guint number,
           RithMove *move)
{
  RithSet squares = RITH_SET_EMPTY;
  RithMoveList list;

  list.count = 0;
  rith_set_add (&squares, to);
  rith_moves_append (rules, position, id, squares, &list);
  for (guint i = 0; i < list.count; i++)
    if (i == 0 || list.moves[i].value == number)
      *move = list.moves[i];
  return list.count > 0;
}

/* Plays a move, and returns the threat with which it does what @aim says, or NULL. */
static const RithThreat *
strike (Listing *listing, RithPosition *position, const RithMove *move, const RithThreat *aim)
{
  const RithThreat *threat;

  rith_play (listing->rules, position, move, NULL, listing->report);
  for (guint i = 0; (threat = get_threat (listing->report, i)) != NULL; i++)
    if (threat->victim == aim->victim && threat->struck == aim->struck && threat->kind == aim->kind)
      break;
  return threat;
}

/* Leaves on the board the victim, the agents and, for a siege, the friends that hem it in. */
static void
clear_board (RithPosition *stage, const RithAttack *attack, RithSquare victim)
{
  RithSet kept = RITH_SET_EMPTY;

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    {
      RithSquare square = rith_size_step (stage->size, victim, direction, 1);

      if (attack->kind == RITH_CAPTURE_SIEGE && square != RITH_NO_SQUARE &&
          !rith_set_has (stage->occupied[stage->turn], square))
        rith_set_add (&kept, square);
    }
  for (guint i = 0; i < attack->n_posts; i++)
    rith_set_remove (&kept, attack->posts[i].to);
  rith_set_add (&kept, victim);

  RITH_SET_FOREACH (square, rith_set_difference (rith_position_occupied (stage), kept))
    {
      RithPiece piece = *rith_position_piece_at (stage, square);

      rith_position_set (stage, stage->ids[square], &piece, RITH_NO_SQUARE);
    }
}

static gboolean
place_agent (const RithRules *rules, RithPosition *stage, const RithPost *post, RithSquare square)
{
  RithPiece piece = stage->pieces[post->id];

  if (rith_position_piece_at (stage, square) != NULL)
    return FALSE;
  for (guint i = 0; i < piece.n_faces; i++)
    if (rules->pyramid_values == RITH_PYRAMID_VALUES_FACE && piece.faces[i].value == post->number)
      piece.in_use = post->number;
  rith_position_set (stage, post->id, &piece, square);
  return TRUE;
}

/* Plays only the last move of an attack, that of its post number @last, on a cleared board. */
static gboolean
try_on_cleared_board (Listing *listing, const RithAttack *attack, guint last, RithTaking *taking)
{
  const RithPost *mover = &attack->posts[last];
  RithPosition stage = listing->position;
  const RithThreat *threat;
  RithPosition after;
  RithMove move;

  clear_board (&stage, attack, taking->threat.victim);
  for (guint i = 0; i < attack->n_posts; i++)
    if (!place_agent (listing->rules, &stage, &attack->posts[i],
                      i == last ? mover->via : attack->posts[i].to))
      return FALSE;
  if (!find_move (listing->rules, &stage, mover->id, mover->to, mover->number, &move))
    return FALSE;

  after = stage;
  threat = strike (listing, &after, &move, &taking->threat);
  if (threat == NULL)
    return FALSE;
  taking->threat = *threat;
  taking->moves = attack->moves;
  name_pieces (taking, &stage, &move);
  return TRUE;
}

/* Adds to @walk's line the moves of one piece to its post, and plays all but the line's last. */
static gboolean
walk_to_post (Listing *listing, RithPosition *position, const RithPost *post, RithTaking *walk)
{
  RithSide side = listing->position.turn;
  RithRoute route;

  rith_reach_trace (listing->reach, post, &route);
  for (guint i = 1; i < route.count; i++)
    {
      if (walk->length > 0)
        rith_play (listing->rules, position, &walk->line[walk->length - 1], NULL, NULL);
      rith_position_suppose_turn (position, side);
      if (walk->length == RITH_MAX_TAKING_LINE ||
          !find_move (listing->rules, position, post->id, route.squares[i], post->number,
                      &walk->line[walk->length]))
        return FALSE;
      walk->length++;
    }
  return TRUE;
}

/* Gives @taking its line, if the attack can be played among all the pieces as they stand. */
static void
try_on_full_board (Listing *listing, const RithAttack *attack, guint last, RithTaking *taking)
{
  RithPosition position = listing->position;
  RithTaking walk = *taking;
  const RithThreat *threat;
  RithPosition before;

  for (guint i = 1; i <= attack->n_posts; i++)
    if (!walk_to_post (listing, &position, &attack->posts[(last + i) % attack->n_posts], &walk))
      return;

  before = position;
  threat = strike (listing, &position, &walk.line[walk.length - 1], &taking->threat);
  if (threat == NULL)
    return;
  walk.threat = *threat;
  walk.moves = walk.length;
  name_pieces (&walk, &before, &walk.line[walk.length - 1]);
  if (is_same_way (&walk, taking))
    *taking = walk;
}

static gboolean
involves_agent (const Listing *listing, const RithAttack *attack)
{
  for (guint i = 0; i < attack->n_posts; i++)
    if (attack->posts[i].id == listing->agent)
      return TRUE;
  return listing->agent == RITH_NO_PIECE;
}

static void
add_attack (Listing *listing, const RithAttack *attack, RithSquare victim, guint16 value)
{
  RithTaking taking = { .threat = { .kind = attack->kind, .victim = victim, .struck = value } };

  for (guint last = 0; last < attack->n_posts; last++)
    if (attack->posts[last].via != attack->posts[last].to &&
        try_on_cleared_board (listing, attack, last, &taking))
      {
        try_on_full_board (listing, attack, last, &taking);
        add_taking (listing, &taking);
        return;
      }
}

static void
add_attacks (Listing *listing, RithPieceId victim, guint16 value)
{
  g_autoptr (GArray) attacks = rith_reach_list_attacks (listing->reach, victim, value);

  for (guint i = 0; i < attacks->len; i++)
    if (involves_agent (listing, &g_array_index (attacks, RithAttack, i)))
      add_attack (listing, &g_array_index (attacks, RithAttack, i),
                  listing->position.squares[victim], value);
}

static GArray *
list_takings (const RithRules *rules,
              const RithPosition *position,
              RithSide side,
              RithSet victims,
              RithPieceId agent)
{
  g_autoptr (RithReach) reach = rith_reach_new (rules, position, side);
  g_autoptr (RithReport) report = rith_report_new ();
  Listing listing = {
    rules, *position, victims, agent, reach, report, g_array_new (FALSE, FALSE, sizeof (RithTaking))
  };

  rith_position_suppose_turn (&listing.position, side);
  add_immediate (&listing);
  RITH_SET_FOREACH (victim, victims)
    {
      const RithPiece *piece = &position->pieces[victim];

      add_attacks (&listing, victim, piece->value);
      for (guint i = 0; i < piece->n_faces; i++)
        add_attacks (&listing, victim, piece->faces[i].value);
    }
  g_array_sort (listing.takings, compare_takings);
  return listing.takings;
}

GArray *
rith_takings_list_against (const RithRules *rules, const RithPosition *position, RithPieceId victim)
{
  RithSide enemy = rith_side_other (position->pieces[victim].side);

  return list_takings (rules, position, enemy, rith_set_of (victim), RITH_NO_PIECE);
}

GArray *
rith_takings_list_by (const RithRules *rules, const RithPosition *position, RithPieceId agent)
{
  RithSide side = position->pieces[agent].side;

  return list_takings (rules, position, side, position->army[rith_side_other (side)], agent);
}
