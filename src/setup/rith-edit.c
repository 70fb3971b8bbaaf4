#include "setup/rith-edit.h"

static void
empty_square (RithPosition *position, RithSquare square)
{
  if (rith_position_piece_at (position, square) != NULL)
    rith_position_remove (position, position->ids[square]);
}

gboolean
rith_edit_place (RithPosition *position, const RithPiece *piece, RithSquare square, GError **error)
{
  return rith_edit_replace (position, RITH_NO_PIECE, piece, square, error);
}

gboolean
rith_edit_replace (RithPosition *position,
                   RithPieceId id,
                   const RithPiece *piece,
                   RithSquare square,
                   GError **error)
{
  RithPosition edited = *position;

  if (id != RITH_NO_PIECE)
    rith_position_remove (&edited, id);
  empty_square (&edited, square);
  if (!rith_position_add (&edited, piece, square, error))
    return FALSE;

  *position = edited;
  return TRUE;
}

void
rith_edit_move (RithPosition *position, RithSquare from, RithSquare to)
{
  RithPieceId mover = position->ids[from];
  RithPieceId other = position->ids[to];

  g_return_if_fail (mover != RITH_NO_PIECE);

  /* By way of the hand, since two pieces cannot share a square even for a moment. */
  rith_position_set (position, mover, &position->pieces[mover], RITH_NO_SQUARE);
  if (other != RITH_NO_PIECE)
    rith_position_set (position, other, &position->pieces[other], from);
  rith_position_set (position, mover, &position->pieces[mover], to);
}

void
rith_edit_remove_army (RithPosition *position, RithSide side)
{
  RITH_SET_FOREACH (square, position->occupied[side])
    empty_square (position, square);
}

RithPiece
rith_piece_in_hand_of (const RithPiece *piece, RithSide holder)
{
  RithPiece held = piece->side == holder ? *piece : rith_piece_captured (piece);

  held.in_use = 0;
  return held;
}
