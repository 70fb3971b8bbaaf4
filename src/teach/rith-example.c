#include "teach/rith-example.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-strike.h"
#include "teach/rith-stage.h"
#include "text/rith-words.h"

#define ASSAULT_DISTANCE 4

/* One way to strike a number: two operands, of which an encounter uses only the first. */
typedef struct
{
  RithCaptureKind kind;
  RithOperation operation;
  guint first, second, struck;
} Blow;

typedef enum
{
  STRIKE_PIECE,
  STRIKE_FACE,
  WALK_IN,
} Plot;

/* Several of a sort, since under some rules one would also be a capture of another kind. Each
 * sort has some that strike a face of Black's pyramid. */
static const Blow blows[] = {
  { RITH_CAPTURE_ASSAULT, RITH_OPERATION_PRODUCT, 9, ASSAULT_DISTANCE, 36 },
  { RITH_CAPTURE_ASSAULT, RITH_OPERATION_PRODUCT, 4, ASSAULT_DISTANCE, 16 },
  { RITH_CAPTURE_ASSAULT, RITH_OPERATION_QUOTIENT, 36, ASSAULT_DISTANCE, 9 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_SUM, 4, 8, 12 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_SUM, 6, 6, 12 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_SUM, 15, 15, 30 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_SUM, 4, 45, 49 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_SUM, 15, 34, 49 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_DIFFERENCE, 16, 4, 12 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_DIFFERENCE, 81, 45, 36 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_DIFFERENCE, 56, 20, 36 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_PRODUCT, 2, 8, 16 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_PRODUCT, 4, 9, 36 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_PRODUCT, 5, 5, 25 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_PRODUCT, 3, 12, 36 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_QUOTIENT, 36, 4, 9 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_QUOTIENT, 72, 2, 36 },
  { RITH_CAPTURE_AMBUSH, RITH_OPERATION_QUOTIENT, 75, 3, 25 },
  { RITH_CAPTURE_ENCOUNTER, RITH_OPERATION_SUM, 36, 0, 36 },
};

static RithExample *
example_new (RithExampleType type, const RithPosition *position, char *caption)
{
  RithExample *example = g_new0 (RithExample, 1);

  example->type = type;
  example->position = *position;
  example->caption = caption;
  return example;
}

void
rith_example_free (RithExample *example)
{
  g_clear_pointer (&example->report, rith_report_free);
  g_free (example->caption);
  g_free (example);
}

RithExample *
rith_example_of_start (const RithPosition *start)
{
  return example_new (RITH_EXAMPLE_POSITION, start, g_strdup (_ ("The starting position")));
}

static RithSet
find_targets (const RithRules *rules, const RithPosition *position)
{
  RithSet targets = RITH_SET_EMPTY;
  RithMoveList list;

  rith_moves_generate (rules, position, &list);
  for (guint i = 0; i < list.count; i++)
    rith_set_add (&targets, list.moves[i].to);
  return targets;
}

RithExample *
rith_example_of_moves (const RithRules *rules, RithShape shape)
{
  static const guint values[] = { 2, 6, 15 };
  static const char *const captions[] = { N_ ("A circle’s moves"), N_ ("A triangle’s moves"),
                                          N_ ("A square’s moves"), N_ ("A pyramid’s moves") };
  RithExample *example;
  RithPosition position;
  RithPiece piece;

  if (shape == RITH_PYRAMID)
    rith_piece_standard_pyramid (RITH_WHITE, 91, &piece);
  else
    piece = rith_piece_plain (RITH_WHITE, shape, values[shape]);

  rith_position_init (&position);
  example = example_new (RITH_EXAMPLE_MOVES, &position, g_strdup (_ (captions[shape])));
  for (guint i = 0; i < RITH_N_SQUARES; i++)
    {
      RithSet targets;

      rith_position_set (&position, 0, &piece, rith_stage_square (i));
      targets = find_targets (rules, &position);
      if (rith_set_size (targets) > rith_set_size (example->targets))
        {
          example->position = position;
          example->targets = targets;
        }
    }
  return example;
}

/* Plays a cast out, and keeps it only if the rules make of it just the one threat intended. */
static RithExample *
perform (const RithRules *rules, const RithCast *cast, const Blow *blow, Plot plot)
{
  g_autoptr (RithReport) report = NULL;
  const RithThreat *threat;
  RithExample *example;
  RithPosition before;
  RithMove move;

  if (!rith_stage (rules, cast, &before, &move))
    return NULL;

  report = rith_preview (rules, &before, &move, NULL);
  if (rith_report_get_n_captures (report) != (plot == WALK_IN ? 0 : 1) ||
      (plot == WALK_IN && rith_report_get_n_escapes (report) == 0))
    return NULL;

  threat = plot == WALK_IN ? rith_report_get_escape (report, 0)
                           : &rith_report_get_capture (report, 0)->threat;
  if (threat->kind != blow->kind || threat->struck != blow->struck ||
      threat->operation != blow->operation)
    return NULL;

  if (plot == WALK_IN)
    example = example_new (RITH_EXAMPLE_ESCAPE, &before, rith_report_describe_escape (report));
  else
    example =
        example_new (RITH_EXAMPLE_CAPTURE, &before, rith_report_describe_captures (report, ""));
  example->report = g_steal_pointer (&report);
  return example;
}

static RithDirection
toward_white (guint lines)
{
  return rith_lines_have (lines, RITH_SOUTH) ? RITH_SOUTH : RITH_SOUTH_WEST;
}

static void
cast_ambush (const RithRules *rules, RithCast *cast, RithPiece one, RithPiece other)
{
  RithLines lines =
      rules->ambush == RITH_AMBUSH_REACH ? rules->lines[one.shape] : RITH_LINES_ORTHOGONAL;
  int steps = rules->ambush == RITH_AMBUSH_REACH ? rules->steps[one.shape] : 1;
  RithDirection first = toward_white (lines);
  RithDirection second = first == RITH_SOUTH ? RITH_EAST : RITH_NORTH_WEST;

  /* Shows the widest freedom that the rules give. */
  if (rules->ambush != RITH_AMBUSH_REACH && rules->ambush_lines == RITH_LINES_BOTH)
    first = RITH_SOUTH_WEST;
  if (rules->ambush == RITH_AMBUSH_FLANK)
    second = rith_direction_opposite (first);
  rith_cast_add (cast, one, first, steps);
  rith_cast_add (cast, other, second, steps);
}

static void
cast_agents (
    const RithRules *rules, RithCast *cast, const Blow *blow, RithSide side, RithShape shape)
{
  RithPiece agent = rith_piece_plain (side, shape, blow->first);
  RithDirection direction = toward_white (rules->lines[shape]);

  if (blow->kind == RITH_CAPTURE_AMBUSH)
    cast_ambush (rules, cast, agent, rith_piece_plain (side, shape, blow->second));
  else if (blow->kind == RITH_CAPTURE_ASSAULT)
    rith_cast_add (cast, agent, direction, rith_assault_steps (rules, (int) blow->second));
  else
    rith_cast_add (cast, agent, direction,
                   rules->encounter == RITH_ENCOUNTER_REACH ? rules->steps[shape] : 0);
}

static RithExample *
try_blow (const RithRules *rules, const Blow *blow, Plot plot, RithShape shape)
{
  RithPiece victim = rith_piece_plain (plot == WALK_IN ? RITH_WHITE : RITH_BLACK,
                                       plot == WALK_IN ? shape : RITH_TRIANGLE, blow->struck);
  RithCast cast = { 0 };

  if (plot == WALK_IN)
    {
      rith_cast_add (&cast, victim, RITH_NORTH, 0);
      cast_agents (rules, &cast, blow, RITH_BLACK, shape);
      return perform (rules, &cast, blow, plot);
    }

  cast_agents (rules, &cast, blow, RITH_WHITE, shape);
  if (plot == STRIKE_FACE)
    {
      if (rules->pyramid == RITH_PYRAMID_SOLID)
        rith_cast_add (&cast, victim, RITH_NORTH_EAST, 2);
      rith_piece_standard_pyramid (RITH_BLACK, 190, &victim);
    }
  rith_cast_add (&cast, victim, RITH_NORTH, 0);
  return perform (rules, &cast, blow, plot);
}

static RithExample *
try_shapes (const RithRules *rules, const Blow *blow, Plot plot)
{
  RithExample *example = NULL;

  for (RithShape shape = 0; example == NULL && shape < RITH_N_PLAIN_SHAPES; shape++)
    example = try_blow (rules, blow, plot, shape);
  return example;
}

static RithExample *
try_sort (const RithRules *rules, RithCaptureKind kind, RithOperation operation)
{
  RithExample *example = NULL;

  for (guint i = 0; example == NULL && i < G_N_ELEMENTS (blows); i++)
    if (blows[i].kind == kind && blows[i].operation == operation)
      example = try_shapes (rules, &blows[i], STRIKE_PIECE);
  return example;
}

static RithExample *
try_all (const RithRules *rules, Plot plot)
{
  RithExample *example = NULL;

  for (guint i = 0; example == NULL && i < G_N_ELEMENTS (blows); i++)
    if (blows[i].kind != RITH_CAPTURE_ENCOUNTER || rules->encounter == RITH_ENCOUNTER_REACH)
      example = try_shapes (rules, &blows[i], plot);
  return example;
}

RithExample *
rith_example_of_encounter (const RithRules *rules)
{
  static const Blow unequal = { RITH_CAPTURE_ENCOUNTER, RITH_OPERATION_SUM, 6, 0, 90 };

  if (rules->encounter == RITH_ENCOUNTER_ANY)
    return try_blow (rules, &unequal, STRIKE_PIECE, RITH_TRIANGLE);
  return try_sort (rules, RITH_CAPTURE_ENCOUNTER, RITH_OPERATION_SUM);
}

RithExample *
rith_example_of_ambush (const RithRules *rules, RithOperation operation)
{
  return try_sort (rules, RITH_CAPTURE_AMBUSH, operation);
}

RithExample *
rith_example_of_assault (const RithRules *rules, RithOperation operation)
{
  return try_sort (rules, RITH_CAPTURE_ASSAULT, operation);
}

RithExample *
rith_example_of_face (const RithRules *rules)
{
  return try_all (rules, STRIKE_FACE);
}

RithExample *
rith_example_of_escape (const RithRules *rules)
{
  return try_all (rules, WALK_IN);
}

RithExample *
rith_example_of_siege (const RithRules *rules, RithLines lines, gboolean at_edge)
{
  /* No arithmetic on these makes 361. */
  static const guint values[] = { 2, 4, 6, 8, 16, 36, 64, 4 };
  static const Blow siege = { RITH_CAPTURE_SIEGE, .struck = 361 };
  gboolean blockade = rules->siege == RITH_SIEGE_BLOCKADE || rules->siege == RITH_SIEGE_IMMOBILE;
  guint ring = blockade ? rules->lines[RITH_SQUARE] : lines;
  RithExample *example = NULL;

  for (RithShape shape = 0; example == NULL && shape < RITH_N_PLAIN_SHAPES; shape++)
    {
      RithCast cast = { .at_edge = at_edge };

      for (RithDirection side = 0; side < RITH_N_DIRECTIONS; side++)
        if (rith_lines_have (ring, side))
          rith_cast_add (&cast, rith_piece_plain (RITH_WHITE, shape, values[cast.count]), side,
                         blockade ? MIN (rules->steps[RITH_SQUARE], 2) : 1);
      rith_cast_add (&cast, rith_piece_plain (RITH_BLACK, RITH_SQUARE, siege.struck), RITH_NORTH,
                     0);
      example = perform (rules, &cast, &siege, STRIKE_PIECE);
    }
  return example;
}

/* A term of a harmony, with the shape that it has in the standard armies. */
static void
place_term (const RithRules *rules, RithPosition *position, guint value, guint index)
{
  RithPiece piece = rith_piece_plain (RITH_WHITE, value == 12 ? RITH_TRIANGLE : RITH_CIRCLE, value);
  gboolean captured = value % 2 == 1 || value == 12 || value == 16;
  RithSquare square = rith_square_at (RITH_N_FILES / 2, RITH_N_RANKS / 2 + (int) index);

  if (rules->harmony == RITH_POOL_BOARD)
    piece.prisoner = captured && rules->prisoners != RITH_PRISONERS_REMOVED;
  else if (captured || rules->harmony == RITH_POOL_PRISONERS)
    {
      piece.prisoner = TRUE;
      square = RITH_NO_SQUARE;
    }
  rith_position_add (position, &piece, square, NULL);
}

RithExample *
rith_example_of_harmony (const RithRules *rules, const guint *values, guint size)
{
  RithRules only = *rules;
  RithExample *example;
  RithPosition position;
  RithOutcome outcome;
  RithHarmony harmony;

  rith_harmony_init (&harmony, values, size, rules->four_term_proportion);
  only.victories = 1U << rith_harmony_grade (&harmony);
  rith_position_init (&position);
  for (guint i = 0; i < size; i++)
    place_term (rules, &position, values[i], i);
  if (rith_victory_find (&only, &position, RITH_WHITE, &outcome) == RITH_REASON_NONE)
    return NULL;

  example = example_new (RITH_EXAMPLE_HARMONY, &position, rith_outcome_explain (&outcome, rules));
  example->outcome = outcome;
  return example;
}
