/* Every agent of a threat is the first piece along some line from its victim. So threats are found
 * by looking outward from the victim, and a move can only make new ones against the pieces in
 * sight of its two squares. */

#include "rules/rith-threat.h"

#include "rules/rith-strike.h"

typedef struct
{
  const RithRules *rules;
  const RithPosition *position;
  RithThreatList *list;
  guint first; /* where this victim's threats start in the list */
  RithSquare square;
  const RithPiece *victim;
  RithSight sights[RITH_N_DIRECTIONS];
  guint agents; /* the directions in which the first piece is an agent */
  guint fresh;  /* the directions that a threat must use to count */
} Survey;

static inline RithDirection
first_direction (guint directions)
{
  return (RithDirection) __builtin_ctz (directions);
}

static inline guint
numbers_toward (const Survey *survey, RithDirection direction, RithFace *numbers)
{
  const RithPosition *position = survey->position;

  return rith_rules_numbers (
      survey->rules, &position->pieces[position->ids[survey->sights[direction].square]], numbers);
}

static inline gboolean
reaches (const Survey *survey, RithDirection direction, RithShape shape)
{
  return rith_reaches (survey->rules, shape, direction, survey->sights[direction].steps);
}

/* Lists a threat whose agents stand in @directions, unless that value is struck already. */
static void
record (Survey *survey, RithThreat threat, guint directions, guint struck)
{
  RithThreatList *list = survey->list;

  for (guint i = survey->first; i < list->count; i++)
    if (list->threats[i].struck == struck)
      return;

  threat.victim = survey->square;
  threat.struck = (guint16) struck;
  for (; directions != 0; directions &= directions - 1)
    threat.agents[threat.n_agents++] = survey->sights[first_direction (directions)].square;
  list->threats[list->count++] = threat;
}

static inline void
try_assault (Survey *survey,
             RithDirection direction,
             RithOperation operation,
             guint16 number,
             guint16 distance)
{
  guint result = rith_operate (operation, number, distance);

  if (rith_strikes (result, survey->victim))
    record (survey,
            (RithThreat){ .kind = RITH_CAPTURE_ASSAULT,
                          .operation = operation,
                          .operands = { number, distance } },
            1U << direction, result);
}

static void
try_powers (Survey *survey, RithDirection direction, guint16 number)
{
  for (guint i = 0; i <= survey->victim->n_faces; i++)
    {
      guint value = rith_piece_nth_value (survey->victim, i);
      guint16 exponent = (guint16) rith_exponent_between (number, value);

      if (exponent != 0)
        record (survey,
                (RithThreat){ .kind = RITH_CAPTURE_POWER, .operands = { number, exponent } },
                1U << direction, value);
    }
}

/* What one agent does alone: an encounter by reach, powers and assaults. */
static inline void
survey_agent (Survey *survey, RithDirection direction)
{
  const RithRules *rules = survey->rules;
  guint16 distance = (guint16) rith_assault_distance (rules, survey->sights[direction].steps);
  RithFace numbers[RITH_MAX_AGENT_NUMBERS];
  guint count = numbers_toward (survey, direction, numbers);

  for (guint i = 0; i < count; i++)
    {
      RithFace number = numbers[i];

      if (rules->encounter == RITH_ENCOUNTER_REACH && reaches (survey, direction, number.shape) &&
          rith_strikes (number.value, survey->victim))
        record (survey,
                (RithThreat){ .kind = RITH_CAPTURE_ENCOUNTER, .operands = { number.value } },
                1U << direction, number.value);

      if (rules->capture_by_power && reaches (survey, direction, number.shape))
        try_powers (survey, direction, number.value);

      if (!rith_assaults_along (rules, number.shape, direction) ||
          distance < rules->assault_min_distance)
        continue;
      try_assault (survey, direction, RITH_OPERATION_PRODUCT, number.value, distance);
      if (rules->assault_division)
        try_assault (survey, direction, RITH_OPERATION_QUOTIENT, number.value, distance);
    }
}

/* The numbers with which the agent in @direction reaches the victim. */
static guint
reaching_numbers (const Survey *survey, RithDirection direction, RithFace *numbers)
{
  guint count = numbers_toward (survey, direction, numbers);
  guint kept = 0;

  for (guint i = 0; i < count; i++)
    if (reaches (survey, direction, numbers[i].shape))
      numbers[kept++] = numbers[i];
  return kept;
}

/* The numbers with which it is posted for an ambush or a progression. */
static inline guint
posted_numbers (const Survey *survey,
                RithCaptureKind kind,
                RithDirection direction,
                RithFace *numbers)
{
  if (kind == RITH_CAPTURE_PROGRESSION || survey->rules->ambush == RITH_AMBUSH_REACH)
    return reaching_numbers (survey, direction, numbers);
  if (survey->sights[direction].steps == 1 &&
      rith_lines_have (survey->rules->ambush_lines, direction))
    return numbers_toward (survey, direction, numbers);
  return 0;
}

static void
try_progressions (Survey *survey, guint pair, guint16 a, guint16 b)
{
  for (guint i = 0; i <= survey->victim->n_faces; i++)
    {
      guint value = rith_piece_nth_value (survey->victim, i);

      if (rith_progression_among (a, b, value) != 0)
        record (survey, (RithThreat){ .kind = RITH_CAPTURE_PROGRESSION, .operands = { a, b } },
                pair, value);
    }
}

static void
try_ambush (Survey *survey, guint pair, guint16 a, guint16 b)
{
  for (guint left = survey->rules->ambush_operations; left != 0; left &= left - 1)
    {
      RithOperation operation = (RithOperation) __builtin_ctz (left);
      guint result = rith_operate (operation, MAX (a, b), MIN (a, b));

      if (rith_strikes (result, survey->victim))
        record (survey,
                (RithThreat){
                    .kind = RITH_CAPTURE_AMBUSH, .operation = operation, .operands = { a, b } },
                pair, result);
    }
}

static void
survey_pair (Survey *survey,
             RithCaptureKind kind,
             RithDirection one,
             const RithFace *own,
             guint n_own,
             RithDirection other)
{
  guint pair = 1U << one | 1U << other;
  RithFace partner[RITH_MAX_AGENT_NUMBERS];
  guint n_partner;

  if ((pair & survey->fresh) == 0 ||
      (kind == RITH_CAPTURE_AMBUSH && survey->rules->ambush == RITH_AMBUSH_FLANK &&
       other != rith_direction_opposite (one)))
    return;

  n_partner = posted_numbers (survey, kind, other, partner);
  for (guint i = 0; i < n_own; i++)
    for (guint j = 0; j < n_partner; j++)
      if (kind == RITH_CAPTURE_AMBUSH)
        try_ambush (survey, pair, own[i].value, partner[j].value);
      else
        try_progressions (survey, pair, own[i].value, partner[j].value);
}

static void
survey_pairs (Survey *survey, RithCaptureKind kind)
{
  for (guint left = survey->agents; (left & (left - 1)) != 0; left &= left - 1)
    {
      RithFace own[RITH_MAX_AGENT_NUMBERS];
      guint n_own = posted_numbers (survey, kind, first_direction (left), own);

      for (guint others = left & (left - 1); n_own > 0 && others != 0; others &= others - 1)
        survey_pair (survey, kind, first_direction (left), own, n_own, first_direction (others));
    }
}

/* Whether each of @lines is closed within @steps. */
static inline gboolean
is_shut_in (const Survey *survey, guint lines, int steps)
{
  for (; lines != 0; lines &= lines - 1)
    {
      RithDirection direction = first_direction (lines);
      RithSight sight = survey->sights[direction];
      gboolean closes = sight.square == RITH_NO_SQUARE
                            ? survey->rules->siege_edges
                            : rith_lines_have (survey->agents, direction);

      if ((!closes && survey->rules->siege != RITH_SIEGE_IMMOBILE) || sight.steps > steps)
        return FALSE;
    }
  return TRUE;
}

/* Uncovering the edge, or a friend of the victim, does not make a siege new. */
static void
record_siege (Survey *survey, guint ring)
{
  RithThreat threat = { .kind = RITH_CAPTURE_SIEGE };

  if ((ring & survey->agents & survey->fresh) == 0)
    return;

  for (guint left = ring; left != 0; left &= left - 1)
    if (survey->sights[first_direction (left)].square == RITH_NO_SQUARE)
      threat.edges |= (guint8) (1U << first_direction (left));
  record (survey, threat, ring & survey->agents, survey->victim->value);
}

static void
survey_blockade (Survey *survey)
{
  guint ring = 0;

  for (guint shapes = rith_piece_shapes (survey->victim); shapes != 0; shapes &= shapes - 1)
    {
      int shape = __builtin_ctz (shapes);

      if (!is_shut_in (survey, survey->rules->lines[shape], survey->rules->steps[shape]))
        return;
      ring |= survey->rules->lines[shape];
    }
  record_siege (survey, ring);
}

static inline void
survey_sieges (Survey *survey)
{
  RithSiege siege = survey->rules->siege;

  if (siege == RITH_SIEGE_BLOCKADE || siege == RITH_SIEGE_IMMOBILE)
    survey_blockade (survey);
  if ((siege == RITH_SIEGE_ORTHOGONAL || siege == RITH_SIEGE_EITHER) &&
      is_shut_in (survey, RITH_LINES_ORTHOGONAL, 1))
    record_siege (survey, RITH_LINES_ORTHOGONAL);
  if (siege == RITH_SIEGE_EITHER && is_shut_in (survey, RITH_LINES_DIAGONAL, 1))
    record_siege (survey, RITH_LINES_DIAGONAL);
}

static inline void
look (Survey *survey, RithDirection direction, RithSight sight)
{
  const RithPiece *seen = rith_position_piece_at (survey->position, sight.square);

  survey->sights[direction] = sight;
  if (seen != NULL && seen->side != survey->victim->side)
    survey->agents |= 1U << direction;
}

/* An agent that is further away than this takes no part in a joint threat. */
static inline int
closing_distance (const RithRules *rules)
{
  if (rules->ambush != RITH_AMBUSH_REACH && rules->siege != RITH_SIEGE_BLOCKADE &&
      rules->siege != RITH_SIEGE_IMMOBILE && !rules->capture_by_progression)
    return 1;
  return MAX (rules->steps[RITH_CIRCLE],
              MAX (rules->steps[RITH_TRIANGLE], rules->steps[RITH_SQUARE]));
}

/* Ambushes, progressions and sieges, which call for a look all round. */
static void
survey_joint_threats (Survey *survey)
{
  guint lines = rith_strike_lines (survey->rules) & ~survey->fresh;

#pragma GCC unroll 8
  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    if (rith_lines_have (lines, direction))
      look (survey, direction, rith_position_look (survey->position, survey->square, direction));

  if (survey->rules->ambush != RITH_AMBUSH_OFF)
    survey_pairs (survey, RITH_CAPTURE_AMBUSH);
  if (survey->rules->capture_by_progression)
    survey_pairs (survey, RITH_CAPTURE_PROGRESSION);
  survey_sieges (survey);
}

static void
survey_victim (const RithRules *rules,
               const RithPosition *position,
               RithSquare square,
               guint fresh,
               RithThreatList *list)
{
  Survey survey = { .rules = rules,
                    .position = position,
                    .list = list,
                    .first = list->count,
                    .square = square,
                    .victim = &position->pieces[position->ids[square]],
                    .fresh = fresh };
  int nearest = RITH_N_RANKS;

  for (guint left = fresh; left != 0; left &= left - 1)
    {
      RithDirection direction = first_direction (left);

      look (&survey, direction, rith_position_look (position, square, direction));
      if (rith_lines_have (survey.agents, direction))
        {
          survey_agent (&survey, direction);
          nearest = MIN (nearest, survey.sights[direction].steps);
        }
    }

  if (nearest <= closing_distance (rules))
    survey_joint_threats (&survey);
}

/* The pieces in sight of a move's squares, with the directions in which each sees them. */
typedef struct
{
  RithSet squares;
  guint8 directions[RITH_N_SQUARES]; /* set only for members of squares */
} Watchers;

static inline void
find_watchers (const RithPosition *position,
               RithSquare square,
               guint lines,
               RithSet suspects,
               Watchers *watchers)
{
#pragma GCC unroll 8
  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    {
      RithSquare seen;

      if (!rith_lines_have (lines, direction))
        continue;

      seen = rith_position_look (position, square, direction).square;
      if (!rith_set_has (suspects, seen))
        continue;
      if (!rith_set_has (watchers->squares, seen))
        watchers->directions[seen] = 0;
      watchers->directions[seen] |= (guint8) (1U << rith_direction_opposite (direction));
      rith_set_add (&watchers->squares, seen);
    }
}

void
rith_threats_after_move (const RithRules *rules,
                         const RithPosition *position,
                         const RithMove *move,
                         RithSet suspects,
                         RithThreatList *list)
{
  guint lines = rith_strike_lines (rules);
  Watchers watchers;

  if (rules->timing == RITH_TIMING_STANDING)
    {
      rith_threats_against (rules, position, suspects, list);
      return;
    }

  watchers.squares = RITH_SET_EMPTY;
  find_watchers (position, move->to, lines, suspects, &watchers);
  if (!rith_move_is_entering (move))
    find_watchers (position, move->from, lines, suspects, &watchers);

  list->count = 0;
  RITH_SET_FOREACH (square, watchers.squares)
    survey_victim (rules, position, square, watchers.directions[square], list);
}

void
rith_threats_against (const RithRules *rules,
                      const RithPosition *position,
                      RithSet victims,
                      RithThreatList *list)
{
  list->count = 0;
  RITH_SET_FOREACH (square, victims)
    survey_victim (rules, position, square, rith_strike_lines (rules), list);
}

gboolean
rith_threat_find_landing (const RithRules *rules,
                          const RithPosition *position,
                          const RithMove *move,
                          RithThreat *threat)
{
  RithDirection direction;
  RithThreatList list;

  if (rith_square_line_to (move->to, move->from, &direction) == 0 ||
      !rith_lines_have (rith_strike_lines (rules), direction) ||
      rith_position_look (position, move->to, direction).square != move->from)
    return FALSE;

  list.count = 0;
  survey_victim (rules, position, move->to, 1U << direction, &list);
  for (guint i = 0; i < list.count; i++)
    if (list.threats[i].kind != RITH_CAPTURE_SIEGE &&
        list.threats[i].struck == position->pieces[position->ids[move->to]].value)
      {
        if (threat != NULL)
          *threat = list.threats[i];
        return TRUE;
      }
  return FALSE;
}
