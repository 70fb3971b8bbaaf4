/* The shortest way to make one piece count toward a harmony. A plan's routes are estimates that
 * go through obstacles and use any piece. A pupil is told what to play, so an errand is made of
 * legal moves, by one of some given pieces, while all others stand still. */

#pragma once

#include "rules/rith-threat.h"

G_BEGIN_DECLS

typedef struct
{
  guint length;   /* in moves */
  RithMove first; /* the move to make now */

  gboolean captures; /* whether the last move does, */
  RithThreat threat; /* and how */
} RithErrand;

/* Looks among the pieces with the ids @movers, which are plain, on the board and of the side to
 * move. Only an errand's last move may capture. FALSE if none has a way. */
gboolean rith_errand_find (const RithRules *rules,
                           const RithPosition *position,
                           RithSet movers,
                           RithPieceId wanted,
                           RithErrand *errand);

G_END_DECLS
