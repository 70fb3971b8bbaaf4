#include "setup/rith-arrange.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "rules/rith-error.h"
#include "setup/rith-edit.h"
#include "text/rith-words.h"

/* A piece with its place in some order. */
typedef struct
{
  guint64 key;
  RithPiece piece;
} Card;

static gboolean
put (RithPosition *position, const RithPiece *piece, RithSquare square, GError **error)
{
  if (square == RITH_NO_SQUARE)
    return rith_fail (error, RITH_ERROR_ILLEGAL, _ ("The army is at the edge of the board"));
  if (rith_position_piece_at (position, square) != NULL)
    /* Translators: %s is a square, such as "c4". */
    return rith_fail (error, RITH_ERROR_ILLEGAL, _ ("The other army is in the way on %s"),
                      rith_square_name (square));
  return rith_position_add (position, piece, square, error);
}

void
rith_arrange_mirror (RithPosition *position)
{
  const RithPosition before = *position;

  rith_position_init_sized (position, before.size);
  position->turn = before.turn;
  for (guint id = 0; id < before.n_pieces; id++)
    {
      RithSquare square = before.squares[id];

      if (square != RITH_NO_SQUARE)
        square = rith_square_at (before.size.files - 1 - rith_square_file (square),
                                 rith_square_rank (square));
      rith_position_set (position, (RithPieceId) id, &before.pieces[id], square);
    }
}

gboolean
rith_arrange_shift (RithPosition *position, RithSide side, int ranks, GError **error)
{
  RithDirection forward = side == RITH_WHITE ? RITH_NORTH : RITH_SOUTH;
  RithPosition edited = *position;

  rith_edit_remove_army (&edited, side);
  RITH_SET_FOREACH (square, position->occupied[side])
    if (!put (&edited, rith_position_piece_at (position, square),
              rith_size_step (position->size, square, forward, ranks), error))
      return FALSE;

  *position = edited;
  return TRUE;
}

gboolean
rith_arrange_answer (RithPosition *position,
                     const RithArmies *armies,
                     RithSide side,
                     GError **error)
{
  RithPosition edited = *position;
  RithArmySlots army_slots;

  rith_edit_remove_army (&edited, rith_side_other (side));
  rith_army_slots_find (&army_slots, armies, position);
  RITH_SET_FOREACH (square, position->occupied[side])
    {
      RithPieceId id = position->ids[square];
      RithPiece piece =
          rith_armies_find_counterpart (armies, &position->pieces[id], army_slots.slots[id]);

      if (!put (&edited, &piece, rith_square_seen_by (position->size, square, RITH_BLACK), error))
        return FALSE;
    }

  *position = edited;
  return TRUE;
}

static int
compare_cards (const void *a, const void *b)
{
  guint64 first = ((const Card *) a)->key;
  guint64 second = ((const Card *) b)->key;

  return (first > second) - (first < second);
}

/* Lists @side's pieces in an order in which corresponding ones have the same place. */
static guint
gather (const RithPosition *position, const RithArmySlots *army_slots, RithSide side, Card *cards)
{
  guint count = 0;

  RITH_SET_FOREACH (id, rith_position_ids_on (position, position->occupied[side]))
    {
      const RithPiece *piece = &position->pieces[id];
      guint64 key = (guint64) piece->prisoner << 48 | (guint64) army_slots->slots[id] << 40 |
                    (guint64) piece->shape << 32 | (guint64) piece->value << 16 | piece->in_use;

      cards[count++] = (Card){ key, *piece };
    }
  qsort (cards, count, sizeof *cards, compare_cards);
  return count;
}

static void
shuffle_side (RithPosition *position, const RithArmySlots *army_slots, RithSide side, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Card cards[RITH_MAX_NUMBERS];
  guint count = gather (position, army_slots, side, cards);
  guint dealt = 0;

  for (guint i = 0; i < count; i++)
    cards[i].key = (guint64) g_rand_int (rand) << 8 | i;
  qsort (cards, count, sizeof *cards, compare_cards);

  for (RithSquare seen = 0; dealt < count; seen++)
    {
      RithSquare square = rith_square_seen_by (position->size, seen, side);

      if (rith_set_has (position->occupied[side], square))
        rith_position_set (position, position->ids[square], &cards[dealt++].piece, square);
    }
}

void
rith_arrange_shuffle (RithPosition *position, const RithArmies *armies, guint32 seed)
{
  RithArmySlots army_slots;

  rith_army_slots_find (&army_slots, armies, position);
  shuffle_side (position, &army_slots, RITH_WHITE, seed);
  shuffle_side (position, &army_slots, RITH_BLACK, seed);
}

/* An army's first three rows fill the middle files from the fourth rank back, and its last three
 * fill the wings from the third. A small board keeps the middle and the front of that, with two
 * ranks between the armies; RITH_NO_SQUARE for the rest. */
static RithSquare
standard_square (RithSize size, RithSide side, int slot)
{
  int row = slot / RITH_ARMY_COLUMNS;
  int column = slot % RITH_ARMY_COLUMNS;
  int front = MIN (3, size.ranks / 2 - 2);
  int file = row < 3 ? column + 2 : column + (column < 2 ? 0 : 4);
  RithSquare square = rith_size_square_at (size, file + size.files / 2 - RITH_N_FILES / 2,
                                           front - (row < 3 ? row : row - 2));

  return square == RITH_NO_SQUARE ? square : rith_square_seen_by (size, square, side);
}

gboolean
rith_arrange_deploy (RithPosition *position,
                     const RithArmies *armies,
                     RithSide side,
                     GError **error)
{
  RithPosition edited = *position;

  rith_edit_remove_army (&edited, side);
  for (int slot = 0; slot < RITH_N_SLOTS; slot++)
    {
      RithSquare square = standard_square (position->size, side, slot);

      if (square != RITH_NO_SQUARE &&
          !put (&edited, rith_armies_get_piece (armies, side, (guint) slot), square, error))
        return FALSE;
    }

  *position = edited;
  return TRUE;
}

static RithSquare
resized_square (RithSquare square, RithSize from, RithSize to)
{
  int file = rith_square_file (square) + to.files / 2 - from.files / 2;
  gboolean is_far = rith_size_in_enemy_half (from, square, RITH_WHITE);
  RithSquare place = rith_size_square_at (
      to, file, rith_square_rank (square) + (is_far ? to.ranks - from.ranks : 0));

  return rith_size_in_enemy_half (to, place, RITH_WHITE) == is_far ? place : RITH_NO_SQUARE;
}

RithSet
rith_arrange_resize (RithPosition *position, RithSize size)
{
  const RithPosition before = *position;
  RithSet lost = RITH_SET_EMPTY;

  rith_position_init_sized (position, size);
  position->turn = before.turn;
  for (guint id = 0; id < before.n_pieces; id++)
    {
      RithSquare was = before.squares[id];
      RithSquare square = was == RITH_NO_SQUARE ? was : resized_square (was, before.size, size);

      if (square == RITH_NO_SQUARE && was != RITH_NO_SQUARE)
        rith_set_add (&lost, was);
      else
        rith_position_set (position, (RithPieceId) position->n_pieces, &before.pieces[id], square);
    }
  return lost;
}

char *
rith_arrange_list_values (const RithPosition *position, RithSet squares)
{
  GString *text = g_string_new (NULL);

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      RithSet own = rith_set_intersection (squares, position->occupied[side]);
      RithPieceId ids[RITH_MAX_NUMBERS];
      guint count = rith_position_sort_ids (position, rith_position_ids_on (position, own), ids);

      if (count > 0)
        g_string_append_printf (text, "%s%s:", text->len > 0 ? " " : "", rith_side_title (side));
      for (guint i = 0; i < count; i++)
        g_string_append_printf (text, " %u%c", position->pieces[ids[i]].value,
                                i + 1 < count ? ',' : '.');
    }
  return g_string_free (text, FALSE);
}
