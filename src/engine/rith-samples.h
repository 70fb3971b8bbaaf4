/* Positions to measure the search on. */

#pragma once

#include "engine/rith-engine.h"

G_BEGIN_DECLS

/* An undecided game with the armies in contact, the same for the same @number: @engine plays it,
 * weakly, from @start, and is left as new. */
RithLine *rith_sample_middle_game (RithEngine *engine,
                                   const RithRules *rules,
                                   const RithPosition *start,
                                   guint number);

G_END_DECLS
