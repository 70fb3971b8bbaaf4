#include "rules/rith-square.h"

#define RANK_NAMES(n) "a" #n, "b" #n, "c" #n, "d" #n, "e" #n, "f" #n, "g" #n, "h" #n

int
rith_square_line_to (RithSquare from, RithSquare to, RithDirection *direction)
{
  int files = rith_square_file (to) - rith_square_file (from);
  int ranks = rith_square_rank (to) - rith_square_rank (from);
  int steps = MAX (ABS (files), ABS (ranks));

  for (*direction = RITH_NORTH; *direction < RITH_SOUTH_EAST; (*direction)++)
    if (rith_square_step (from, *direction, steps) == to)
      break;

  return rith_square_step (from, *direction, steps) == to ? steps : 0;
}

const char *
rith_square_name (RithSquare square)
{
  static const char names[RITH_N_SQUARES][4] = {
    RANK_NAMES (1),  RANK_NAMES (2),  RANK_NAMES (3),  RANK_NAMES (4),
    RANK_NAMES (5),  RANK_NAMES (6),  RANK_NAMES (7),  RANK_NAMES (8),
    RANK_NAMES (9),  RANK_NAMES (10), RANK_NAMES (11), RANK_NAMES (12),
    RANK_NAMES (13), RANK_NAMES (14), RANK_NAMES (15), RANK_NAMES (16),
  };

  return square < RITH_N_SQUARES ? names[square] : "";
}

const char *
rith_side_key (RithSide side)
{
  return side == RITH_WHITE ? "white" : "black";
}
