#include "setup/rith-army-slots.h"

/* The piece as it was before any move or capture. */
static RithPiece
original (const RithPiece *piece)
{
  RithPiece first = piece->prisoner ? rith_piece_captured (piece) : *piece;

  first.in_use = 0;
  return first;
}

const RithPiece *
rith_armies_get_piece (const RithArmies *armies, RithSide side, guint slot)
{
  return &armies->of[side].pieces[slot / RITH_ARMY_COLUMNS][slot % RITH_ARMY_COLUMNS];
}

RithPiece
rith_armies_find_counterpart (const RithArmies *armies, const RithPiece *piece, guint slot)
{
  RithSide enemy = rith_side_other (piece->side);
  RithPiece counterpart = *piece;

  /* A prisoner is answered by one that was taken from its own holder's army. */
  if (slot != RITH_NO_SLOT)
    counterpart = *rith_armies_get_piece (armies, piece->prisoner ? piece->side : enemy, slot);
  counterpart.side = (guint8) enemy;
  counterpart.prisoner = piece->prisoner && !rith_piece_is_pyramid (&counterpart);
  return counterpart;
}

/* Takes the first free slot that fits. A spare copy shares the slot of another. */
static void
enlist (RithArmySlots *army_slots,
        const RithArmies *armies,
        const RithPosition *position,
        RithPieceId id)
{
  RithPiece piece = original (&position->pieces[id]);

  army_slots->slots[id] = RITH_NO_SLOT;
  for (guint8 slot = 0; slot < RITH_N_SLOTS; slot++)
    if (rith_piece_equal (&piece, rith_armies_get_piece (armies, piece.side, slot)))
      {
        army_slots->slots[id] = slot;
        if (!rith_set_has (army_slots->placed[piece.side], slot))
          {
            rith_set_add (&army_slots->placed[piece.side], slot);
            return;
          }
      }
}

void
rith_army_slots_find (RithArmySlots *army_slots,
                      const RithArmies *armies,
                      const RithPosition *position)
{
  *army_slots = (RithArmySlots){ 0 };

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      /* From the front: of White's two circles worth 4, the one of the first row stands ahead. */
      for (int seen = RITH_N_SQUARES - 1; seen >= 0; seen--)
        {
          RithSquare square = rith_square_seen_by (position->size, (RithSquare) seen, side);

          if (rith_set_has (position->occupied[side], square))
            enlist (army_slots, armies, position, position->ids[square]);
        }
      RITH_SET_FOREACH (id, position->hand[side])
        enlist (army_slots, armies, position, id);
    }
}

static guint
count_copies (const RithPosition *position, const RithPiece *wanted)
{
  guint count = 0;

  for (guint id = 0; id < position->n_pieces; id++)
    {
      RithPiece piece = original (&position->pieces[id]);

      count += rith_piece_equal (&piece, wanted) ? 1 : 0;
    }
  return count;
}

/* How many times @position holds all six pieces that come of one base. */
static guint
count_columns (const RithPosition *position, RithSide side, guint base)
{
  const guint bases[RITH_ARMY_COLUMNS] = { base, base, base, base };
  guint count = RITH_ARMY_COLUMNS;
  RithArmy army;

  rith_army_derive (&army, side, bases);
  for (guint row = 0; row < RITH_ARMY_ROWS; row++)
    {
      guint copies = count_copies (position, &army.pieces[row][0]);

      count = MIN (count, copies);
    }
  return count;
}

void
rith_armies_recognize (RithArmies *armies, const RithPosition *position)
{
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      guint bases[RITH_ARMY_COLUMNS];
      guint found = 0;

      for (guint base = 1; base <= RITH_MAX_BASE; base++)
        for (guint n = count_columns (position, side, base); n > 0 && found < RITH_ARMY_COLUMNS;
             n--)
          bases[found++] = base;
      rith_army_derive (&armies->of[side], side,
                        found == RITH_ARMY_COLUMNS ? bases : rith_army_standard_bases (side));
    }
}

RithStrength
rith_strength_measure (const RithPosition *position, RithSide side)
{
  RithStrength strength = { rith_set_size (position->occupied[side]), 0 };

  RITH_SET_FOREACH (square, position->occupied[side])
    strength.sum += rith_position_piece_at (position, square)->value;
  return strength;
}
