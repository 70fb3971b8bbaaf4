/* A selected piece, with each move that it has and what that move would do. */

#pragma once

#include "rules/rith-report.h"

G_BEGIN_DECLS

typedef struct
{
  RithPieceId id;
  RithMove start; /* its moves, but for the square and the face */
  RithSet targets;
  GPtrArray *previews; /* a RithReport for each move */
} RithSelection;

RithSelection *
rith_selection_new (const RithRules *rules, const RithPosition *position, RithPieceId id);
void rith_selection_free (RithSelection *selection);

/* Lists the previews of the moves to @square, one a face at most, and returns how many. */
guint rith_selection_list (const RithSelection *selection,
                           RithSquare square,
                           const RithReport **previews);

/* Of those, the one that captures the greatest value; NULL if there is none. */
const RithReport *rith_selection_find_best (const RithSelection *selection, RithSquare square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithSelection, rith_selection_free)

G_END_DECLS
