#include "engine/rith-attack-tables.h"

#include <string.h>

#include "rules/rith-move.h"
#include "rules/rith-strike.h"

static gboolean
is_post (const RithRules *rules, RithShape shape, RithDirection direction, int steps)
{
  if (rules->ambush == RITH_AMBUSH_REACH)
    return rith_reaches (rules, shape, direction, steps);
  return rules->ambush != RITH_AMBUSH_OFF && steps == 1 &&
         rith_lines_have (rules->ambush_lines, direction);
}

static void
chart_ray (RithAttackTables *tables,
           const RithRules *rules,
           RithSquare from,
           RithDirection direction)
{
  gboolean captures = rith_lines_have (rith_strike_lines (rules), direction);
  RithSquare to;

  for (int steps = 1;
       (to = rith_size_step (tables->size, from, direction, steps)) != RITH_NO_SQUARE; steps++)
    {
      rith_set_add (&tables->rays[direction][from], to);
      if (captures)
        rith_set_add (&tables->rings[from][steps], to);
      if (steps == 1)
        rith_set_add (&tables->neighbours[from], to);
      if (steps == 1 && rith_lines_have (RITH_LINES_ORTHOGONAL, direction))
        rith_set_add (&tables->orthogonal_neighbours[from], to);

      for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
        {
          if (rith_reaches (rules, shape, direction, steps))
            rith_set_add (&tables->reaches[shape][from], to);
          if (is_post (rules, shape, direction, steps))
            rith_set_add (&tables->posts[shape][from], to);
        }
    }
}

static void
chart_approaches (RithAttackTables *tables,
                  const RithRules *rules,
                  RithSquare victim,
                  RithShape shape)
{
  RithSet entrances =
      rith_set_union (tables->back_ranks[RITH_WHITE], tables->back_ranks[RITH_BLACK]);
  guint16 *approaches = tables->approaches[victim][shape];

  for (guint steps = 1; steps < RITH_N_RANKS; steps++)
    {
      RithSet origins = tables->rings[victim][steps];

      RITH_SET_FOREACH (post, tables->rings[victim][steps])
        rith_set_merge (&origins, tables->ranges[shape][post]);
      RITH_SET_FOREACH (from, origins)
        approaches[from] |= 1U << steps;
      if (rules->prisoners != RITH_PRISONERS_REMOVED &&
          rith_set_overlaps (tables->rings[victim][steps], entrances))
        approaches[RITH_NO_SQUARE] |= 1U << steps;
    }
}

void
rith_attack_tables_init (RithAttackTables *tables, const RithRules *rules, RithSize size)
{
  RithSet board = rith_size_squares (size);

  memset (tables, 0, sizeof *tables);
  tables->size = size;
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    tables->back_ranks[side] = rith_size_back_squares (size, side);

  RITH_SET_FOREACH (from, board)
    {
      for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
        chart_ray (tables, rules, from, direction);

      for (RithShape shape = 0; shape < RITH_N_PLAIN_SHAPES; shape++)
        {
          tables->ranges[shape][from] = rith_set_union (
              tables->reaches[shape][from],
              rith_set_intersection (rith_flight_targets (rules, shape, from), board));
          rith_set_merge (&tables->reaches[RITH_PYRAMID][from], tables->reaches[shape][from]);
          rith_set_merge (&tables->ranges[RITH_PYRAMID][from], tables->ranges[shape][from]);
          rith_set_merge (&tables->posts[RITH_PYRAMID][from], tables->posts[shape][from]);
        }
      tables->contacts[from] = rith_set_union (
          tables->neighbours[from],
          rith_set_union (tables->ranges[RITH_PYRAMID][from], tables->posts[RITH_PYRAMID][from]));
    }

  RITH_SET_FOREACH (victim, board)
    for (RithShape shape = 0; shape <= RITH_PYRAMID; shape++)
      chart_approaches (tables, rules, victim, shape);
}
