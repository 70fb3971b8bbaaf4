/* The board's geometry: sides, squares and directions. */

#pragma once

#include <glib.h>

#include "rules/rith-export.h"

G_BEGIN_DECLS

/* The full board. A smaller one has the same numbers for its squares: see rith-size.h. */
#define RITH_N_FILES 8
#define RITH_N_RANKS 16
#define RITH_N_SQUARES 128
#define RITH_N_SIDES 2
#define RITH_N_DIRECTIONS 8

/* Where a piece in hand is, and where an entering move starts. */
#define RITH_NO_SQUARE 255

typedef enum
{
  RITH_WHITE,
  RITH_BLACK,
} RithSide;

/* a1 is 0, h1 is 7 and h16 is 127. Files and ranks count from 0. */
typedef guint8 RithSquare;

/* North is toward Black. Opposite directions are neighbours, and the orthogonal ones come first. */
typedef enum
{
  RITH_NORTH,
  RITH_SOUTH,
  RITH_EAST,
  RITH_WEST,
  RITH_NORTH_EAST,
  RITH_SOUTH_WEST,
  RITH_NORTH_WEST,
  RITH_SOUTH_EAST,
} RithDirection;

static inline RithSide
rith_side_other (RithSide side)
{
  return side == RITH_WHITE ? RITH_BLACK : RITH_WHITE;
}

static inline int
rith_square_file (RithSquare square)
{
  return square % RITH_N_FILES;
}

static inline int
rith_square_rank (RithSquare square)
{
  return square / RITH_N_FILES;
}

/* Returns RITH_NO_SQUARE off the board. */
static inline RithSquare
rith_square_at (int file, int rank)
{
  if ((guint) file >= RITH_N_FILES || (guint) rank >= RITH_N_RANKS)
    return RITH_NO_SQUARE;
  return (RithSquare) (rank * RITH_N_FILES + file);
}

static inline int
rith_direction_files (RithDirection direction)
{
  static const int files[] = { 0, 0, 1, -1, 1, -1, -1, 1 };

  return files[direction];
}

static inline int
rith_direction_ranks (RithDirection direction)
{
  static const int ranks[] = { 1, -1, 0, 0, 1, -1, 1, -1 };

  return ranks[direction];
}

static inline RithDirection
rith_direction_opposite (RithDirection direction)
{
  return (RithDirection) (direction ^ 1U);
}

/* Returns RITH_NO_SQUARE off the board. */
static inline RithSquare
rith_square_step (RithSquare square, RithDirection direction, int steps)
{
  return rith_square_at (rith_square_file (square) + rith_direction_files (direction) * steps,
                         rith_square_rank (square) + rith_direction_ranks (direction) * steps);
}

/* The number of steps along the rank, file or diagonal that joins two squares; 0 if none does. */
int rith_square_line_to (RithSquare from, RithSquare to, RithDirection *direction);

/* "c4", or "" for RITH_NO_SQUARE. */
RITH_PUBLIC const char *rith_square_name (RithSquare square);

/* "white" or "black", as files spell it. */
const char *rith_side_key (RithSide side);

G_END_DECLS
