/* It takes each victim in turn. With its pairs in one table and the geometry in another, most
 * of the work is intersecting sets. */

#include "engine/rith-capture-filter.h"

#include "engine/rith-attack-tables.h"
#include "engine/rith-strike-pairs.h"
#include "rules/rith-strike.h"
#include "rules/rith-threat.h"

/* The options that the code below takes into account, with their values as files spell them; NULL
 * stands for any number. List a value only once the filter foresees all that it lets capture. */
static const struct
{
  const char *key;
  const char *values;
} known_options[] = {
  { "circle-steps", NULL },
  { "triangle-steps", NULL },
  { "square-steps", NULL },
  { "circle-lines", "orthogonal;diagonal;both" },
  { "triangle-lines", "orthogonal;diagonal;both" },
  { "square-lines", "orthogonal;diagonal;both" },
  { "flights", "false;true" },
  { "quiet-flights", "false;true" },
  { "pyramid-values", "face;layers" },
  { "encounter", "any;equal;reach;off" },
  { "ambush", "flank;adjacent;reach;off" },
  { "ambush-lines", "orthogonal;both" },
  { "ambush-operations", "sum;difference;product;quotient" },
  { "assault", "between;inclusive;off" },
  { "assault-lines", "own;both" },
  { "assault-division", "false;true" },
  { "assault-min-distance", NULL },
  { "capture-by-power", "false;true" },
  { "capture-by-progression", "false;true" },
  { "siege", "orthogonal;either;blockade;immobile;off" },
  { "siege-edges", "false;true" },
  { "timing", "new;standing" },
  { "landing", "false;true" },
  { "pyramid", "solid;stack" },
  { "ransom", "fixed;owner" },
  { "prisoners", "removed;reserve;turned" },
};

struct _RithCaptureFilter
{
  RithRules rules;
  gboolean knows_rules;
  RithAttackTables tables;

  RithStrikePairs pairs;
  guint n_lasting; /* later ids are faces that were won since */
};

/* One of the attack tables that go by shape and square. */
typedef const RithSet (*Chart)[RITH_N_SQUARES];

typedef struct
{
  const RithRules *rules;
  const RithAttackTables *tables;
  const RithPosition *position;
  RithChances *chances;
  Chart approaches;  /* the moves after which a piece can strike by number */
  RithSet own;       /* squares */
  RithSet taken;     /* squares */
  RithSet agents;    /* ids, the reserves included */
  RithSet reserves;  /* the ids that can enter */
  RithSet entrances; /* squares */
} Scan;

static inline void
add_chance (const Scan *scan, RithPieceId mover, RithSet squares, RithPieceId victim)
{
  rith_chances_add (scan->chances, mover, squares, rith_set_of (victim));
}

static inline RithSet
pieces_between (const Scan *scan, RithSquare from, RithSquare to)
{
  return rith_set_intersection (rith_attack_tables_between (scan->tables, from, to), scan->taken);
}

/* The one piece of the mover's that is all of @blockers, or RITH_NO_PIECE. */
static inline RithPieceId
sole_own_blocker (const Scan *scan, RithSet blockers)
{
  RithSquare square = RITH_NO_SQUARE;

  if (rith_set_has_several (blockers) || !rith_set_overlaps (blockers, scan->own))
    return RITH_NO_PIECE;
  rith_set_pop (&blockers, &square);
  return scan->position->ids[square];
}

/* Notes a threat whose agents, @agent among them, are in place, with @blockers in its way. */
static void
add_waiting_threat (const Scan *scan, RithPieceId agent, RithSet blockers, RithPieceId victim)
{
  RithPieceId blocker = sole_own_blocker (scan, blockers);

  if (scan->rules->landing && rith_set_is_empty (blockers))
    add_chance (scan, agent, rith_set_of (scan->position->squares[victim]), victim);

  if (blocker != RITH_NO_PIECE)
    add_chance (scan, blocker, RITH_SET_FULL, victim);
  else if (rith_set_is_empty (blockers) && scan->rules->timing == RITH_TIMING_STANDING)
    rith_set_add (&scan->chances->standing, victim);
}

/* The numbers that a piece can act with once it is on @to, where it may be already. */
static guint
numbers_on (const Scan *scan, RithPieceId id, RithSquare to, RithFace *numbers)
{
  const RithPiece *piece = &scan->position->pieces[id];
  RithSquare from = scan->position->squares[id];
  guint count = rith_rules_numbers (scan->rules, piece, numbers);

  if (piece->n_faces == 0 || from == to || scan->rules->pyramid_values != RITH_PYRAMID_VALUES_FACE)
    return count;

  count -= piece->in_use != 0;
  for (guint i = 0; i < piece->n_faces; i++)
    if (rith_set_has (scan->tables->ranges[piece->faces[i].shape][from], to))
      numbers[count++] = piece->faces[i];
  return count;
}

static gboolean
strikes_by_power (guint number, const RithPiece *victim)
{
  for (guint i = 0; i <= victim->n_faces; i++)
    if (rith_exponent_between (number, rith_piece_nth_value (victim, i)) != 0)
      return TRUE;
  return FALSE;
}

static gboolean
strikes_alone (const Scan *scan, RithPieceId agent, RithSquare post, RithPieceId victim, int steps)
{
  const RithRules *rules = scan->rules;
  const RithPiece *struck = &scan->position->pieces[victim];
  RithDirection direction = rith_attack_tables_direction (post, scan->position->squares[victim]);
  guint distance = (guint) rith_assault_distance (rules, steps);
  RithFace numbers[RITH_MAX_AGENT_NUMBERS];

  for (guint i = numbers_on (scan, agent, post, numbers); i-- > 0;)
    {
      guint value = numbers[i].value;

      if (rules->encounter == RITH_ENCOUNTER_REACH &&
          rith_reaches (rules, numbers[i].shape, direction, steps) && rith_strikes (value, struck))
        return TRUE;
      if (rules->capture_by_power && rith_reaches (rules, numbers[i].shape, direction, steps) &&
          strikes_by_power (value, struck))
        return TRUE;
      if (rith_assaults_along (rules, numbers[i].shape, direction) &&
          (rith_strikes (value * distance, struck) ||
           (rules->assault_division &&
            rith_strikes (rith_operate (RITH_OPERATION_QUOTIENT, value, distance), struck))))
        return TRUE;
    }
  return FALSE;
}

/* What a striker can do from @steps away, by going there or by being there. */
static void
try_lone_posts (const Scan *scan, const RithStriker *striker, RithPieceId victim, int steps)
{
  RithSquare from = scan->position->squares[striker->id];
  RithSquare square = scan->position->squares[victim];
  RithSet ring = scan->tables->rings[square][steps];
  RithSet range = from == RITH_NO_SQUARE
                      ? scan->entrances
                      : rith_set_difference (scan->approaches[striker->shape][from], scan->taken);

  RITH_SET_FOREACH (post, rith_set_intersection (ring, range))
    {
      RithSet blockers = pieces_between (scan, post, square);

      if ((rith_set_is_empty (blockers) ||
           (!rith_set_has_several (blockers) && rith_set_has (blockers, from))) &&
          strikes_alone (scan, striker->id, post, victim, steps))
        add_chance (scan, striker->id, rith_set_of (post), victim);
    }

  if (rith_set_has (ring, from))
    {
      RithSet blockers = pieces_between (scan, from, square);

      if (!rith_set_has_several (blockers) &&
          strikes_alone (scan, striker->id, from, victim, steps))
        add_waiting_threat (scan, striker->id, blockers, victim);
    }
}

/* Assaults, powers, and encounters by reach. This loop is the hottest in a search. */
static inline void
find_lone_strikes (const RithCaptureFilter *filter, const Scan *scan, RithPieceId victim)
{
  const RithSquare *squares = scan->position->squares;
  const guint16 (*approaches)[RITH_NO_SQUARE + 1] = filter->tables.approaches[squares[victim]];
  const RithStriker *striker = filter->pairs.of[victim];

  for (const RithStriker *end = striker + filter->pairs.counts[victim]; striker < end; striker++)
    {
      guint rings = approaches[striker->shape][squares[striker->id]] & striker->steps;

      if (G_UNLIKELY (rings != 0) && rith_set_has (scan->agents, striker->id))
        for (; rings != 0; rings &= rings - 1)
          try_lone_posts (scan, striker, victim, __builtin_ctz (rings));
    }
}

/* The ids of the pieces that could go to a square, were nothing in their way. */
static RithSet
movers_to (const Scan *scan, Chart moves, RithSquare to)
{
  const RithPosition *position = scan->position;
  RithSet movers = rith_set_has (scan->entrances, to) ? scan->reserves : RITH_SET_EMPTY;

  RITH_SET_FOREACH (from, rith_set_intersection (moves[RITH_PYRAMID][to], scan->own))
    if (rith_set_has (moves[position->pieces[position->ids[from]].shape][to], from))
      rith_set_add (&movers, position->ids[from]);
  return movers;
}

/* Where the agents of an ambush, or of a progression, stand. */
static inline Chart
posts_for (const Scan *scan, RithCaptureKind kind)
{
  return kind == RITH_CAPTURE_AMBUSH ? scan->tables->posts : scan->tables->reaches;
}

static inline gboolean
pair_strikes (const Scan *scan, RithCaptureKind kind, guint a, guint b, const RithPiece *victim)
{
  if (kind == RITH_CAPTURE_PROGRESSION)
    {
      for (guint i = 0; i <= victim->n_faces; i++)
        if (rith_progression_among (a, b, rith_piece_nth_value (victim, i)) != 0)
          return TRUE;
      return FALSE;
    }

  for (guint left = scan->rules->ambush_operations; left != 0; left &= left - 1)
    if (rith_strikes (rith_operate ((RithOperation) __builtin_ctz (left), MAX (a, b), MIN (a, b)),
                      victim))
      return TRUE;
  return FALSE;
}

/* Whether @partner, on @post, would complete a threat with @agent as it stands. */
static gboolean
strike_together (const Scan *scan,
                 RithCaptureKind kind,
                 RithPieceId agent,
                 RithPieceId partner,
                 RithSquare post,
                 RithPieceId victim)
{
  const RithPosition *position = scan->position;
  const RithPiece *one = &position->pieces[agent];
  const RithPiece *other = &position->pieces[partner];

  if (partner == agent ||
      !rith_set_has (posts_for (scan, kind)[other->shape][position->squares[victim]], post))
    return FALSE;

  for (guint i = 0; i <= one->n_faces; i++)
    for (guint j = 0; j <= other->n_faces; j++)
      if (pair_strikes (scan, kind, rith_piece_nth_value (one, i), rith_piece_nth_value (other, j),
                        &position->pieces[victim]))
        return TRUE;
  return FALSE;
}

static void
find_partners (
    const Scan *scan, RithCaptureKind kind, RithPieceId agent, RithSquare post, RithPieceId victim)
{
  const RithPosition *position = scan->position;
  RithSet blockers = pieces_between (scan, post, position->squares[victim]);

  if (rith_set_has_several (blockers) ||
      !rith_set_is_empty (rith_set_difference (blockers, scan->own)))
    return;

  if (position->ids[post] != RITH_NO_PIECE)
    {
      if (strike_together (scan, kind, agent, position->ids[post], post, victim))
        add_waiting_threat (scan, agent, blockers, victim);
      return;
    }

  RITH_SET_FOREACH (partner, movers_to (scan, scan->approaches, post))
    if ((rith_set_is_empty (blockers) || rith_set_has (blockers, position->squares[partner])) &&
        strike_together (scan, kind, agent, partner, post, victim))
      add_chance (scan, partner, rith_set_of (post), victim);
}

/* The joint threats in which @agent, posted beside or in reach of the victim, stays where it is. */
static void
find_pairs_with (const Scan *scan, RithCaptureKind kind, RithPieceId agent, RithSquare square)
{
  const RithPosition *position = scan->position;
  RithPieceId victim = position->ids[square];
  RithSet posts = rith_set_difference (posts_for (scan, kind)[RITH_PYRAMID][square],
                                       position->occupied[rith_side_other (position->turn)]);
  RithSet blockers = pieces_between (scan, position->squares[agent], square);
  RithPieceId blocker = sole_own_blocker (scan, blockers);

  if (kind == RITH_CAPTURE_AMBUSH && scan->rules->ambush == RITH_AMBUSH_FLANK)
    posts = rith_set_intersection (
        posts, scan->tables
                   ->rays[rith_attack_tables_direction (position->squares[agent], square)][square]);

  RITH_SET_FOREACH (post, posts)
    {
      if (rith_set_is_empty (blockers))
        find_partners (scan, kind, agent, post, victim);
      else if (blocker != RITH_NO_PIECE &&
               strike_together (scan, kind, agent, blocker, post, victim))
        add_chance (scan, blocker, rith_set_of (post), victim);
    }
}

static inline void
find_pairs (const Scan *scan, RithCaptureKind kind, RithSquare square)
{
  const RithPosition *position = scan->position;
  Chart posts = posts_for (scan, kind);

  RITH_SET_FOREACH (post, rith_set_intersection (posts[RITH_PYRAMID][square], scan->own))
    if (rith_set_has (posts[position->pieces[position->ids[post]].shape][square], post))
      find_pairs_with (scan, kind, position->ids[post], square);
}

/* Encounters by landing, ambushes and progressions. */
static void
find_contacts (const Scan *scan, RithSquare square)
{
  const RithPosition *position = scan->position;

  if (scan->rules->encounter == RITH_ENCOUNTER_ANY ||
      scan->rules->encounter == RITH_ENCOUNTER_EQUAL)
    RITH_SET_FOREACH (agent, movers_to (scan, scan->tables->ranges, square))
      if (scan->rules->flights ||
          rith_set_is_empty (pieces_between (scan, position->squares[agent], square)))
        add_chance (scan, agent, rith_set_of (square), position->ids[square]);

  find_pairs (scan, RITH_CAPTURE_AMBUSH, square);
  if (scan->rules->capture_by_progression)
    find_pairs (scan, RITH_CAPTURE_PROGRESSION, square);
}

static inline void
add_closing_moves (const Scan *scan, RithSet gap, RithPieceId victim)
{
  RITH_SET_FOREACH (to, gap)
    RITH_SET_FOREACH (mover, movers_to (scan, scan->tables->ranges, to))
      add_chance (scan, mover, rith_set_of (to), victim);
}

/* A siege needs each of @lines closed within @steps, and a move closes one at most. */
static void
find_ring (const Scan *scan, RithSquare square, guint lines, int steps)
{
  RithPieceId victim = scan->position->ids[square];
  RithSet gap = RITH_SET_EMPTY;

  for (; lines != 0; lines &= lines - 1)
    {
      RithDirection direction = (RithDirection) __builtin_ctz (lines);
      RithSight sight = rith_position_look (scan->position, square, direction);

      if (sight.steps <= steps &&
          (sight.square == RITH_NO_SQUARE ? scan->rules->siege_edges
                                          : rith_set_has (scan->own, sight.square)))
        continue;
      if (sight.steps == 1 || !rith_set_is_empty (gap))
        return;
      for (int step = 1; step <= steps && step < sight.steps; step++)
        rith_set_add (&gap, rith_square_step (square, direction, step));
    }

  if (rith_set_is_empty (gap))
    rith_set_add (&scan->chances->standing, victim);
  add_closing_moves (scan, gap, victim);
}

/* The fewest steps that the piece moves in @direction as any of its shapes; 0 if it does not. */
static int
least_steps (const RithRules *rules, const RithPiece *piece, RithDirection direction)
{
  int least = 0;

  for (guint shapes = rith_piece_shapes (piece); shapes != 0; shapes &= shapes - 1)
    {
      int shape = __builtin_ctz (shapes);

      if (rith_lines_have (rules->lines[shape], direction) &&
          (least == 0 || rules->steps[shape] < least))
        least = rules->steps[shape];
    }
  return least;
}

/* Anything closes a line. A piece that only its friends shut in falls to an agent that steps in. */
static void
find_immobility (const Scan *scan, RithSquare square)
{
  RithPieceId victim = scan->position->ids[square];
  RithSet gap = RITH_SET_EMPTY;
  RithSet inside = RITH_SET_EMPTY;
  RithSet agents = RITH_SET_EMPTY;

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    {
      int steps = least_steps (scan->rules, &scan->position->pieces[victim], direction);
      RithSight sight = rith_position_look (scan->position, square, direction);
      gboolean is_closed = sight.steps <= steps;

      if (steps > 0 && !is_closed && !rith_set_is_empty (gap))
        return;
      if (is_closed && rith_set_has (scan->own, sight.square))
        rith_set_add (&agents, scan->position->ids[sight.square]);
      for (int step = 1; step <= steps && step < sight.steps; step++)
        rith_set_add (is_closed ? &inside : &gap, rith_square_step (square, direction, step));
    }

  add_closing_moves (scan, rith_set_is_empty (gap) ? inside : gap, victim);
  if (!rith_set_is_empty (gap))
    return;

  /* An agent that leaves a standing siege may uncover another. */
  RITH_SET_FOREACH (agent, agents)
    add_chance (scan, agent, RITH_SET_FULL, victim);
  if (!rith_set_is_empty (agents) && scan->rules->timing == RITH_TIMING_STANDING)
    rith_set_add (&scan->chances->standing, victim);
}

static inline void
find_sieges (const Scan *scan, RithSquare square)
{
  const RithRules *rules = scan->rules;
  RithSet beside = scan->tables->orthogonal_neighbours[square];
  RithSet open = rith_set_difference (scan->tables->neighbours[square], scan->own);

  if (rules->siege == RITH_SIEGE_IMMOBILE)
    {
      find_immobility (scan, square);
      return;
    }
  if (rules->siege == RITH_SIEGE_BLOCKADE)
    {
      /* A pyramid must be shut in as each of its shapes, so any one of them will do. */
      int shape =
          __builtin_ctz (rith_piece_shapes (rith_position_piece_at (scan->position, square)));

      find_ring (scan, square, rules->lines[shape], rules->steps[shape]);
      return;
    }

  if (!rith_set_has_several (rith_set_intersection (open, beside)))
    find_ring (scan, square, RITH_LINES_ORTHOGONAL, 1);
  if (rules->siege == RITH_SIEGE_EITHER &&
      !rith_set_has_several (rith_set_difference (open, beside)))
    find_ring (scan, square, RITH_LINES_DIAGONAL, 1);
}

/* Numbers change only when a stacked pyramid loses a face. */
static void
follow_lost_faces (RithCaptureFilter *filter, const RithPosition *position)
{
  RITH_SET_FOREACH (id, position->pyramids)
    if (position->squares[id] != RITH_NO_SQUARE)
      rith_strike_pairs_update (&filter->pairs, &filter->rules, position, id);

  if (filter->rules.prisoners != RITH_PRISONERS_REMOVED)
    for (guint id = filter->n_lasting; id < position->n_pieces; id++)
      rith_strike_pairs_update (&filter->pairs, &filter->rules, position, id);
}

/* Whether a victim that no agent is near yet can be shut in by one move. */
static inline gboolean
besieges_from_afar (const RithRules *rules)
{
  return rules->siege == RITH_SIEGE_BLOCKADE || rules->siege == RITH_SIEGE_IMMOBILE ||
         (rules->siege == RITH_SIEGE_EITHER && rules->siege_edges);
}

/* Any move of any piece may capture any of @victims. */
static void
suspect_everything (const Scan *scan, RithSet victims)
{
  RITH_SET_FOREACH (mover, scan->agents)
    rith_chances_add (scan->chances, mover, RITH_SET_FULL, victims);
}

void
rith_capture_filter_find (RithCaptureFilter *filter,
                          const RithPosition *position,
                          RithSet victims,
                          RithChances *chances)
{
  const RithAttackTables *tables = &filter->tables;
  RithSide side = position->turn;
  gboolean from_afar = besieges_from_afar (&filter->rules);
  Scan scan = {
    .rules = &filter->rules,
    .tables = tables,
    .position = position,
    .chances = chances,
    .approaches = filter->rules.quiet_flights ? tables->reaches : tables->ranges,
    .own = position->occupied[side],
    .taken = rith_position_occupied (position),
    .agents = position->army[side],
  };

  if (filter->rules.pyramid == RITH_PYRAMID_STACK)
    follow_lost_faces (filter, position);
  if (filter->rules.prisoners != RITH_PRISONERS_REMOVED)
    {
      scan.reserves = rith_set_difference (position->hand[side], position->pyramids);
      scan.entrances = rith_set_difference (filter->tables.back_ranks[side], scan.taken);
      rith_set_merge (&scan.agents, scan.reserves);
    }

  chances->movers = chances->standing = RITH_SET_EMPTY;
  victims = rith_set_intersection (position->army[rith_side_other (side)], victims);
  if (G_UNLIKELY (!filter->knows_rules))
    {
      suspect_everything (&scan, victims);
      return;
    }

  RITH_SET_FOREACH (victim, victims)
    {
      RithSquare square = position->squares[victim];
      gboolean in_contact = rith_set_overlaps (filter->tables.contacts[square], scan.own);

      find_lone_strikes (filter, &scan, victim);
      if (in_contact)
        find_contacts (&scan, square);
      if ((in_contact || from_afar) && filter->rules.siege != RITH_SIEGE_OFF)
        find_sieges (&scan, square);
    }
}

void
rith_capture_filter_prepare (RithCaptureFilter *filter, const RithPosition *position)
{
  if (!rith_size_equal (filter->tables.size, position->size))
    rith_attack_tables_init (&filter->tables, &filter->rules, position->size);

  filter->n_lasting = position->n_pieces;
  for (guint id = 0; id < position->n_pieces; id++)
    rith_strike_pairs_update (&filter->pairs, &filter->rules, position, id);
}

static gboolean
lists_values (const char *list, const RithOption *option, const RithRules *rules)
{
  g_autofree char *text = rith_option_write (option, rules);
  g_auto (GStrv) values = g_strsplit (text, ";", -1);
  g_auto (GStrv) known = g_strsplit (list, ";", -1);

  for (guint i = 0; values[i] != NULL; i++)
    if (!g_strv_contains ((const char *const *) known, values[i]))
      return FALSE;
  return values[0] != NULL;
}

gboolean
rith_capture_filter_knows (const RithOption *option, const RithRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (known_options); i++)
    if (g_str_equal (known_options[i].key, option->key))
      return known_options[i].values == NULL ||
             lists_values (known_options[i].values, option, rules);

  return option->topic == RITH_TOPIC_VICTORY ||
         (option->type == RITH_OPTION_SWITCH && !rith_option_get (option, rules));
}

RithCaptureFilter *
rith_capture_filter_new (const RithRules *rules)
{
  RithCaptureFilter *filter = g_new0 (RithCaptureFilter, 1);

  filter->rules = *rules;
  filter->knows_rules = TRUE;
  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    filter->knows_rules &= rith_capture_filter_knows (option, rules);
  return filter;
}

void
rith_capture_filter_free (RithCaptureFilter *filter)
{
  g_free (filter);
}
