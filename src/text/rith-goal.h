/* What a game is played for, made from its rules: one sentence, and an example in pieces. */

#pragma once

#include "analysis/rith-series.h"

G_BEGIN_DECLS

#define RITH_MAX_GOAL_TERMS 4

/* "Win with a harmony: three numbers in progression, made of captured pieces." */
char *rith_goal_describe (const RithRules *rules);

/* Lists the pieces of a harmony that would win for White, and returns how many there are. Where
 * only minor victories count they are a few prisoners, and where nothing wins there are none.
 * @harmony receives the harmony, or a size of 0. */
guint rith_goal_list_example (const RithRules *rules, RithTerm *terms, RithHarmony *harmony);

G_END_DECLS
