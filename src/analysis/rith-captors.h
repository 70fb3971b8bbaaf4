/* Which numbers of an army can strike a value, wherever the pieces now stand. */

#pragma once

#include "rules/rith-threat.h"

G_BEGIN_DECLS

/* A threat that has no squares, and the pieces that could make it. */
typedef struct
{
  RithThreat threat;
  RithPieceId agents[2];
} RithCaptor;

/* An array of RithCaptor, one for each piece of arithmetic, in order of kind, operation and first
 * operand: how the pieces with the ids in @army strike @value. Captures that go by no number are
 * not among them. */
GArray *
rith_captors_list (const RithRules *rules, const RithPosition *position, RithSet army, guint value);

G_END_DECLS
