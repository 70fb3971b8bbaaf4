/* A board's size. A small board is the corner of the full one at a1, so a square has the same
 * number on every board. */

#pragma once

#include "rules/rith-set.h"
#include "rules/rith-square.h"

G_BEGIN_DECLS

#define RITH_MIN_FILES 4
#define RITH_MIN_RANKS 6

typedef struct
{
  guint8 files;
  guint8 ranks;
} RithSize;

/* The introspection scanner cannot parse these. */
#ifndef __GI_SCANNER__

#define RITH_SIZE_FULL ((RithSize){ RITH_N_FILES, RITH_N_RANKS })

static inline gboolean
rith_size_equal (RithSize a, RithSize b)
{
  return a.files == b.files && a.ranks == b.ranks;
}

/* Returns RITH_NO_SQUARE off the board. */
static inline RithSquare
rith_size_square_at (RithSize size, int file, int rank)
{
  if ((guint) file >= size.files || (guint) rank >= size.ranks)
    return RITH_NO_SQUARE;
  return (RithSquare) (rank * RITH_N_FILES + file);
}

/* FALSE for RITH_NO_SQUARE. */
static inline gboolean
rith_size_has (RithSize size, RithSquare square)
{
  return rith_square_file (square) < size.files && rith_square_rank (square) < size.ranks;
}

/* Returns RITH_NO_SQUARE off the board. */
static inline RithSquare
rith_size_step (RithSize size, RithSquare square, RithDirection direction, int steps)
{
  return rith_size_square_at (size,
                              rith_square_file (square) + rith_direction_files (direction) * steps,
                              rith_square_rank (square) + rith_direction_ranks (direction) * steps);
}

static inline int
rith_size_back_rank (RithSize size, RithSide side)
{
  return side == RITH_WHITE ? 0 : size.ranks - 1;
}

/* How many ranks a square is from @side's back rank. */
static inline int
rith_size_ranks_from_home (RithSize size, RithSquare square, RithSide side)
{
  return side == RITH_WHITE ? rith_square_rank (square)
                            : size.ranks - 1 - rith_square_rank (square);
}

/* How many ranks from a back rank the enemy half begins. A middle rank is in neither half. */
static inline int
rith_size_ranks_to_enemy_half (RithSize size)
{
  return (size.ranks + 1) / 2;
}

/* For a square of the board, or RITH_NO_SQUARE. */
static inline gboolean
rith_size_in_enemy_half (RithSize size, RithSquare square, RithSide side)
{
  return square != RITH_NO_SQUARE &&
         rith_size_ranks_from_home (size, square, side) >= rith_size_ranks_to_enemy_half (size);
}

/* The squares of @count ranks from @first on. */
static inline RithSet
rith_size_rank_squares (RithSize size, int first, int count)
{
  guint64 row = (1U << size.files) - 1;
  RithSet squares = RITH_SET_EMPTY;

  for (int rank = first; rank < first + count; rank++)
    *(rank < RITH_N_RANKS / 2 ? &squares.low : &squares.high) |= row << (rank * RITH_N_FILES % 64);
  return squares;
}

static inline RithSet
rith_size_squares (RithSize size)
{
  return rith_size_rank_squares (size, 0, size.ranks);
}

static inline RithSet
rith_size_back_squares (RithSize size, RithSide side)
{
  return rith_size_rank_squares (size, rith_size_back_rank (size, side), 1);
}

static inline RithSet
rith_size_enemy_half (RithSize size, RithSide side)
{
  return rith_size_rank_squares (
      size, side == RITH_WHITE ? rith_size_ranks_to_enemy_half (size) : 0, size.ranks / 2);
}

#endif

G_END_DECLS
