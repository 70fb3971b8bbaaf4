#include "teach/rith-forced-win.h"

#include "engine/rith-solver.h"

static guint
count_both_sides (guint own_moves)
{
  return 2 * own_moves - 1;
}

void
rith_forced_win_list (const RithRules *rules,
                      const RithPosition *position,
                      guint most,
                      RithMoveList *wins)
{
  rith_forced_win_list_until (rules, position, most, NULL, wins);
}

void
rith_forced_win_list_until (const RithRules *rules,
                            const RithPosition *position,
                            guint most,
                            const atomic_bool *stop,
                            RithMoveList *wins)
{
  g_autoptr (RithSolver) solver = rith_solver_new ();
  g_autoptr (RithLine) line = rith_line_resume (rules, position);

  rith_solver_list_wins (solver, line, count_both_sides (most), stop, wins);
}

guint
rith_forced_win_find (const RithRules *rules,
                      const RithPosition *position,
                      guint most,
                      RithMove *move)
{
  g_autoptr (RithSolver) solver = rith_solver_new ();
  g_autoptr (RithLine) line = rith_line_resume (rules, position);
  RithBudget budget = rith_budget_unlimited (NULL);
  RithSearchResult choice;

  if (!rith_solver_find_win (solver, line, count_both_sides (most), &budget, &choice))
    return 0;
  if (move != NULL)
    *move = choice.line[0];
  return (choice.depth + 1) / 2;
}
