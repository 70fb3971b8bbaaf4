/* Whether a side holds a listed victory, and with which pieces. */

#pragma once

#include "rules/rith-figure.h"
#include "rules/rith-harmony.h"
#include "rules/rith-minor.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_RESULT_ONGOING,
  RITH_RESULT_WHITE,
  RITH_RESULT_BLACK,
  RITH_RESULT_DRAW,
} RithResult;

typedef struct
{
  RithResult result;
  RithReason reason;
  RithTally tally;      /* the pieces of a victory */
  RithHarmony harmony;  /* a major victory's */
  RithPieceId terms[4]; /* its pieces, in order of value */
} RithOutcome;

/* The first listed victory that @side holds, or RITH_REASON_NONE. If there is one and @outcome is
 * not NULL, fills that in. */
RithReason rith_victory_find (const RithRules *rules,
                              const RithPosition *position,
                              RithSide side,
                              RithOutcome *outcome);

/* What the side that has just moved has won by: a listed victory, or else blocking the enemy.
 * Nothing wins while a ransom is owed; once it is paid, the captor counts as having just moved. As
 * rith_victory_find() otherwise. */
RithReason
rith_mover_victory (const RithRules *rules, const RithPosition *position, RithOutcome *outcome);

/* RITH_REASON_BLOCKED if the side to move has no move, and then fills in @outcome unless NULL. */
RithReason
rith_blocking_victory (const RithRules *rules, const RithPosition *position, RithOutcome *outcome);

/* Whether @side has the pieces for a listed harmony that wins if they stand in a figure. If not,
 * rith_victory_find() depends only on the position's material and advanced pieces. */
gboolean
rith_victory_hangs_on_figure (const RithRules *rules, const RithPosition *position, RithSide side);

/* The ids of @side's pieces that count in a harmony. */
RithSet rith_victory_pool (const RithRules *rules, const RithPosition *position, RithSide side);

/* Whether pyramid-first keeps @side's harmonies from winning. */
gboolean
rith_victory_awaits_pyramid (const RithRules *rules, const RithPosition *position, RithSide side);

/* Picks a piece from @pool for each value of @harmony, with a prisoner among them and in a figure
 * where the rules ask for that. Returns FALSE if it cannot be done. */
gboolean rith_victory_pick_terms (const RithRules *rules,
                                  const RithPosition *position,
                                  RithSet pool,
                                  const RithHarmony *harmony,
                                  RithPieceId *terms);

/* "ongoing", "white", "black" or "draw". */
const char *rith_result_key (RithResult result);

static inline RithResult
rith_result_win_for (RithSide side)
{
  return side == RITH_WHITE ? RITH_RESULT_WHITE : RITH_RESULT_BLACK;
}

G_END_DECLS
