/* A set of puzzles as the exercises of a worksheet, in two steps with a search between. */

#pragma once

#include "model/learn/rith-puzzle-set.h"

G_BEGIN_DECLS

/* A RithSolutions for each puzzle, for rith_solutions_find() to fill in. */
GPtrArray *rith_puzzle_set_list_searches (RithPuzzleSet *set);

/* A RithExercise for each. Fails if there is no puzzle, or one has no solution. */
GPtrArray *
rith_puzzle_set_list_exercises (RithPuzzleSet *set, const GPtrArray *searches, GError **error);

G_END_DECLS
