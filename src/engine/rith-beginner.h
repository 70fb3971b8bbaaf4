/* What makes a player a beginner: he overlooks things, but does not dither. */

#pragma once

#include "engine/rith-limits.h"
#include "rules/rith-line.h"

G_BEGIN_DECLS

/* What a player with some oversight in his @limits takes off the score of a legal @move at the end
 * of @line. It is 0 for a player with none. */
int rith_beginner_reluctance (const RithLine *line, const RithLimits *limits, const RithMove *move);

G_END_DECLS
