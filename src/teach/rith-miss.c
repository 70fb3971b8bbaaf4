/* Each enemy in sight of the moved piece is a possible victim. Every way of failing to capture it
 * is a remark, and the one that came nearest is what the player hears. */

#include "teach/rith-miss.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "rules/rith-strike.h"
#include "teach/rith-arithmetic.h"

/* How far a remark is from a capture. A wrong calculation adds its error to its rank. */
enum
{
  NEARLY_SHUT_IN = 0,
  WRONG_AMBUSH = 1000000,
  WRONG_PLACES = 2000000,
  WRONG_ASSAULT = 3000000,
  NO_DISTANCE = 4000000,
  ALONE = 5000000,
  HARDLY_SHUT_IN = 6000000,
};

typedef struct
{
  const RithRules *rules;
  const RithPosition *position;
  RithSquare agent;
  RithSquare victim;
  char *remark;
  guint distance;
} Miss;

/* Takes @remark. */
static void
offer (Miss *miss, guint distance, char *remark)
{
  if (miss->remark != NULL && distance >= miss->distance)
    {
      g_free (remark);
      return;
    }
  g_free (miss->remark);
  miss->remark = remark;
  miss->distance = distance;
}

static const RithPiece *
piece_at (const Miss *miss, RithSquare square)
{
  return rith_position_piece_at (miss->position, square);
}

static gboolean
holds_agent (const Miss *miss, RithSquare square)
{
  const RithPiece *piece = piece_at (miss, square);

  return piece != NULL && piece->side != miss->position->turn;
}

static void
offer_calculation (Miss *miss, guint rank, RithCalculation calculation)
{
  const RithPiece *victim = piece_at (miss, miss->victim);
  int result = (int) rith_calculation_result (calculation);
  guint error = (guint) abs (result - victim->value);
  g_autofree char *contrast = rith_calculation_contrast (calculation, victim->value);

  if (rith_piece_is_pyramid (victim))
    /* Translators: %s is a sentence such as "6 × 4 = 24, not 190." */
    offer (miss, rank + error,
           g_strdup_printf (_ ("%s Nor is that a face of the pyramid."), contrast));
  else
    offer (miss, rank + error, g_steal_pointer (&contrast));
}

static void
examine_assault (Miss *miss, RithDirection direction, guint steps)
{
  const RithRules *rules = miss->rules;
  guint distance = (guint) rith_assault_distance (rules, (int) steps);
  RithFace numbers[RITH_MAX_AGENT_NUMBERS];
  guint count = rith_rules_numbers (rules, piece_at (miss, miss->agent), numbers);

  for (guint i = 0; i < count; i++)
    {
      if (!rith_assaults_along (rules, numbers[i].shape, direction))
        continue;
      if (distance == 0)
        offer (miss, NO_DISTANCE,
               g_strdup_printf (_ ("No empty square lies between the %u and the %u, so there is "
                                   "nothing to multiply by."),
                                numbers[i].value, piece_at (miss, miss->victim)->value));
      else
        offer_calculation (miss, WRONG_ASSAULT,
                           (RithCalculation){ numbers[i].value, RITH_OPERATION_PRODUCT, distance });
    }
}

static void
examine_pair (Miss *miss, RithSquare partner)
{
  guint a = piece_at (miss, miss->agent)->value;
  guint b = piece_at (miss, partner)->value;

  for (RithOperation operation = 0; operation < RITH_N_OPERATIONS; operation++)
    if (miss->rules->ambush_operations & 1U << operation)
      offer_calculation (miss, WRONG_AMBUSH,
                         (RithCalculation){ MAX (a, b), operation, MIN (a, b) });
}

/* @direction leads from the agent to the victim beside it. */
static void
examine_ambush (Miss *miss, RithDirection direction)
{
  guint agent = piece_at (miss, miss->agent)->value;
  guint victim = piece_at (miss, miss->victim)->value;

  offer (miss, ALONE,
         g_strdup_printf (_ ("The %u stands alone beside the %u, and an ambush takes two."), agent,
                          victim));
  for (RithDirection side = 0; side < RITH_N_DIRECTIONS; side++)
    {
      RithSquare partner = rith_square_step (miss->victim, side, 1);

      if (partner == miss->agent || !holds_agent (miss, partner) ||
          !rith_lines_have (miss->rules->ambush_lines, side))
        continue;
      if (side == direction || miss->rules->ambush == RITH_AMBUSH_ADJACENT)
        examine_pair (miss, partner);
      else
        offer (miss, WRONG_PLACES,
               g_strdup_printf (_ ("The %u and the %u are not on opposite sides of the %u."), agent,
                                piece_at (miss, partner)->value, victim));
    }
}

/* The square of the mover's plain piece that is a straight move from the victim in @direction. */
static RithSquare
find_reaching (const Miss *miss, RithDirection direction)
{
  RithSight sight = rith_position_look (miss->position, miss->victim, direction);

  if (holds_agent (miss, sight.square) && !rith_piece_is_pyramid (piece_at (miss, sight.square)) &&
      rith_reaches (miss->rules, piece_at (miss, sight.square)->shape, direction, sight.steps))
    return sight.square;
  return RITH_NO_SQUARE;
}

static void
examine_power (Miss *miss)
{
  guint agent = piece_at (miss, miss->agent)->value;
  guint victim = piece_at (miss, miss->victim)->value;

  offer (
      miss, WRONG_AMBUSH,
      g_strdup_printf (_ ("%u is not a power of %u."), MAX (agent, victim), MIN (agent, victim)));
}

static void
examine_progression (Miss *miss)
{
  guint agent = piece_at (miss, miss->agent)->value;
  guint victim = piece_at (miss, miss->victim)->value;

  offer (
      miss, ALONE,
      g_strdup_printf (_ ("Only the %u is a move away from the %u, and a progression takes two."),
                       agent, victim));
  for (RithDirection side = 0; side < RITH_N_DIRECTIONS; side++)
    {
      RithSquare partner = find_reaching (miss, side);

      if (partner != RITH_NO_SQUARE && partner != miss->agent)
        offer (miss, WRONG_AMBUSH,
               g_strdup_printf (_ ("%u, %u and %u are not a progression in any order."), agent,
                                piece_at (miss, partner)->value, victim));
    }
}

static void
examine_siege (Miss *miss)
{
  guint closed = 0;

  for (RithDirection side = RITH_NORTH; side <= RITH_WEST; side++)
    {
      RithSquare square = rith_square_step (miss->victim, side, 1);

      if (square == RITH_NO_SQUARE ? miss->rules->siege_edges : holds_agent (miss, square))
        closed++;
    }
  offer (miss, closed >= 3 ? NEARLY_SHUT_IN : HARDLY_SHUT_IN - closed,
         g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "You hold %u side of the %u, and a siege takes all four.",
                                       "You hold %u sides of the %u, and a siege takes all four.",
                                       closed),
                          closed, piece_at (miss, miss->victim)->value));
}

static gboolean
asks_for (guint capture, RithCaptureKind kind)
{
  return capture == RITH_ANY_CAPTURE || capture == kind;
}

static void
examine_victim (Miss *miss, guint capture, RithDirection direction, guint steps)
{
  const RithRules *rules = miss->rules;
  gboolean reaches = find_reaching (miss, rith_direction_opposite (direction)) == miss->agent;

  if (asks_for (capture, RITH_CAPTURE_ASSAULT) && rules->assault != RITH_ASSAULT_OFF)
    examine_assault (miss, direction, steps);
  if (asks_for (capture, RITH_CAPTURE_POWER) && rules->capture_by_power && reaches)
    examine_power (miss);
  if (asks_for (capture, RITH_CAPTURE_PROGRESSION) && rules->capture_by_progression && reaches)
    examine_progression (miss);
  if (steps > 1)
    return;
  if (asks_for (capture, RITH_CAPTURE_AMBUSH) && rith_lines_have (rules->ambush_lines, direction) &&
      (rules->ambush == RITH_AMBUSH_FLANK || rules->ambush == RITH_AMBUSH_ADJACENT))
    examine_ambush (miss, direction);
  if (asks_for (capture, RITH_CAPTURE_SIEGE) && rules->siege == RITH_SIEGE_ORTHOGONAL &&
      rith_lines_have (RITH_LINES_ORTHOGONAL, direction))
    examine_siege (miss);
}

static char *
explain_no_victim (const RithReport *report, guint capture)
{
  guint value = report->mover.value;
  const char *square = rith_square_name (report->move.to);

  switch (capture)
    {
    case RITH_CAPTURE_ENCOUNTER:
      return g_strdup_printf (_ ("The %u lands on %s, where no enemy stands."), value, square);
    case RITH_CAPTURE_ASSAULT:
      return g_strdup_printf (_ ("The %u on %s has no enemy in a clear line."), value, square);
    case RITH_CAPTURE_AMBUSH:
    case RITH_CAPTURE_SIEGE:
      return g_strdup_printf (_ ("The %u on %s stands beside no enemy."), value, square);
    case RITH_CAPTURE_POWER:
    case RITH_CAPTURE_PROGRESSION:
      return g_strdup_printf (_ ("The %u on %s has no enemy exactly one move away."), value,
                              square);
    default:
      return g_strdup_printf (_ ("The %u on %s captures nothing."), value, square);
    }
}

char *
rith_miss_explain (const RithTry *trial, guint capture)
{
  Miss miss = { trial->rules, &trial->after, trial->report->move.to };

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    {
      RithSight sight = rith_position_look (&trial->after, miss.agent, direction);

      miss.victim = sight.square;
      if (sight.square != RITH_NO_SQUARE && !holds_agent (&miss, sight.square))
        examine_victim (&miss, capture, direction, sight.steps);
    }
  return miss.remark != NULL ? miss.remark : explain_no_victim (trial->report, capture);
}
