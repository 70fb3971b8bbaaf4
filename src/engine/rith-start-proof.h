/* Whether either side has a short forced win before a game has begun. */

#pragma once

#include "engine/rith-solver.h"

G_BEGIN_DECLS

typedef struct
{
  RithResult result; /* who wins, or RITH_RESULT_ONGOING if no win was found */
  guint n_moves;     /* the length of the win, or the length up to which there is none */
  RithMove first;    /* of a win for the side to move */
} RithStartProof;

/* Looks further and further until @budget is spent. @line is not over, and owes no ransom. */
RithStartProof rith_start_proof_seek (const RithLine *line, RithBudget *budget);

G_END_DECLS
