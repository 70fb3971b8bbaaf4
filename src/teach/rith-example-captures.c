/* The examples that show a capture, or why there is none. */

#include <glib/gi18n-lib.h>

#include "rules/rith-ransom.h"
#include "rules/rith-strike.h"
#include "teach/rith-example.h"
#include "teach/rith-stage.h"
#include "text/rith-words.h"

#define ASSAULT_DISTANCE 4

/* One way to strike a number: two operands, of which an encounter and a power use only the first.
 */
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
  OFFER_CHOICE, /* a face is struck, and two pieces could pay for it */
  WALK_IN,
  FLY_IN,
  LAND,
} Plot;

typedef struct
{
  const RithRules *rules;
  RithSize size;
  Plot plot;
} Scene;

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
  { RITH_CAPTURE_POWER, .first = 3, .struck = 81 },
  { RITH_CAPTURE_POWER, .first = 2, .struck = 64 },
  { RITH_CAPTURE_POWER, .first = 5, .struck = 25 },
  { RITH_CAPTURE_POWER, .first = 7, .struck = 49 },
  { RITH_CAPTURE_PROGRESSION, .first = 4, .second = 6, .struck = 12 },
  { RITH_CAPTURE_PROGRESSION, .first = 20, .second = 45, .struck = 30 },
  { RITH_CAPTURE_PROGRESSION, .first = 42, .second = 56, .struck = 49 },
};

/* Turns the move that makes a threat into the landing that it allows on a later turn. */
static gboolean
prepare_landing (const RithRules *rules, const RithCast *cast, RithPosition *before, RithMove *move)
{
  const RithRole *mover = &cast->roles[0];

  rith_position_move (before, before->ids[move->from], move->to, 0);
  *move =
      (RithMove){ move->to, rith_square_step (move->to, rith_direction_opposite (mover->direction),
                                              mover->steps) };
  return rith_threat_find_landing (rules, before, move, NULL);
}

/* NULL unless the move did what the plot asks for, and no more. */
static const RithThreat *
find_only_threat (const RithReport *report, Plot plot)
{
  guint n_captures = rith_report_get_n_captures (report);

  if (plot == WALK_IN)
    return n_captures == 0 && rith_report_get_n_escapes (report) > 0
               ? rith_report_get_escape (report, 0)
               : NULL;
  if (plot == OFFER_CHOICE)
    return n_captures == 0 && rith_report_get_n_demands (report) == 1
               ? rith_report_get_demand (report, 0)
               : NULL;
  return n_captures == 1 ? &rith_report_get_capture (report, 0)->threat : NULL;
}

/* Plays a cast out, and keeps it only if the rules make of it just the one threat intended. */
static RithExample *
perform (const Scene *scene, const RithCast *cast, const Blow *blow)
{
  const RithRules *rules = scene->rules;
  g_autoptr (RithReport) report = NULL;
  const RithThreat *threat;
  RithExample *example;
  RithPosition before;
  RithPosition after;
  RithMove move;

  if (!rith_stage (rules, scene->size, cast, &before, &move) ||
      (scene->plot == LAND && !prepare_landing (rules, cast, &before, &move)))
    return NULL;

  report = rith_preview (rules, &before, &move, &after);
  threat = find_only_threat (report, scene->plot);
  if (threat == NULL || threat->kind != blow->kind || threat->struck != blow->struck ||
      threat->operation != blow->operation)
    return NULL;

  example =
      rith_example_new (RITH_EXAMPLE_THREAT, &before,
                        scene->plot == WALK_IN        ? rith_report_describe_escape (report)
                        : scene->plot == OFFER_CHOICE ? rith_ransom_describe (rules, &after)
                                                      : rith_report_describe_captures (report, ""));
  example->threat = *threat;
  example->targets = rith_ransom_choices (rules, &after);
  example->report = g_steal_pointer (&report);
  return example;
}

static RithDirection
toward_white (guint lines)
{
  return rith_lines_have (lines, RITH_SOUTH) ? RITH_SOUTH : RITH_SOUTH_WEST;
}

static void
cast_pair (
    const RithRules *rules, RithCast *cast, RithPiece one, RithPiece other, gboolean by_reach)
{
  RithLines lines = by_reach ? rules->lines[one.shape] : RITH_LINES_ORTHOGONAL;
  int steps = by_reach ? rules->steps[one.shape] : 1;
  RithDirection first = toward_white (lines);
  RithDirection second = first == RITH_SOUTH ? RITH_EAST : RITH_NORTH_WEST;

  /* Shows the widest freedom that the rules give. */
  if (!by_reach && rules->ambush_lines == RITH_LINES_BOTH)
    first = RITH_SOUTH_WEST;
  if (!by_reach && rules->ambush == RITH_AMBUSH_FLANK)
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
  gboolean lands = blow->kind == RITH_CAPTURE_ENCOUNTER && rules->encounter != RITH_ENCOUNTER_REACH;

  if (blow->kind == RITH_CAPTURE_AMBUSH || blow->kind == RITH_CAPTURE_PROGRESSION)
    cast_pair (rules, cast, agent, rith_piece_plain (side, shape, blow->second),
               blow->kind == RITH_CAPTURE_PROGRESSION || rules->ambush == RITH_AMBUSH_REACH);
  else if (blow->kind == RITH_CAPTURE_ASSAULT)
    rith_cast_add (cast, agent, direction, rith_assault_steps (rules, (int) blow->second));
  else
    rith_cast_add (cast, agent, direction, lands ? 0 : rules->steps[shape]);
}

static RithExample *
try_blow (const Scene *scene, const Blow *blow, RithShape shape)
{
  RithPiece victim = rith_piece_plain (RITH_BLACK, RITH_TRIANGLE, blow->struck);
  RithCast cast = { .flies = scene->plot == FLY_IN };

  if (scene->plot == WALK_IN)
    {
      rith_cast_add (&cast, rith_piece_plain (RITH_WHITE, shape, blow->struck), RITH_NORTH, 0);
      cast_agents (scene->rules, &cast, blow, RITH_BLACK, shape);
      return perform (scene, &cast, blow);
    }

  cast_agents (scene->rules, &cast, blow, RITH_WHITE, shape);
  if (scene->plot == OFFER_CHOICE)
    {
      rith_cast_add (&cast, rith_piece_plain (RITH_BLACK, RITH_CIRCLE, 7), RITH_SOUTH_EAST, 1);
      rith_cast_add (&cast, rith_piece_plain (RITH_BLACK, RITH_TRIANGLE, 12), RITH_WEST, 1);
    }
  else if (scene->plot == STRIKE_FACE && scene->rules->pyramid == RITH_PYRAMID_SOLID)
    rith_cast_add (&cast, victim, RITH_NORTH_EAST, 2);
  if (scene->plot == STRIKE_FACE || scene->plot == OFFER_CHOICE)
    rith_piece_standard_pyramid (RITH_BLACK, 190, &victim);
  rith_cast_add (&cast, victim, RITH_NORTH, 0);
  return perform (scene, &cast, blow);
}

static Blow
assault_from (Blow blow, guint distance)
{
  blow.second = distance;
  if (blow.operation == RITH_OPERATION_PRODUCT)
    blow.struck = blow.first * distance;
  else
    blow.first = blow.struck * distance;
  return blow;
}

/* Whether the rules have that kind of threat. */
static gboolean
is_threat (const RithRules *rules, const Blow *blow)
{
  return blow->kind != RITH_CAPTURE_ENCOUNTER || rules->encounter == RITH_ENCOUNTER_REACH;
}

static RithExample *
try_shapes (const Scene *scene, Blow blow)
{
  RithExample *example = NULL;

  for (RithShape shape = 0; example == NULL && shape < RITH_N_PLAIN_SHAPES; shape++)
    example = try_blow (scene, &blow, shape);
  return example;
}

/* An assault is tried from the usual distance, and then from the least, which takes less room. */
static RithExample *
try_distances (const Scene *scene, Blow blow)
{
  RithExample *example = try_shapes (scene, blow);

  if (example != NULL || blow.kind != RITH_CAPTURE_ASSAULT)
    return example;
  return try_shapes (scene,
                     assault_from (blow, (guint) MAX (scene->rules->assault_min_distance, 2)));
}

RithExample *
rith_example_of_capture (const RithRules *rules,
                         RithSize size,
                         RithCaptureKind kind,
                         RithOperation operation)
{
  Scene scene = { rules, size, STRIKE_PIECE };
  RithExample *example = NULL;

  for (guint i = 0; example == NULL && i < G_N_ELEMENTS (blows); i++)
    if (blows[i].kind == kind && blows[i].operation == operation)
      example = try_distances (&scene, blows[i]);
  return example;
}

static RithExample *
try_all (const RithRules *rules, RithSize size, Plot plot)
{
  Scene scene = { rules, size, plot };
  RithExample *example = NULL;

  for (guint i = 0; example == NULL && i < G_N_ELEMENTS (blows); i++)
    if (is_threat (rules, &blows[i]))
      example = try_distances (&scene, blows[i]);
  return example;
}

RithExample *
rith_example_of_encounter (const RithRules *rules, RithSize size)
{
  static const Blow unequal = { RITH_CAPTURE_ENCOUNTER, RITH_OPERATION_SUM, 6, 0, 90 };
  Scene scene = { rules, size, STRIKE_PIECE };

  if (rules->encounter == RITH_ENCOUNTER_ANY)
    return try_blow (&scene, &unequal, RITH_TRIANGLE);
  return rith_example_of_capture (rules, size, RITH_CAPTURE_ENCOUNTER, RITH_OPERATION_SUM);
}

RithExample *
rith_example_of_face (const RithRules *rules, RithSize size)
{
  return try_all (rules, size, STRIKE_FACE);
}

RithExample *
rith_example_of_choice (const RithRules *rules, RithSize size)
{
  return try_all (rules, size, OFFER_CHOICE);
}

RithExample *
rith_example_of_escape (const RithRules *rules, RithSize size)
{
  return try_all (rules, size, WALK_IN);
}

RithExample *
rith_example_of_landing (const RithRules *rules, RithSize size)
{
  return try_all (rules, size, LAND);
}

/* Takes a capture under laxer rules, and keeps it if under @rules the move captures nothing. Its
 * caption is then the threat, and @reason. */
static RithExample *
spare (const RithRules *rules, RithExample *capture, const char *reason)
{
  g_autoptr (RithExample) example = capture;
  g_autofree char *threat = NULL;
  RithMove move;

  if (example == NULL)
    return NULL;

  move = example->report->move;
  rith_report_free (example->report);
  example->report = rith_preview (rules, &example->position, &move, NULL);
  if (rith_report_get_n_captures (example->report) > 0)
    return NULL;

  threat = rith_threat_describe (&example->threat);
  example->type = RITH_EXAMPLE_NO_CAPTURE;
  g_free (example->caption);
  example->caption = g_strjoin ("\n", threat, reason, NULL);
  return g_steal_pointer (&example);
}

RithExample *
rith_example_of_quiet_flight (const RithRules *rules, RithSize size)
{
  RithRules lax = *rules;

  lax.quiet_flights = FALSE;
  return spare (rules, try_all (&lax, size, FLY_IN), _ ("After a flight: no capture"));
}

RithExample *
rith_example_of_short_assault (const RithRules *rules, RithSize size)
{
  RithRules lax = *rules;
  Scene scene = { &lax, size, STRIKE_PIECE };

  lax.assault_min_distance = 1;
  return spare (
      rules, try_shapes (&scene, assault_from (blows[0], (guint) rules->assault_min_distance - 1)),
      _ ("Too near: no capture"));
}

RithExample *
rith_example_of_siege (const RithRules *rules, RithSize size, RithLines lines, gboolean at_edge)
{
  /* No arithmetic on these makes 361. */
  static const guint values[] = { 2, 4, 6, 8, 16, 36, 64, 4 };
  static const Blow siege = { RITH_CAPTURE_SIEGE, .struck = 361 };
  gboolean immobile = rules->siege == RITH_SIEGE_IMMOBILE;
  gboolean blockade = immobile || rules->siege == RITH_SIEGE_BLOCKADE;
  guint ring = blockade ? rules->lines[RITH_SQUARE] : lines;
  Scene scene = { rules, size, STRIKE_PIECE };
  RithExample *example = NULL;

  for (RithShape shape = 0; example == NULL && shape < RITH_N_PLAIN_SHAPES; shape++)
    {
      RithCast cast = { .at_edge = at_edge };

      for (RithDirection side = 0; side < RITH_N_DIRECTIONS; side++)
        if (rith_lines_have (ring, side))
          {
            gboolean is_friend = immobile && cast.count == 1;

            rith_cast_add (&cast,
                           is_friend ? rith_piece_plain (RITH_BLACK, shape, 121)
                                     : rith_piece_plain (RITH_WHITE, shape, values[cast.count]),
                           side,
                           blockade ? MIN (rules->steps[RITH_SQUARE], size.files > 4 ? 2 : 1) : 1);
          }
      rith_cast_add (&cast, rith_piece_plain (RITH_BLACK, RITH_SQUARE, siege.struck), RITH_NORTH,
                     0);
      example = perform (&scene, &cast, &siege);
    }
  return example;
}
