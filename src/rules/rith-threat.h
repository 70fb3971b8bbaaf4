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
} RithCaptureKind;

typedef struct
{
  RithCaptureKind kind;
  RithOperation operation; /* an ambush's or an assault's */

  /* An ambush: the agents' numbers, in the order of agents[]. An assault: the number and the
   * distance. An encounter: the number, or 0 where any value would do. */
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

/* The threats that capture once @side has made @move, which @position already shows. */
void rith_threats_after_move (const RithRules *rules,
                              const RithPosition *position,
                              RithSide side,
                              const RithMove *move,
                              RithThreatList *list);

/* The same, if only the pieces on @suspects can be its victims. */
void rith_threats_after_move_among (const RithRules *rules,
                                    const RithPosition *position,
                                    const RithMove *move,
                                    RithSet suspects,
                                    RithThreatList *list);

/* The threats that stand against the pieces on @victims, new or not. */
void rith_threats_against (const RithRules *rules,
                           const RithPosition *position,
                           RithSet victims,
                           RithThreatList *list);

G_END_DECLS
