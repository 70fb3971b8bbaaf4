#include "rules/rith-perft.h"

#include "rules/rith-play.h"
#include "rules/rith-victory.h"

static guint64
count_lines (const RithRules *rules, RithPosition *position, guint depth)
{
  guint64 lines = 0;
  RithMoveList list;
  RithUndo undo;

  rith_moves_generate (rules, position, &list);
  if (depth == 1)
    return list.count;

  for (guint i = 0; i < list.count; i++)
    {
      rith_play (rules, position, &list.moves[i], &undo, NULL);
      if (rith_position_owes_ransom (position) ||
          rith_victory_find (rules, position, rith_side_other (position->turn), NULL) ==
              RITH_REASON_NONE)
        lines += count_lines (rules, position, depth - 1);
      rith_take_back (position, &undo);
    }
  return lines;
}

guint64
rith_perft (const RithRules *rules, const RithPosition *position, guint depth)
{
  RithPosition scratch = *position;

  g_return_val_if_fail (depth <= RITH_MAX_PERFT_DEPTH, 0);

  return depth == 0 ? 1 : count_lines (rules, &scratch, depth);
}
