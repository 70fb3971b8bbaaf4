/* A move in sentences. */

#pragma once

#include "rules/rith-report.h"

G_BEGIN_DECLS

/* "Ada moved the circle 2 from c4 to c5.", and what came of it. Without a @player, the side goes
 * by its colour. */
char *rith_move_words (const RithReport *report, const char *player);

G_END_DECLS
