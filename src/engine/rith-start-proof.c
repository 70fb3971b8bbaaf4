#include "engine/rith-start-proof.h"

/* Whether the other side wins in @n_moves, the first of which is any move of the side to move. */
static gboolean
every_move_loses (RithSolver *solver, const RithLine *line, guint n_moves, RithBudget *budget)
{
  g_autoptr (RithLine) after = rith_line_copy (line);
  RithSearchResult choice;
  RithMoveList list;

  rith_moves_generate (rith_line_get_rules (line), rith_line_get_position (line), &list);
  for (guint i = 0; i < list.count; i++)
    {
      rith_line_truncate (after, rith_line_get_length (line));
      rith_line_push (after, &list.moves[i], NULL);
      if (rith_line_get_outcome (after)->result != RITH_RESULT_ONGOING ||
          !rith_solver_find_win (solver, after, n_moves - 1, budget, &choice))
        return FALSE;
    }
  return TRUE;
}

RithStartProof
rith_start_proof_seek (const RithLine *line, RithBudget *budget)
{
  g_autoptr (RithSolver) solver = rith_solver_new ();
  RithSide mover = rith_line_get_position (line)->turn;
  RithSearchResult choice;

  for (guint n_moves = 1; n_moves <= RITH_MAX_SOLVED_MOVES; n_moves++)
    {
      if (n_moves % 2 == 1 && rith_solver_find_win (solver, line, n_moves, budget, &choice))
        return (RithStartProof){ rith_result_win_for (mover), n_moves, choice.line[0] };
      if (n_moves % 2 == 0 && every_move_loses (solver, line, n_moves, budget))
        return (RithStartProof){ rith_result_win_for (rith_side_other (mover)), n_moves };
      if (budget->spent)
        return (RithStartProof){ RITH_RESULT_ONGOING, n_moves - 1 };
    }
  return (RithStartProof){ RITH_RESULT_ONGOING, RITH_MAX_SOLVED_MOVES };
}
