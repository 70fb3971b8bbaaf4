#include "analysis/rith-source.h"

#include <stdlib.h>

#include "rules/rith-move.h"
#include "rules/rith-victory.h"

/* What each further step, such as entering a piece once it is captured, adds to the effort. */
#define DETOUR 24

typedef struct
{
  const RithRules *rules;
  const RithPosition *position;
  RithSide side;
  RithSource *sources;
  guint count;

  /* By a piece's shapes and its square, where it can come to on an empty board; empty until known.
   */
  RithSet ranges[1 << RITH_N_PLAIN_SHAPES][RITH_N_SQUARES];
} Listing;

gboolean
rith_is_turned_in_place (const RithRules *rules, const RithPiece *piece)
{
  return rules->prisoners == RITH_PRISONERS_TURNED && !rith_piece_is_pyramid (piece);
}

static gboolean
can_be_entered (const RithRules *rules, const RithPiece *piece)
{
  return rules->prisoners != RITH_PRISONERS_REMOVED && !rith_piece_is_pyramid (piece);
}

static gboolean
can_win_faces (const RithRules *rules, const RithPiece *pyramid)
{
  return rules->pyramid == RITH_PYRAMID_STACK && pyramid->n_faces > 1 &&
         rith_rules_strike_by_number (rules);
}

static RithSet
explore (const RithRules *rules, RithSize size, const RithPiece *piece, RithSquare start)
{
  RithSet seen = rith_set_of (start);
  RithSet waiting = seen;
  RithPosition alone;
  RithMoveList list;
  RithSquare square;

  rith_position_init_sized (&alone, size);
  while (rith_set_pop (&waiting, &square))
    {
      rith_position_set (&alone, 0, piece, square);
      rith_moves_of_piece (rules, &alone, 0, &list);
      for (guint i = 0; i < list.count; i++)
        if (!rith_set_has (seen, list.moves[i].to))
          {
            rith_set_add (&seen, list.moves[i].to);
            rith_set_add (&waiting, list.moves[i].to);
          }
    }
  return seen;
}

/* Every move can be retraced, so all the squares of a range share it. */
static RithSet
range_from (Listing *listing, const RithPiece *piece, RithSquare start)
{
  RithSet *ranges = listing->ranges[rith_piece_shapes (piece)];

  if (rith_set_is_empty (ranges[start]))
    {
      RithSet range = explore (listing->rules, listing->position->size, piece, start);

      RITH_SET_FOREACH (square, range)
        ranges[square] = range;
    }
  return ranges[start];
}

/* @start is where the piece would stand, and @enters whether it could come in from the hand. */
static RithSet
find_range (Listing *listing, const RithPiece *piece, RithSquare start, gboolean enters)
{
  RithSize size = listing->position->size;
  RithSet range = start == RITH_NO_SQUARE ? RITH_SET_EMPTY : range_from (listing, piece, start);

  if (enters)
    RITH_SET_FOREACH (entrance, rith_size_back_squares (size, listing->side))
      rith_set_merge (&range, range_from (listing, piece, entrance));
  return rith_set_intersection (range, rith_size_enemy_half (size, listing->side));
}

static guint
distance_from_side (const RithPosition *position, RithSide side, RithSquare target)
{
  int nearest = DETOUR - 1;

  RITH_SET_FOREACH (square, position->occupied[side])
    {
      int distance = abs (rith_square_file (square) - rith_square_file (target)) +
                     abs (rith_square_rank (square) - rith_square_rank (target));

      nearest = MIN (nearest, distance);
    }
  return (guint) nearest;
}

static void
add (Listing *listing, RithSource source, const RithPiece *piece, RithSquare start)
{
  if (listing->rules->harmony == RITH_POOL_BOARD)
    source.range = find_range (listing, piece, start, source.way != RITH_WAY_PLACE);
  source.value = piece->value;
  source.effort += source.direct ? 0 : DETOUR;
  listing->sources[listing->count++] = source;
}

/* @piece is the enemy's piece @id, or one of its faces. */
static void
add_victim (Listing *listing, RithPieceId id, const RithPiece *piece, RithWay way)
{
  const RithRules *rules = listing->rules;
  RithSquare square = listing->position->squares[id];
  gboolean turns = way == RITH_WAY_CAPTURE && rith_is_turned_in_place (rules, piece);
  RithSource source = { .id = id, .way = way, .prisoner = !piece->prisoner };

  if (rules->harmony == RITH_POOL_PRISONERS && !source.prisoner)
    return;

  source.effort = distance_from_side (listing->position, listing->side, square);
  source.direct =
      rules->harmony != RITH_POOL_BOARD &&
      (source.prisoner ||
       (turns && (rules->harmony == RITH_POOL_ARMY ||
                  rith_size_in_enemy_half (listing->position->size, square, listing->side))));
  if (source.direct || can_be_entered (rules, piece))
    add (listing, source, piece, turns ? square : RITH_NO_SQUARE);
}

static void
add_enemy (Listing *listing, RithPieceId id)
{
  const RithPiece *piece = &listing->position->pieces[id];

  add_victim (listing, id, piece, RITH_WAY_CAPTURE);
  for (guint i = 0; can_win_faces (listing->rules, piece) && i < piece->n_faces; i++)
    {
      RithPiece face = rith_piece_plain (piece->side, piece->faces[i].shape, piece->faces[i].value);

      add_victim (listing, id, &face, RITH_WAY_WIN_FACE);
    }
}

static guint
ranks_to_enemy_half (RithSize size, RithSquare square, RithSide side)
{
  int from_home = rith_size_ranks_from_home (size, square, side);

  return (guint) MAX (rith_size_ranks_to_enemy_half (size) - from_home, 0);
}

static void
add_own (Listing *listing, RithPieceId id)
{
  const RithRules *rules = listing->rules;
  const RithPiece *piece = &listing->position->pieces[id];
  RithSquare square = listing->position->squares[id];
  RithSource source = { .id = id, .prisoner = piece->prisoner };

  if (rules->harmony == RITH_POOL_PRISONERS ||
      (square == RITH_NO_SQUARE && !can_be_entered (rules, piece)))
    return;

  if (square == RITH_NO_SQUARE)
    {
      source.way = RITH_WAY_ENTER;
      source.direct = rules->harmony == RITH_POOL_ARMY;
    }
  else
    {
      source.way = rules->harmony == RITH_POOL_BOARD ? RITH_WAY_PLACE : RITH_WAY_ADVANCE;
      source.direct = TRUE;
      source.effort = ranks_to_enemy_half (listing->position->size, square, listing->side);
    }
  add (listing, source, piece, square);
}

static int
compare_sources (const void *a, const void *b)
{
  const RithSource *one = a;
  const RithSource *other = b;

  if (one->value != other->value)
    return (int) one->value - (int) other->value;
  return one->effort != other->effort ? (int) one->effort - (int) other->effort
                                      : one->id - other->id;
}

guint
rith_sources_list (const RithRules *rules,
                   const RithPosition *position,
                   RithSide side,
                   RithSource *sources)
{
  Listing listing = { .rules = rules, .position = position, .side = side, .sources = sources };
  RithSet own = rith_set_union (rith_position_ids_on (position, position->occupied[side]),
                                position->hand[side]);

  if (rules->harmony != RITH_POOL_BOARD)
    own = rith_set_difference (own, rith_victory_pool (rules, position, side));
  RITH_SET_FOREACH (id, own)
    add_own (&listing, id);
  RITH_SET_FOREACH (square, position->occupied[rith_side_other (side)])
    add_enemy (&listing, position->ids[square]);

  qsort (sources, listing.count, sizeof *sources, compare_sources);
  return listing.count;
}

RithPiece
rith_source_get_piece (const RithSource *source, const RithPosition *position)
{
  const RithPiece *piece = &position->pieces[source->id];

  if (source->way != RITH_WAY_WIN_FACE)
    return *piece;
  return rith_piece_plain (piece->side, rith_piece_find_face (piece, source->value)->shape,
                           source->value);
}
