/* Proves forced wins, exactly: nothing is estimated, and no defence is left untried. Moves are
 * counted for both sides, so a win in 3 is a move, any reply, and the winning move. Payments
 * are not counted. */

#pragma once

#include "engine/rith-budget.h"
#include "engine/rith-cursor.h"
#include "engine/rith-limits.h"

G_BEGIN_DECLS

#define RITH_MAX_SOLVED_MOVES 15

typedef struct _RithSolver RithSolver;

RithSolver *rith_solver_new (void);
void rith_solver_free (RithSolver *solver);

/* Lists every move with which the side to move forces a win in at most @n_moves. The game must not
 * be over. Returns FALSE if @stop, which may be NULL, cut the work short. */
gboolean rith_solver_list_wins (RithSolver *solver,
                                const RithLine *line,
                                guint n_moves,
                                const atomic_bool *stop,
                                RithMoveList *wins);

/* Seeks the quickest forced win in at most @n_moves. If there is one and @budget lasts, returns
 * TRUE with its score, and its line against the longest defence, in @choice. */
gboolean rith_solver_find_win (RithSolver *solver,
                               const RithLine *line,
                               guint n_moves,
                               RithBudget *budget,
                               RithSearchResult *choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithSolver, rith_solver_free)

G_END_DECLS
