/* The searches behind a verdict, which scripts do not see. */

#pragma once

#include "engine/rith-engine.h"
#include "model/computer/rith-move-verdict.h"

G_BEGIN_DECLS

/* Both scores are the mover's. */
RithVerdictKind rith_judge_scores (int best, int played);

/* Compares two lines from the end of @line. Any thread may call it. */
RithMoveVerdict *rith_move_verdict_new (const RithLine *line,
                                        const RithSearchResult *best,
                                        const RithSearchResult *played,
                                        GStrv names);

/* The better line. */
const RithSearchResult *rith_move_verdict_get_best (RithMoveVerdict *self);

/* The move that was played, and then its refutation as far as the consequence. */
const RithSearchResult *rith_move_verdict_get_played (RithMoveVerdict *self);

G_END_DECLS
