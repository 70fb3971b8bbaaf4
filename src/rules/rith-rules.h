/* The options of the game. docs/user/rules.md says what each means; rith-options.h describes them.
 */

#pragma once

#include "rules/rith-position.h"

G_BEGIN_DECLS

/* Each value is a mask of directions: a bit, 1 << direction, for each. */
typedef enum
{
  RITH_LINES_ORTHOGONAL = 0x0f,
  RITH_LINES_DIAGONAL = 0xf0,
  RITH_LINES_BOTH = 0xff,
} RithLines;

typedef enum
{
  RITH_PYRAMID_VALUES_FACE,
  RITH_PYRAMID_VALUES_LAYERS,
} RithPyramidValues;

typedef enum
{
  RITH_ENCOUNTER_ANY,
  RITH_ENCOUNTER_EQUAL,
  RITH_ENCOUNTER_REACH,
  RITH_ENCOUNTER_OFF,
} RithEncounter;

typedef enum
{
  RITH_AMBUSH_FLANK,
  RITH_AMBUSH_ADJACENT,
  RITH_AMBUSH_REACH,
  RITH_AMBUSH_OFF,
} RithAmbush;

typedef enum
{
  RITH_OPERATION_SUM,
  RITH_OPERATION_DIFFERENCE,
  RITH_OPERATION_PRODUCT,
  RITH_OPERATION_QUOTIENT,
} RithOperation;

typedef enum
{
  RITH_ASSAULT_BETWEEN,
  RITH_ASSAULT_INCLUSIVE,
  RITH_ASSAULT_OFF,
} RithAssault;

typedef enum
{
  RITH_ASSAULT_LINES_OWN,
  RITH_ASSAULT_LINES_BOTH,
} RithAssaultLines;

typedef enum
{
  RITH_SIEGE_ORTHOGONAL,
  RITH_SIEGE_EITHER,
  RITH_SIEGE_BLOCKADE,
  RITH_SIEGE_OFF,
  RITH_SIEGE_IMMOBILE,
} RithSiege;

typedef enum
{
  RITH_TIMING_NEW,
  RITH_TIMING_STANDING,
} RithTiming;

typedef enum
{
  RITH_PYRAMID_SOLID,
  RITH_PYRAMID_STACK,
} RithPyramidBuild;

typedef enum
{
  RITH_RANSOM_FIXED,
  RITH_RANSOM_OWNER,
} RithRansom;

typedef enum
{
  RITH_PRISONERS_REMOVED,
  RITH_PRISONERS_RESERVE,
  RITH_PRISONERS_TURNED,
} RithPrisoners;

typedef enum
{
  RITH_POOL_ADVANCED,
  RITH_POOL_ARMY,
  RITH_POOL_PRISONERS,
  RITH_POOL_BOARD,
} RithPool;

typedef enum
{
  RITH_RIGHT_ANGLES_ANY,
  RITH_RIGHT_ANGLES_ORTHOGONAL,
  RITH_RIGHT_ANGLES_NONE,
} RithRightAngles;

/* Why a game ended. The victories come first, in the order in which they are named. */
typedef enum
{
  RITH_REASON_NONE,
  RITH_REASON_GRAND,
  RITH_REASON_MAJOR,
  RITH_REASON_MAGNA,
  RITH_REASON_LITEQUE,
  RITH_REASON_HONORE,
  RITH_REASON_LITE,
  RITH_REASON_BONIS,
  RITH_REASON_CORPORE,
  RITH_REASON_BLOCKED,
  RITH_REASON_REPETITION,
  RITH_REASON_QUIET,
  RITH_REASON_RESIGNATION,
  RITH_REASON_AGREEMENT,
  RITH_REASON_TIME,
} RithReason;

/* Every field is as wide as an int, so that one table can read and write them all. */
typedef struct
{
  int steps[RITH_N_PLAIN_SHAPES];
  RithLines lines[RITH_N_PLAIN_SHAPES];
  gboolean flights;
  gboolean quiet_flights;
  RithPyramidValues pyramid_values;

  RithEncounter encounter;
  RithAmbush ambush;
  RithLines ambush_lines;
  guint ambush_operations; /* a bit, 1 << operation, for each */
  RithAssault assault;
  RithAssaultLines assault_lines;
  gboolean assault_division;
  int assault_min_distance;
  gboolean capture_by_power;
  gboolean capture_by_progression;
  RithSiege siege;
  gboolean siege_edges;
  RithTiming timing;
  gboolean landing;
  RithPyramidBuild pyramid;
  RithRansom ransom;
  RithPrisoners prisoners;

  guint victories; /* a bit, 1 << reason, for each */
  guint target_pieces;
  guint target_value[RITH_N_SIDES];
  guint target_digits;
  RithPool harmony;
  RithRightAngles right_angles;
  gboolean harmony_needs_prisoner;
  gboolean pyramid_first;
  gboolean four_term_proportion;
  guint quiet_limit;
} RithRules;

/* The most numbers that an agent can have: its total with each shape, and each face. */
#define RITH_MAX_AGENT_NUMBERS 9

gboolean rith_rules_equal (const RithRules *a, const RithRules *b);

/* Makes a layout fit the rules: its prisoners' marks, and its faces in use. A layout owes
 * no ransom. */
void rith_rules_prepare (const RithRules *rules, RithPosition *position);

/* A piece as players see it. A prisoner that is out of the game keeps the colour that it had; one
 * that can play again takes its holder's, with a mark. */
RithPiece rith_rules_piece_as_shown (const RithRules *rules, const RithPiece *piece);

/* "magna", "blocked" and so on, as files spell it. */
const char *rith_reason_key (RithReason reason);

/* The introspection scanner cannot parse these. */
#ifndef __GI_SCANNER__

static inline gboolean
rith_reason_is_harmony (RithReason reason)
{
  return reason >= RITH_REASON_GRAND && reason <= RITH_REASON_MAGNA;
}

static inline gboolean
rith_reason_is_minor (RithReason reason)
{
  return reason >= RITH_REASON_LITEQUE && reason <= RITH_REASON_CORPORE;
}

static inline gboolean
rith_reason_is_victory (RithReason reason)
{
  return rith_reason_is_harmony (reason) || rith_reason_is_minor (reason);
}

static inline gboolean
rith_rules_lists (const RithRules *rules, RithReason victory)
{
  return (rules->victories & 1U << victory) != 0;
}

static inline gboolean
rith_rules_lists_harmony (const RithRules *rules)
{
  return rith_rules_lists (rules, RITH_REASON_MAGNA) ||
         rith_rules_lists (rules, RITH_REASON_MAJOR) || rith_rules_lists (rules, RITH_REASON_GRAND);
}

/* Whether anything strikes with a number, and so can strike a face. */
static inline gboolean
rith_rules_strike_by_number (const RithRules *rules)
{
  return rules->ambush != RITH_AMBUSH_OFF || rules->assault != RITH_ASSAULT_OFF ||
         rules->encounter == RITH_ENCOUNTER_REACH || rules->capture_by_power ||
         rules->capture_by_progression;
}

static inline gboolean
rith_lines_have (guint lines, RithDirection direction)
{
  return (lines & 1U << direction) != 0;
}

/* Lists the numbers that a piece acts with, and returns how many there are. */
static inline guint
rith_rules_numbers (const RithRules *rules, const RithPiece *piece, RithFace *numbers)
{
  guint count = 0;

  for (guint shapes = rith_piece_shapes (piece); shapes != 0; shapes &= shapes - 1)
    numbers[count++] = (RithFace){ piece->value, (guint8) __builtin_ctz (shapes) };
  for (guint i = 0; i < piece->n_faces; i++)
    if (rules->pyramid_values == RITH_PYRAMID_VALUES_LAYERS ||
        piece->faces[i].value == piece->in_use)
      numbers[count++] = piece->faces[i];
  return count;
}

#endif

G_END_DECLS
