#include "rules/rith-move.h"

#include "rules/rith-ransom.h"

static gboolean
has_number (const RithRules *rules, const RithPiece *piece, RithShape shape, guint value)
{
  RithFace numbers[RITH_MAX_AGENT_NUMBERS];
  guint count = rith_rules_numbers (rules, piece, numbers);

  for (guint i = 0; i < count; i++)
    if (numbers[i].value == value && numbers[i].shape == shape)
      return TRUE;
  return FALSE;
}

static inline gboolean
may_land (const RithRules *rules,
          const RithPiece *mover,
          RithShape shape,
          const RithPiece *occupant)
{
  if (occupant == NULL || occupant->side == mover->side)
    return FALSE;
  return rules->encounter == RITH_ENCOUNTER_ANY ||
         (rules->encounter == RITH_ENCOUNTER_EQUAL &&
          has_number (rules, mover, shape, occupant->value));
}

RithSet
rith_flight_targets (const RithRules *rules, RithShape shape, RithSquare from)
{
  RithSet targets = RITH_SET_EMPTY;

  if (!rules->flights || shape == RITH_CIRCLE)
    return targets;

  for (RithDirection direction = RITH_NORTH; direction <= RITH_WEST; direction++)
    {
      int files = rith_direction_files (direction);
      int ranks = rith_direction_ranks (direction);

      for (int aside = -1; aside <= 1; aside += 2)
        {
          RithSquare to = rith_square_at (
              rith_square_file (from) + files * rules->steps[shape] + ranks * aside,
              rith_square_rank (from) + ranks * rules->steps[shape] + files * aside);

          if (to != RITH_NO_SQUARE)
            rith_set_add (&targets, to);
        }
    }
  return targets;
}

/* The straight moves in the four directions from @first on: the orthogonal or the diagonal ones. */
G_ALWAYS_INLINE static inline RithSet
cross_targets (const RithRules *rules,
               const RithPosition *position,
               const RithPiece *mover,
               RithShape shape,
               RithSquare from,
               RithDirection first)
{
  RithSet targets = RITH_SET_EMPTY;
  int steps = rules->steps[shape];

#pragma GCC unroll 4
  for (RithDirection direction = first; direction < first + 4; direction++)
    {
      int stride =
          rith_direction_ranks (direction) * RITH_N_FILES + rith_direction_files (direction);
      int free_steps = rith_position_look (position, from, direction).steps - 1;

      /* No piece stands beyond a small board, so the full board's quicker bounds will do. */
      if (free_steps >= steps ||
          (free_steps + 1 == steps &&
           may_land (rules, mover, shape,
                     rith_position_piece_at (position, rith_square_step (from, direction, steps)))))
        rith_set_add (&targets, (guint) (from + steps * stride));
    }
  return targets;
}

/* Where @mover can go as one shape. A set, since a flight and a straight move can coincide. */
G_ALWAYS_INLINE static inline RithSet
shape_targets (const RithRules *rules,
               const RithPosition *position,
               const RithPiece *mover,
               RithShape shape,
               RithSquare from)
{
  RithSet targets = RITH_SET_EMPTY;

  if (rules->lines[shape] != RITH_LINES_DIAGONAL)
    targets = cross_targets (rules, position, mover, shape, from, RITH_NORTH);
  if (rules->lines[shape] != RITH_LINES_ORTHOGONAL)
    rith_set_merge (&targets, cross_targets (rules, position, mover, shape, from, RITH_NORTH_EAST));
  if (rules->flights)
    targets =
        rith_set_union (targets, rith_set_intersection (rith_flight_targets (rules, shape, from),
                                                        rith_position_vacant (position)));
  return targets;
}

static inline void
append (RithMoveList *list, RithMove move, RithSet targets)
{
  RithMove *next = list->moves + list->count;

  /* Field by field: reading @move back whole, just after its bytes were written, stalls. */
  RITH_SET_FOREACH (to, targets)
    *next++ = (RithMove){ move.from, to, move.value, move.shape, move.prisoner };
  list->count = (guint) (next - list->moves);
}

static void
append_face_moves (const RithRules *rules,
                   const RithPosition *position,
                   RithSquare from,
                   RithSet allowed,
                   RithMoveList *list)
{
  RithPiece mover = *rith_position_piece_at (position, from);
  RithSet targets = RITH_SET_EMPTY;

  for (guint i = 0; i < mover.n_faces; i++)
    {
      RithShape shape = mover.faces[i].shape;

      /* Faces of one shape go to the same squares, unless an encounter asks for their values. */
      mover.in_use = mover.faces[i].value;
      if (i == 0 || shape != mover.faces[i - 1].shape || rules->encounter == RITH_ENCOUNTER_EQUAL)
        targets =
            rith_set_intersection (shape_targets (rules, position, &mover, shape, from), allowed);
      append (list, (RithMove){ .from = from, .value = mover.in_use }, targets);
    }
}

/* Out of line, so that the plain pieces' code stays small. */
G_NO_INLINE static void
append_pyramid_moves (const RithRules *rules,
                      const RithPosition *position,
                      RithSquare from,
                      RithSet allowed,
                      RithMoveList *list)
{
  const RithPiece *mover = &position->pieces[position->ids[from]];
  RithSet targets = RITH_SET_EMPTY;

  if (rules->pyramid_values == RITH_PYRAMID_VALUES_FACE)
    {
      append_face_moves (rules, position, from, allowed, list);
      return;
    }

  for (guint shapes = rith_piece_shapes (mover); shapes != 0; shapes &= shapes - 1)
    targets = rith_set_union (
        targets, shape_targets (rules, position, mover, (RithShape) __builtin_ctz (shapes), from));
  append (list, (RithMove){ .from = from }, rith_set_intersection (targets, allowed));
}

G_ALWAYS_INLINE static inline void
append_board_moves (const RithRules *rules,
                    const RithPosition *position,
                    RithSquare from,
                    RithSet allowed,
                    RithMoveList *list)
{
  const RithPiece *mover = &position->pieces[position->ids[from]];

  if (rith_piece_is_pyramid (mover))
    append_pyramid_moves (rules, position, from, allowed, list);
  else
    append (list, (RithMove){ .from = from },
            rith_set_intersection (shape_targets (rules, position, mover, mover->shape, from),
                                   allowed));
}

static RithMove
entering_move (const RithPiece *piece)
{
  return (RithMove){ .from = RITH_NO_SQUARE,
                     .value = piece->value,
                     .shape = piece->shape,
                     .prisoner = piece->prisoner };
}

static void
append_entering_moves (const RithRules *rules,
                       const RithPosition *position,
                       const RithPiece *piece,
                       RithSet allowed,
                       RithMoveList *list)
{
  RithSet targets = rith_set_intersection (rith_size_back_squares (position->size, piece->side),
                                           rith_position_vacant (position));

  if (rules->prisoners == RITH_PRISONERS_REMOVED || rith_piece_is_pyramid (piece))
    return;

  append (list, entering_move (piece), rith_set_intersection (targets, allowed));
}

/* Only the first of identical pieces in hand gives moves. */
static gboolean
is_first_of_its_kind (const RithPosition *position, RithPieceId id)
{
  RithMove move = entering_move (&position->pieces[id]);

  return rith_move_find_piece (&move, position) == id;
}

static void
append_hand_moves (const RithRules *rules, const RithPosition *position, RithMoveList *list)
{
  if (rules->prisoners == RITH_PRISONERS_REMOVED)
    return;

  RITH_SET_FOREACH (id, position->hand[position->turn])
    rith_moves_append (rules, position, id, RITH_SET_FULL, list);
}

static gboolean
is_listed (const RithMoveList *list, const RithMove *move)
{
  for (guint i = 0; i < list->count; i++)
    if (rith_move_equal (&list->moves[i], move))
      return TRUE;
  return FALSE;
}

/* Follows the piece's ordinary moves, which may include some of these. */
static void
append_landings (const RithRules *rules,
                 const RithPosition *position,
                 RithSquare from,
                 RithSet allowed,
                 RithMoveList *list)
{
  const RithPiece *mover = &position->pieces[position->ids[from]];
  RithSet victims =
      rith_set_intersection (position->occupied[rith_side_other (mover->side)], allowed);

  for (RithDirection direction = 0; direction < RITH_N_DIRECTIONS && !rith_set_is_empty (victims);
       direction++)
    {
      RithMove move = { from, rith_position_look (position, from, direction).square,
                        mover->in_use };

      if (rith_set_has (victims, move.to) &&
          rith_threat_find_landing (rules, position, &move, NULL) && !is_listed (list, &move))
        list->moves[list->count++] = move;
    }
}

static void
append_payments (const RithRules *rules,
                 const RithPosition *position,
                 RithSet allowed,
                 RithMoveList *list)
{
  RITH_SET_FOREACH (square, rith_set_intersection (rith_ransom_choices (rules, position), allowed))
    list->moves[list->count++] = rith_move_payment (square);
}

static inline gboolean
must_pay (const RithPosition *position, RithPieceId id)
{
  return rith_position_owes_ransom (position) && position->pieces[id].side == position->turn;
}

void
rith_moves_append (const RithRules *rules,
                   const RithPosition *position,
                   RithPieceId id,
                   RithSet squares,
                   RithMoveList *list)
{
  RithSquare from = position->squares[id];

  if (from == RITH_NO_SQUARE)
    {
      if (!must_pay (position, id) && is_first_of_its_kind (position, id))
        append_entering_moves (rules, position, &position->pieces[id], squares, list);
    }
  else if (must_pay (position, id))
    append_payments (rules, position, rith_set_intersection (rith_set_of (from), squares), list);
  else
    {
      append_board_moves (rules, position, from, squares, list);
      if (rules->landing)
        append_landings (rules, position, from, squares, list);
    }
}

void
rith_moves_generate_ordinary (const RithRules *rules,
                              const RithPosition *position,
                              RithMoveList *list)
{
  list->count = 0;
  RITH_SET_FOREACH (from, position->occupied[position->turn])
    append_board_moves (rules, position, from, RITH_SET_FULL, list);
  append_hand_moves (rules, position, list);
}

void
rith_moves_generate (const RithRules *rules, const RithPosition *position, RithMoveList *list)
{
  if (rith_position_owes_ransom (position))
    {
      list->count = 0;
      append_payments (rules, position, RITH_SET_FULL, list);
      return;
    }

  rith_moves_generate_ordinary (rules, position, list);
  if (rules->landing)
    RITH_SET_FOREACH (from, position->occupied[position->turn])
      append_landings (rules, position, from, RITH_SET_FULL, list);
}

gboolean
rith_moves_exist (const RithRules *rules, const RithPosition *position)
{
  RithMoveList list;

  list.count = 0;
  RITH_SET_FOREACH (from, position->occupied[position->turn])
    {
      rith_moves_append (rules, position, position->ids[from], RITH_SET_FULL, &list);
      if (list.count > 0)
        return TRUE;
    }
  append_hand_moves (rules, position, &list);
  return list.count > 0;
}

void
rith_moves_of_piece (const RithRules *rules,
                     const RithPosition *position,
                     RithPieceId id,
                     RithMoveList *list)
{
  list->count = 0;
  if (position->squares[id] == RITH_NO_SQUARE && !must_pay (position, id))
    append_entering_moves (rules, position, &position->pieces[id], RITH_SET_FULL, list);
  else
    rith_moves_append (rules, position, id, RITH_SET_FULL, list);
}

gboolean
rith_move_is_legal (const RithRules *rules, const RithPosition *position, const RithMove *move)
{
  RithPieceId id = rith_move_find_piece (move, position);
  RithMoveList list;

  if (id == RITH_NO_PIECE)
    return FALSE;

  rith_moves_of_piece (rules, position, id, &list);
  return is_listed (&list, move);
}

RithPieceId
rith_move_find_piece (const RithMove *move, const RithPosition *position)
{
  if (!rith_move_is_entering (move))
    return rith_set_has (position->occupied[position->turn], move->from) ? position->ids[move->from]
                                                                         : RITH_NO_PIECE;

  RITH_SET_FOREACH (id, position->hand[position->turn])
    {
      const RithPiece *piece = &position->pieces[id];

      if (piece->value == move->value && piece->shape == move->shape &&
          piece->prisoner == move->prisoner)
        return id;
    }
  return RITH_NO_PIECE;
}

gboolean
rith_is_flight (const RithRules *rules, RithShape shape, RithSquare from, RithSquare to)
{
  return rith_set_has (rith_flight_targets (rules, shape, from), to);
}
