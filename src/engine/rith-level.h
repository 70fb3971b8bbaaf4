/* The levels of play. */

#pragma once

#include "engine/rith-engine.h"

G_BEGIN_DECLS

#define RITH_N_LEVELS 5

/* How a level, from 1, searches. Below the top one, strength does not depend on the machine. */
RithLimits rith_level_limits (guint level);

/* As many threads as it is polite to use. */
guint rith_level_threads (void);

G_END_DECLS
