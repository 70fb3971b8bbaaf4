#include "teach/rith-stage.h"

void
rith_cast_add (RithCast *cast, RithPiece piece, RithDirection direction, int steps)
{
  g_return_if_fail (cast->count < G_N_ELEMENTS (cast->roles));

  cast->roles[cast->count++] = (RithRole){ piece, direction, steps };
}

/* From the middle of @count lines outward. */
static int
swing (guint count, guint index)
{
  return (int) (count - 1) / 2 + (index % 2 == 1 ? (int) (index + 1) / 2 : -(int) (index / 2));
}

RithSquare
rith_stage_square (RithSize size, guint index)
{
  return rith_square_at (swing (size.files, index % size.files),
                         swing (size.ranks, index / size.files));
}

static RithSquare
place_of (RithSize size, const RithRole *role, RithSquare middle)
{
  return rith_size_step (size, middle, role->direction, role->steps);
}

/* Sets out all but the piece that moves. */
static gboolean
set_out (RithSize size, const RithCast *cast, RithSquare middle, RithPosition *position)
{
  gboolean cut = FALSE;

  rith_position_init_sized (position, size);
  for (guint i = 1; i < cast->count; i++)
    {
      RithSquare square = place_of (size, &cast->roles[i], middle);

      if (square == RITH_NO_SQUARE)
        cut = TRUE;
      else if (rith_position_piece_at (position, square) != NULL ||
               !rith_position_add (position, &cast->roles[i].piece, square, NULL))
        return FALSE;
    }
  return cut == cast->at_edge;
}

static gboolean
start_from (const RithRules *rules,
            const RithPiece *mover,
            RithSquare from,
            RithPosition *position,
            RithMove *move)
{
  if (!rith_size_has (position->size, from) || rith_position_piece_at (position, from) != NULL)
    return FALSE;

  move->from = from;
  rith_position_add (position, mover, from, NULL);
  if (rith_move_is_legal (rules, position, move))
    return TRUE;
  rith_position_remove (position, position->ids[from]);
  return FALSE;
}

/* Groups lie along the files, so a move along a rank is the easiest to tell from their lines. */
static gboolean
bring_in (const RithRules *rules, const RithCast *cast, RithPosition *position, RithMove *move)
{
  static const RithDirection origins[] = { RITH_WEST,       RITH_EAST,       RITH_SOUTH,
                                           RITH_NORTH,      RITH_SOUTH_EAST, RITH_NORTH_WEST,
                                           RITH_SOUTH_WEST, RITH_NORTH_EAST };
  const RithPiece *mover = &cast->roles[0].piece;

  if (cast->flies)
    {
      RITH_SET_FOREACH (from, rith_flight_targets (rules, mover->shape, move->to))
        if (start_from (rules, mover, from, position, move))
          return TRUE;
      return FALSE;
    }

  for (guint i = 0; i < G_N_ELEMENTS (origins); i++)
    if (start_from (rules, mover,
                    rith_square_step (move->to, origins[i], rules->steps[mover->shape]), position,
                    move))
      return TRUE;
  return FALSE;
}

gboolean
rith_stage (const RithRules *rules,
            RithSize size,
            const RithCast *cast,
            RithPosition *before,
            RithMove *move)
{
  for (guint i = 0; i < (guint) size.files * size.ranks; i++)
    {
      RithSquare middle = rith_stage_square (size, i);

      *move = (RithMove){ .to = place_of (size, &cast->roles[0], middle) };
      if (move->to != RITH_NO_SQUARE && set_out (size, cast, middle, before) &&
          bring_in (rules, cast, before, move))
        return TRUE;
    }
  return FALSE;
}

void
rith_stage_arrival (RithPosition *position, const RithReport *report)
{
  RithPieceId landed_on = position->ids[report->move.to];

  if (landed_on != RITH_NO_PIECE)
    rith_position_remove (position, landed_on);
  rith_position_set (position, rith_move_find_piece (&report->move, position), &report->mover,
                     report->move.to);
}
