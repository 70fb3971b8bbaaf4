/* Threats: the ways in which agents strike a victim. */

#pragma once

#include "rules/rith-move.h"

G_BEGIN_DECLS

/* One for each number in a position, and one for each pyramid's total. */
#define RITH_MAX_THREATS 136

typedef enum
{
  RITH_CAPTURE_ENCOUNTER,
  RITH_CAPTURE_AMBUSH,
  RITH_CAPTURE_ASSAULT,
  RITH_CAPTURE_SIEGE,
  RITH_CAPTURE_POWER,
  RITH_CAPTURE_PROGRESSION,
} RithCaptureKind;

typedef struct
{
  RithCaptureKind kind;
  RithOperation operation; /* an ambush's or an assault's */

  /* An ambush or a progression: the agents' numbers, in the order of agents[]. An assault: the
   * number and the distance. An encounter: the number, or 0 where any value would do. A power: the
   * number, and the exponent that raises the smaller of it and the value struck to the larger. */
  guint16 operands[2];

  guint16 struck; /* the victim's value, or one of its faces */
  RithSquare victim;
  guint8 edges; /* a siege: a bit, 1 << direction, for each side that the edge closes */
  guint8 n_agents;
  RithSquare agents[RITH_N_DIRECTIONS];
} RithThreat;

/* One threat for each victim and value struck. A victim's threats stand together, and victims
 * are in order of square. */
typedef struct
{
  guint count;
  RithThreat threats[RITH_MAX_THREATS];
} RithThreatList;

/* The threats against the pieces on @suspects that capture after @move, which @position already
 * shows. */
void rith_threats_after_move (const RithRules *rules,
                              const RithPosition *position,
                              const RithMove *move,
                              RithSet suspects,
                              RithThreatList *list);

/* The threats that stand against the pieces on @victims, new or not. */
void rith_threats_against (const RithRules *rules,
                           const RithPosition *position,
                           RithSet victims,
                           RithThreatList *list);

/* Whether the piece on @move's first square is an agent of a threat that lets it land on the enemy
 * on the second, under landing=true. @threat, unless NULL, receives that threat. */
gboolean rith_threat_find_landing (const RithRules *rules,
                                   const RithPosition *position,
                                   const RithMove *move,
                                   RithThreat *threat);

G_END_DECLS
