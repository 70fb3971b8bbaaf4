#include "teach/rith-stage.h"

void
rith_cast_add (RithCast *cast, RithPiece piece, RithDirection direction, int steps)
{
  g_return_if_fail (cast->count < G_N_ELEMENTS (cast->roles));

  cast->roles[cast->count++] = (RithRole){ piece, direction, steps };
}

/* 0, 1, -1, 2, -2… */
static int
swing (guint index)
{
  return index % 2 == 1 ? (int) (index + 1) / 2 : -(int) index / 2;
}

RithSquare
rith_stage_square (guint index)
{
  return rith_square_at (RITH_N_FILES / 2 - 1 + swing (index % RITH_N_FILES),
                         RITH_N_RANKS / 2 - 1 + swing (index / RITH_N_FILES));
}

static RithSquare
place_of (const RithRole *role, RithSquare middle)
{
  return rith_square_step (middle, role->direction, role->steps);
}

/* Sets out all but the piece that moves. */
static gboolean
set_out (const RithCast *cast, RithSquare middle, RithPosition *position)
{
  gboolean cut = FALSE;

  rith_position_init (position);
  for (guint i = 1; i < cast->count; i++)
    {
      RithSquare square = place_of (&cast->roles[i], middle);

      if (square == RITH_NO_SQUARE)
        cut = TRUE;
      else if (!rith_position_add (position, &cast->roles[i].piece, square, NULL))
        return FALSE;
    }
  return cut == cast->at_edge;
}

/* Groups lie along the files, so a move along a rank is the easiest to tell from their lines. */
static gboolean
bring_in (const RithRules *rules, const RithPiece *mover, RithPosition *position, RithMove *move)
{
  static const RithDirection origins[] = { RITH_WEST,       RITH_EAST,       RITH_SOUTH,
                                           RITH_NORTH,      RITH_SOUTH_EAST, RITH_NORTH_WEST,
                                           RITH_SOUTH_WEST, RITH_NORTH_EAST };

  for (guint i = 0; i < G_N_ELEMENTS (origins); i++)
    {
      move->from = rith_square_step (move->to, origins[i], rules->steps[mover->shape]);
      if (move->from == RITH_NO_SQUARE || rith_position_piece_at (position, move->from) != NULL)
        continue;

      rith_position_add (position, mover, move->from, NULL);
      if (rith_move_is_legal (rules, position, move))
        return TRUE;
      rith_position_remove (position, position->ids[move->from]);
    }
  return FALSE;
}

gboolean
rith_stage (const RithRules *rules, const RithCast *cast, RithPosition *before, RithMove *move)
{
  for (guint i = 0; i < RITH_N_SQUARES; i++)
    {
      RithSquare middle = rith_stage_square (i);

      *move = (RithMove){ .to = place_of (&cast->roles[0], middle) };
      if (move->to != RITH_NO_SQUARE && set_out (cast, middle, before) &&
          bring_in (rules, &cast->roles[0].piece, before, move))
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
