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
} Inquest;

/* Takes @remark. */
static void
offer (Inquest *inquest, guint distance, char *remark)
{
  if (inquest->remark != NULL && distance >= inquest->distance)
    {
      g_free (remark);
      return;
    }
  g_free (inquest->remark);
  inquest->remark = remark;
  inquest->distance = distance;
}

static const RithPiece *
piece_at (const Inquest *inquest, RithSquare square)
{
  return rith_position_piece_at (inquest->position, square);
}

static gboolean
holds_agent (const Inquest *inquest, RithSquare square)
{
  const RithPiece *piece = piece_at (inquest, square);

  return piece != NULL && piece->side != inquest->position->turn;
}

static void
offer_calculation (Inquest *inquest, guint rank, RithCalculation calculation)
{
  const RithPiece *victim = piece_at (inquest, inquest->victim);
  int result = (int) rith_calculation_result (calculation);
  guint error = (guint) abs (result - victim->value);
  g_autofree char *contrast = rith_calculation_contrast (calculation, victim->value);

  if (rith_piece_is_pyramid (victim))
    /* Translators: %s is a sentence such as "6 × 4 = 24, not 190." */
    offer (inquest, rank + error,
           g_strdup_printf (_ ("%s Nor is that a face of the pyramid."), contrast));
  else
    offer (inquest, rank + error, g_steal_pointer (&contrast));
}

static void
examine_assault (Inquest *inquest, RithDirection direction, guint steps)
{
  const RithRules *rules = inquest->rules;
  guint distance = (guint) rith_assault_distance (rules, (int) steps);
  RithFace numbers[RITH_MAX_AGENT_NUMBERS];
  guint count = rith_rules_numbers (rules, piece_at (inquest, inquest->agent), numbers);

  for (guint i = 0; i < count; i++)
    {
      if (!rith_assaults_along (rules, numbers[i].shape, direction))
        continue;
      if (distance == 0)
        offer (inquest, NO_DISTANCE,
               g_strdup_printf (_ ("No empty square lies between the %u and the %u, so there is "
                                   "nothing to multiply by."),
                                numbers[i].value, piece_at (inquest, inquest->victim)->value));
      else
        offer_calculation (inquest, WRONG_ASSAULT,
                           (RithCalculation){ numbers[i].value, RITH_OPERATION_PRODUCT, distance });
    }
}

static void
examine_pair (Inquest *inquest, RithSquare partner)
{
  guint a = piece_at (inquest, inquest->agent)->value;
  guint b = piece_at (inquest, partner)->value;

  for (RithOperation operation = 0; operation < RITH_N_OPERATIONS; operation++)
    if (inquest->rules->ambush_operations & 1U << operation)
      offer_calculation (inquest, WRONG_AMBUSH,
                         (RithCalculation){ MAX (a, b), operation, MIN (a, b) });
}

/* @direction leads from the agent to the victim beside it. */
static void
examine_ambush (Inquest *inquest, RithDirection direction)
{
  guint agent = piece_at (inquest, inquest->agent)->value;
  guint victim = piece_at (inquest, inquest->victim)->value;

  offer (inquest, ALONE,
         g_strdup_printf (_ ("The %u stands alone beside the %u, and an ambush takes two."), agent,
                          victim));
  for (RithDirection side = 0; side < RITH_N_DIRECTIONS; side++)
    {
      RithSquare partner = rith_square_step (inquest->victim, side, 1);

      if (partner == inquest->agent || !holds_agent (inquest, partner) ||
          !rith_lines_have (inquest->rules->ambush_lines, side))
        continue;
      if (side == direction || inquest->rules->ambush == RITH_AMBUSH_ADJACENT)
        examine_pair (inquest, partner);
      else
        offer (inquest, WRONG_PLACES,
               g_strdup_printf (_ ("The %u and the %u are not on opposite sides of the %u."), agent,
                                piece_at (inquest, partner)->value, victim));
    }
}

static void
examine_siege (Inquest *inquest)
{
  guint closed = 0;

  for (RithDirection side = RITH_NORTH; side <= RITH_WEST; side++)
    {
      RithSquare square = rith_square_step (inquest->victim, side, 1);

      if (square == RITH_NO_SQUARE ? inquest->rules->siege_edges : holds_agent (inquest, square))
        closed++;
    }
  offer (inquest, closed >= 3 ? NEARLY_SHUT_IN : HARDLY_SHUT_IN - closed,
         g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "You hold %u side of the %u, and a siege takes all four.",
                                       "You hold %u sides of the %u, and a siege takes all four.",
                                       closed),
                          closed, piece_at (inquest, inquest->victim)->value));
}

static gboolean
asks_for (guint capture, RithCaptureKind kind)
{
  return capture == RITH_ANY_CAPTURE || capture == kind;
}

static void
examine_victim (Inquest *inquest, guint capture, RithDirection direction, guint steps)
{
  const RithRules *rules = inquest->rules;

  if (asks_for (capture, RITH_CAPTURE_ASSAULT) && rules->assault != RITH_ASSAULT_OFF)
    examine_assault (inquest, direction, steps);
  if (steps > 1)
    return;
  if (asks_for (capture, RITH_CAPTURE_AMBUSH) && rith_lines_have (rules->ambush_lines, direction) &&
      (rules->ambush == RITH_AMBUSH_FLANK || rules->ambush == RITH_AMBUSH_ADJACENT))
    examine_ambush (inquest, direction);
  if (asks_for (capture, RITH_CAPTURE_SIEGE) && rules->siege == RITH_SIEGE_ORTHOGONAL &&
      rith_lines_have (RITH_LINES_ORTHOGONAL, direction))
    examine_siege (inquest);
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
    default:
      return g_strdup_printf (_ ("The %u on %s captures nothing."), value, square);
    }
}

char *
rith_miss_explain (const RithTry *trial, guint capture)
{
  Inquest inquest = { trial->rules, &trial->after, trial->report->move.to };

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
    {
      RithSight sight = rith_position_look (&trial->after, inquest.agent, direction);

      inquest.victim = sight.square;
      if (sight.square != RITH_NO_SQUARE && !holds_agent (&inquest, sight.square))
        examine_victim (&inquest, capture, direction, sight.steps);
    }
  return inquest.remark != NULL ? inquest.remark : explain_no_victim (trial->report, capture);
}
