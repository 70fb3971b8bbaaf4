/* A position: the pieces on the board and in hand, and the side to move. */

#pragma once

#include "rules/rith-piece.h"
#include "rules/rith-size.h"

G_BEGIN_DECLS

/* A pyramid counts one number for each face. */
#define RITH_MAX_NUMBERS 128
#define RITH_MAX_PYRAMIDS 8
#define RITH_NO_PIECE 255

/* A piece's index in its position. It keeps it through every move and capture. */
typedef guint8 RithPieceId;

/* A plain value: copy it by assignment, read its fields, and change it only through the functions
 * below, which keep the indexes in step. */
typedef struct
{
  RithSide turn;
  RithSize size;
  guint64 owed; /* the ransoms that the side to move has yet to pay: see rith-ransom.h */
  guint n_pieces;
  RithPiece pieces[RITH_MAX_NUMBERS];
  RithSquare squares[RITH_MAX_NUMBERS]; /* by id; RITH_NO_SQUARE in hand */
  RithPieceId ids[RITH_N_SQUARES];      /* by square; RITH_NO_PIECE where empty */

  RithSet board;                   /* squares */
  RithSet occupied[RITH_N_SIDES];  /* squares */
  RithSet army[RITH_N_SIDES];      /* ids, on the board */
  RithSet advanced[RITH_N_SIDES];  /* ids, in the enemy half */
  RithSet hand[RITH_N_SIDES];      /* ids */
  RithSet prisoners[RITH_N_SIDES]; /* ids, on the board or in hand */
  RithSet pyramids;                /* ids */

  /* A hash of what each id is, and whether it is in hand. Moves on the board leave it alone. */
  guint64 material;

  /*< private >*/
  guint64 hash;
  guint32 stops[4 * 32]; /* for each line of the board, a bit for each piece and both edges */
} RithPosition;

/* The first thing in some direction from a square. */
typedef struct
{
  RithSquare square; /* a piece's, or RITH_NO_SQUARE for the edge */
  guint8 steps;      /* 1 if it is next to the square */
} RithSight;

/* An empty full board and empty hands, with White to move. */
void rith_position_init (RithPosition *position);
void rith_position_init_sized (RithPosition *position, RithSize size);

/* Adds a piece on an empty square, or in its side's hand for RITH_NO_SQUARE. Refuses what would
 * pass a limit of the file format. */
gboolean rith_position_add (RithPosition *position,
                            const RithPiece *piece,
                            RithSquare square,
                            GError **error);

/* Takes a piece out of the game altogether. The last piece inherits its id. */
void rith_position_remove (RithPosition *position, RithPieceId id);

/* Changes a piece, its place or both, unchecked. An @id of n_pieces adds one. */
void rith_position_set (RithPosition *position,
                        RithPieceId id,
                        const RithPiece *piece,
                        RithSquare square);

/* The quick way to set a piece that only goes from one square to another, empty, one. */
void rith_position_move (RithPosition *position, RithPieceId id, RithSquare to, guint16 in_use);

void rith_position_set_owed (RithPosition *position, guint64 owed);

/* Gives @side an ordinary move, to see what it could do. Any ransom that is owed is forgotten. */
void rith_position_suppose_turn (RithPosition *position, RithSide side);

/* The same board and pieces in the same places, with the same side to move, whatever their ids. */
gboolean rith_position_equal (const RithPosition *a, const RithPosition *b);

guint rith_position_count_numbers (const RithPosition *position);

/* The ids of the pieces on some occupied squares, and the squares of those of some pieces that
 * stand on the board. */
RithSet rith_position_ids_on (const RithPosition *position, RithSet squares);
RithSet rith_position_squares_of (const RithPosition *position, RithSet ids);

/* Lists @ids in rising order of value, and returns how many there are. */
guint rith_position_sort_ids (const RithPosition *position, RithSet ids, RithPieceId *sorted);

/* Whether the indexes agree with the pieces; for tests. */
gboolean rith_position_is_consistent (const RithPosition *position);

/* The introspection scanner cannot parse these. */
#ifndef __GI_SCANNER__

/* NULL for an empty square, and for RITH_NO_SQUARE. */
static inline const RithPiece *
rith_position_piece_at (const RithPosition *position, RithSquare square)
{
  if (square == RITH_NO_SQUARE || position->ids[square] == RITH_NO_PIECE)
    return NULL;
  return &position->pieces[position->ids[square]];
}

/* If so, the side to move has no move but to pay it. */
static inline gboolean
rith_position_owes_ransom (const RithPosition *position)
{
  return G_UNLIKELY (position->owed != 0);
}

/* Spreads each bit of @x over a whole hash: the SplitMix64 finaliser. */
static inline guint64
rith_scramble (guint64 x)
{
  x = (x ^ (x >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  x = (x ^ (x >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return x ^ (x >> 31);
}

static inline RithSet
rith_position_occupied (const RithPosition *position)
{
  return rith_set_union (position->occupied[RITH_WHITE], position->occupied[RITH_BLACK]);
}

static inline RithSet
rith_position_vacant (const RithPosition *position)
{
  return rith_set_difference (position->board, rith_position_occupied (position));
}

/* Equal positions have equal hashes. */
static inline guint64
rith_position_hash (const RithPosition *position)
{
  return position->turn == RITH_WHITE ? position->hash : ~position->hash;
}

/* The index in stops[] of the line through a square, and the square's bit in it. Bits rise along
 * the even directions. */
static inline int
rith_position_line (RithSquare square, RithDirection direction, int *bit)
{
  int file = rith_square_file (square);
  int rank = rith_square_rank (square);

  switch (direction / 2)
    {
    case RITH_NORTH / 2:
      *bit = rank + 1;
      return file;
    case RITH_EAST / 2:
      *bit = file + 1;
      return 32 + rank;
    case RITH_NORTH_EAST / 2:
      *bit = rank + 1;
      return 64 + rank - file + RITH_N_FILES;
    default:
      *bit = rank + 1;
      return 96 + rank + file;
    }
}

static inline RithSight
rith_position_look (const RithPosition *position, RithSquare square, RithDirection direction)
{
  int bit;
  guint32 stops = position->stops[rith_position_line (square, direction, &bit)];
  int steps = 1 + (direction % 2 == 0 ? __builtin_ctz (stops >> (bit + 1))
                                      : __builtin_clz (stops << (32 - bit)));

  return (RithSight){ rith_size_step (position->size, square, direction, steps), (guint8) steps };
}

#endif

G_END_DECLS
