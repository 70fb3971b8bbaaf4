/* The board's geometry under some rules, worked out once as sets of squares. Private to the filter.
 */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* The sets are symmetrical relations. A pyramid's entry is the union of the plain shapes'. */
typedef struct
{
  RithSize size;
  RithSet back_ranks[RITH_N_SIDES];
  RithSet rays[RITH_N_DIRECTIONS][RITH_N_SQUARES];
  RithSet rings[RITH_N_SQUARES][RITH_N_RANKS];      /* so many steps away on a line that captures */
  RithSet ranges[RITH_PYRAMID + 1][RITH_N_SQUARES]; /* a move away on an empty board */
  RithSet reaches[RITH_PYRAMID + 1][RITH_N_SQUARES]; /* the same, without flights */
  RithSet posts[RITH_PYRAMID + 1][RITH_N_SQUARES];   /* where an agent of an ambush stands */
  RithSet neighbours[RITH_N_SQUARES];
  RithSet orthogonal_neighbours[RITH_N_SQUARES];
  RithSet contacts[RITH_N_SQUARES]; /* the ranges, posts and neighbours together */

  /* By a victim's square, and an agent's shape and square or RITH_NO_SQUARE: a bit for each ring
   * round the victim that the agent is on, or could move to. */
  guint16 approaches[RITH_N_SQUARES][RITH_PYRAMID + 1][RITH_NO_SQUARE + 1];
} RithAttackTables;

void rith_attack_tables_init (RithAttackTables *tables, const RithRules *rules, RithSize size);

/* For two squares that are in line. */
static inline RithDirection
rith_attack_tables_direction (RithSquare from, RithSquare to)
{
  static const guint8 directions[3][3] = {
    { RITH_SOUTH_WEST, RITH_SOUTH, RITH_SOUTH_EAST },
    { RITH_WEST, RITH_NORTH, RITH_EAST },
    { RITH_NORTH_WEST, RITH_NORTH, RITH_NORTH_EAST },
  };
  int files = rith_square_file (to) - rith_square_file (from);
  int ranks = rith_square_rank (to) - rith_square_rank (from);

  return directions[1 + (ranks > 0) - (ranks < 0)][1 + (files > 0) - (files < 0)];
}

/* For two squares that are in line. */
static inline RithSet
rith_attack_tables_between (const RithAttackTables *tables, RithSquare from, RithSquare to)
{
  RithDirection direction = rith_attack_tables_direction (from, to);

  return rith_set_intersection (tables->rays[direction][from],
                                tables->rays[rith_direction_opposite (direction)][to]);
}

G_END_DECLS
