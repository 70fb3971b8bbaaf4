#include "rules/rith-position.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "rules/rith-error.h"

/* All that a piece is, but for its face in use. */
static inline guint64
identify (const RithPiece *piece)
{
  guint64 identity = (guint64) piece->value | (guint64) piece->shape << 16 |
                     (guint64) piece->side << 18 | (guint64) piece->prisoner << 19;

  for (guint i = 0; i < piece->n_faces; i++)
    identity = identity * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) + piece->faces[i].value * 4ULL +
               piece->faces[i].shape;
  return identity;
}

static inline guint64
hash_place (guint64 identity, RithSquare square, guint16 in_use)
{
  return rith_scramble (identity ^ (guint64) square << 32 ^ (guint64) in_use << 40);
}

static inline void
toggle_square (RithPosition *position, RithPieceId id, RithSide side, RithSquare square)
{
  rith_set_toggle (&position->occupied[side], square);
  if (rith_size_in_enemy_half (position->size, square, side))
    rith_set_toggle (&position->advanced[side], id);

#pragma GCC unroll 4
  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction += 2)
    {
      int bit;
      int line = rith_position_line (square, direction, &bit);

      position->stops[line] ^= 1U << bit;
    }
}

/* Enters a piece in the sets and lines, or takes it out again. Returns its share of the hash. */
static inline guint64
toggle_indexes (RithPosition *position, RithPieceId id)
{
  const RithPiece *piece = &position->pieces[id];
  RithSquare square = position->squares[id];
  gboolean in_hand = square == RITH_NO_SQUARE;
  guint64 identity = identify (piece);

  if (piece->prisoner)
    rith_set_toggle (&position->prisoners[piece->side], id);
  if (rith_piece_is_pyramid (piece))
    rith_set_toggle (&position->pyramids, id);
  rith_set_toggle (in_hand ? &position->hand[piece->side] : &position->army[piece->side], id);
  if (!in_hand)
    toggle_square (position, id, piece->side, square);

  position->material ^= hash_place (identity, id, (guint16) in_hand);
  return hash_place (identity, square, piece->in_use);
}

static inline void
lift (RithPosition *position, RithPieceId id)
{
  RithSquare square = position->squares[id];

  position->hash -= toggle_indexes (position, id);
  if (square != RITH_NO_SQUARE)
    position->ids[square] = RITH_NO_PIECE;
}

void
rith_position_init (RithPosition *position)
{
  rith_position_init_sized (position, RITH_SIZE_FULL);
}

void
rith_position_init_sized (RithPosition *position, RithSize size)
{
  /* The full board adds nothing to the hash. */
  guint missing = (guint) ((RITH_N_RANKS - size.ranks) * RITH_N_FILES + RITH_N_FILES - size.files);

  *position = (RithPosition){ .turn = RITH_WHITE,
                              .size = size,
                              .board = rith_size_squares (size),
                              .hash = rith_scramble (missing) };
  memset (position->ids, RITH_NO_PIECE, sizeof position->ids);

  RITH_SET_FOREACH (square, position->board)
    {
      for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS; direction++)
        {
          int bit;
          int line = rith_position_line (square, direction, &bit);

          if (rith_size_step (size, square, direction, 1) == RITH_NO_SQUARE)
            position->stops[line] |= 1U << (direction % 2 == 0 ? bit + 1 : bit - 1);
        }
    }
}

void
rith_position_set (RithPosition *position,
                   RithPieceId id,
                   const RithPiece *piece,
                   RithSquare square)
{
  if (id == position->n_pieces)
    position->n_pieces++;
  else
    lift (position, id);

  position->pieces[id] = *piece;
  position->squares[id] = square;

  /* A sum, since an exclusive or would cancel identical pieces in hand. */
  position->hash += toggle_indexes (position, id);
  if (square != RITH_NO_SQUARE)
    position->ids[square] = id;
}

void
rith_position_move (RithPosition *position, RithPieceId id, RithSquare to, guint16 in_use)
{
  RithPiece *piece = &position->pieces[id];
  RithSquare from = position->squares[id];
  guint64 identity = identify (piece);

  position->hash += hash_place (identity, to, in_use) - hash_place (identity, from, piece->in_use);
  toggle_square (position, id, piece->side, from);
  toggle_square (position, id, piece->side, to);
  position->ids[from] = RITH_NO_PIECE;
  position->ids[to] = id;
  position->squares[id] = to;
  piece->in_use = in_use;
}

gboolean
rith_position_add (RithPosition *position,
                   const RithPiece *piece,
                   RithSquare square,
                   GError **error)
{
  gboolean is_pyramid = rith_piece_is_pyramid (piece);

  g_return_val_if_fail (rith_position_piece_at (position, square) == NULL, FALSE);

  if (square != RITH_NO_SQUARE && !rith_size_has (position->size, square))
    /* Translators: %s is a square, such as "c4". */
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("This board has no square %s"),
                      rith_square_name (square));
  if (is_pyramid && piece->n_faces == 0)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A pyramid needs at least one face"));
  if (!is_pyramid && (piece->value < 1 || piece->value > RITH_MAX_VALUE))
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A value must be from 1 to %d"), RITH_MAX_VALUE);
  if (is_pyramid && piece->prisoner && square != RITH_NO_SQUARE)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A pyramid on the board cannot be a prisoner"));
  if (is_pyramid && rith_set_size (position->pyramids) == RITH_MAX_PYRAMIDS)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A position holds at most %d pyramids"),
                      RITH_MAX_PYRAMIDS);
  if (rith_position_count_numbers (position) + MAX (piece->n_faces, 1U) > RITH_MAX_NUMBERS)
    return rith_fail (error, RITH_ERROR_LIMIT,
                      _ ("A position holds at most %d numbers, counting each face of a pyramid"),
                      RITH_MAX_NUMBERS);

  rith_position_set (position, (RithPieceId) position->n_pieces, piece, square);
  return TRUE;
}

void
rith_position_remove (RithPosition *position, RithPieceId id)
{
  RithPieceId last = (RithPieceId) --position->n_pieces;

  lift (position, last);
  if (id != last)
    rith_position_set (position, id, &position->pieces[last], position->squares[last]);
}

void
rith_position_set_owed (RithPosition *position, guint64 owed)
{
  position->hash +=
      rith_scramble (rith_scramble (owed)) - rith_scramble (rith_scramble (position->owed));
  position->owed = owed;
}

void
rith_position_suppose_turn (RithPosition *position, RithSide side)
{
  rith_position_set_owed (position, 0);
  position->turn = side;
}

gboolean
rith_position_equal (const RithPosition *a, const RithPosition *b)
{
  return rith_position_hash (a) == rith_position_hash (b);
}

guint
rith_position_count_numbers (const RithPosition *position)
{
  guint numbers = position->n_pieces;

  RITH_SET_FOREACH (id, position->pyramids)
    numbers += position->pieces[id].n_faces - 1U;
  return numbers;
}

RithSet
rith_position_ids_on (const RithPosition *position, RithSet squares)
{
  RithSet ids = RITH_SET_EMPTY;

  RITH_SET_FOREACH (square, squares)
    rith_set_add (&ids, position->ids[square]);
  return ids;
}

RithSet
rith_position_squares_of (const RithPosition *position, RithSet ids)
{
  RithSet squares = RITH_SET_EMPTY;

  RITH_SET_FOREACH (id, ids)
    if (position->squares[id] != RITH_NO_SQUARE)
      rith_set_add (&squares, position->squares[id]);
  return squares;
}

guint
rith_position_sort_ids (const RithPosition *position, RithSet ids, RithPieceId *sorted)
{
  guint count = 0;

  RITH_SET_FOREACH (id, ids)
    {
      guint place = count++;

      for (; place > 0 && position->pieces[sorted[place - 1]].value > position->pieces[id].value;
           place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = id;
    }
  return count;
}

gboolean
rith_position_is_consistent (const RithPosition *position)
{
  gsize indexes = G_STRUCT_OFFSET (RithPosition, ids);
  RithPosition rebuilt;

  rith_position_init_sized (&rebuilt, position->size);
  rith_position_set_owed (&rebuilt, position->owed);
  for (guint id = 0; id < position->n_pieces; id++)
    {
      if (rith_position_piece_at (&rebuilt, position->squares[id]) != NULL ||
          !rith_position_add (&rebuilt, &position->pieces[id], position->squares[id], NULL))
        return FALSE;
    }
  return memcmp (G_STRUCT_MEMBER_P (position, indexes), G_STRUCT_MEMBER_P (&rebuilt, indexes),
                 sizeof rebuilt - indexes) == 0;
}
