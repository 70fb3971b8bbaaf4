#include "model/learn/rith-forced-win.h"

#include "core/learn/rith-goal.h"

/* Only wins in one, until the engine's solver is there for longer ones. */
void
rith_forced_win_list (const RithRules *rules,
                      const RithPosition *position,
                      guint most,
                      RithMoveList *wins)
{
  rith_goal_find_moves (&(RithGoal){ RITH_GOAL_WIN }, rules, position, wins);
}

guint
rith_forced_win_find (const RithRules *rules,
                      const RithPosition *position,
                      guint most,
                      RithMove *move)
{
  RithMoveList wins;

  rith_forced_win_list (rules, position, most, &wins);
  if (wins.count > 0 && move != NULL)
    *move = wins.moves[0];
  return MIN (wins.count, 1);
}
