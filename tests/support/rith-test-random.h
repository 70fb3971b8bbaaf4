/* Seeded random rules, positions and moves. The same GRand state gives the same result. */

#pragma once

#include "rules/rith-line.h"

G_BEGIN_DECLS

/* Every option is drawn, with targets low enough to be reached. */
void rith_test_random_rules (GRand *rand, RithRules *rules);

/* A crowd of small, related values in a few ranks, so that most moves come near a capture. It is
 * made to fit @rules. */
void rith_test_random_position (GRand *rand, const RithRules *rules, RithPosition *position);

/* A legal move; half of the time it looks among several for one that captures. FALSE if the side
 * to move is blocked. */
gboolean rith_test_random_move (GRand *rand,
                                const RithRules *rules,
                                const RithPosition *position,
                                RithMove *move);

G_END_DECLS
