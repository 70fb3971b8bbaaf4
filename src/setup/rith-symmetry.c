#include "setup/rith-symmetry.h"

#include "setup/rith-edit.h"

static RithSquare
opposite (const RithPosition *position, RithSquare square)
{
  return rith_square_seen_by (position->size, square, RITH_BLACK);
}

static RithSet
find_changes (const RithPosition *before, const RithPosition *after)
{
  RithSet changed = RITH_SET_EMPTY;

  RITH_SET_FOREACH (square, after->board)
    {
      const RithPiece *was = rith_position_piece_at (before, square);
      const RithPiece *is = rith_position_piece_at (after, square);

      if (was != NULL && is != NULL ? !rith_piece_equal (was, is) : was != is)
        rith_set_add (&changed, square);
    }
  return changed;
}

/* The enemy that faced @piece on one of the squares @left, which is then struck off; or NULL. */
static const RithPiece *
find_former_enemy (const RithPosition *before, const RithPiece *piece, RithSet *left)
{
  RITH_SET_FOREACH (square, rith_set_intersection (*left, before->occupied[piece->side]))
    {
      const RithPiece *enemy = rith_position_piece_at (before, opposite (before, square));

      if (enemy != NULL && enemy->side != piece->side &&
          rith_piece_equal (piece, rith_position_piece_at (before, square)))
        {
          rith_set_remove (left, square);
          return enemy;
        }
    }
  return NULL;
}

/* An army can have a number twice, with two counterparts. One that is not yet placed comes first.
 */
static RithPiece
choose_counterpart (const RithPosition *position, const RithArmies *armies, RithSquare square)
{
  const RithPiece *piece = rith_position_piece_at (position, square);
  RithArmySlots army_slots;

  rith_army_slots_find (&army_slots, armies, position);
  for (guint slot = 0; slot < RITH_N_SLOTS; slot++)
    if (rith_piece_equal (piece, rith_armies_get_piece (armies, piece->side, slot)) &&
        !rith_set_has (army_slots.placed[rith_side_other (piece->side)], slot))
      return rith_armies_find_counterpart (armies, piece, slot);
  return rith_armies_find_counterpart (armies, piece, army_slots.slots[position->ids[square]]);
}

gboolean
rith_symmetry_follow (RithPosition *position,
                      const RithPosition *before,
                      const RithArmies *armies,
                      GError **error)
{
  RithSet changed = find_changes (before, position);
  RithSet filled = rith_set_intersection (changed, rith_position_occupied (position));
  RithSet left = changed;
  RithPosition edited = *position;

  RITH_SET_FOREACH (square, changed)
    {
      RithSquare facing = opposite (position, square);

      if (!rith_set_has (filled, facing) && edited.ids[facing] != RITH_NO_PIECE)
        rith_position_remove (&edited, edited.ids[facing]);
    }
  RITH_SET_FOREACH (square, filled)
    {
      RithSquare facing = opposite (position, square);
      const RithPiece *enemy =
          find_former_enemy (before, rith_position_piece_at (position, square), &left);
      RithPiece answer = enemy != NULL ? *enemy : choose_counterpart (&edited, armies, square);

      if (!rith_set_has (filled, facing) && !rith_edit_place (&edited, &answer, facing, error))
        return FALSE;
    }

  *position = edited;
  return TRUE;
}
