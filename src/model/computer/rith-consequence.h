/* Puts into words what a move costs. Private to the model. */

#pragma once

#include "engine/rith-engine.h"

G_BEGIN_DECLS

/* "b3-b6 lets the 9 assault the 36 (9 × 4 = 36), which completes 16 36 81." Both choices start at
 * the end of @line, and @played is cut to the moves that show it. Any thread may call it. */
char *rith_consequence_describe (const RithLine *line,
                                 const RithSearchResult *best,
                                 RithSearchResult *played,
                                 GStrv names);

G_END_DECLS
