/* Which pieces of a position are which pieces of the two armies. */

#pragma once

#include "rules/rith-position.h"
#include "setup/rith-army.h"

G_BEGIN_DECLS

/* A slot is a piece's place in its army, counted row by row. Pieces of the two armies correspond
 * when they have the same slot. */
#define RITH_N_SLOTS (RITH_ARMY_ROWS * RITH_ARMY_COLUMNS)
#define RITH_NO_SLOT 255

typedef struct
{
  RithArmy of[RITH_N_SIDES];
} RithArmies;

typedef struct
{
  guint8 slots[RITH_MAX_NUMBERS]; /* by id, in the army that the piece began in */
  RithSet placed[RITH_N_SIDES];   /* the slots whose pieces are on the board or in a hand */
} RithArmySlots;

/* What one side has on the board. */
typedef struct
{
  guint count;
  guint sum;
} RithStrength;

/* The armies that @position was most likely set up from: the standard ones, unless it holds every
 * piece of some others. */
void rith_armies_recognize (RithArmies *armies, const RithPosition *position);

const RithPiece *rith_armies_get_piece (const RithArmies *armies, RithSide side, guint slot);

/* The enemy's piece that answers @piece, which has @slot. With RITH_NO_SLOT only the colour
 * differs. */
RithPiece
rith_armies_find_counterpart (const RithArmies *armies, const RithPiece *piece, guint slot);

void rith_army_slots_find (RithArmySlots *army_slots,
                           const RithArmies *armies,
                           const RithPosition *position);

RithStrength rith_strength_measure (const RithPosition *position, RithSide side);

/* A square as @side sees it from its own end, and back: for Black, half a turn round. */
static inline RithSquare
rith_square_seen_by (RithSize size, RithSquare square, RithSide side)
{
  if (side == RITH_WHITE)
    return square;
  return rith_size_square_at (size, size.files - 1 - rith_square_file (square),
                              size.ranks - 1 - rith_square_rank (square));
}

G_END_DECLS
