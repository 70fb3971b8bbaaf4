#include "rules/rith-ransom.h"

G_STATIC_ASSERT (RITH_MAX_PYRAMIDS *RITH_MAX_FACES <= 64);

/* The lower the rank, the sooner a piece is paid: equal, then lower, then higher values. The fixed
 * order goes on by the nearest value, and then by place. */
static int
rank_ransom (const RithRules *rules, const RithPosition *position, RithSquare square, int owed)
{
  const RithPiece *piece = &position->pieces[position->ids[square]];
  int by_value = piece->value > owed ? piece->value : owed - piece->value;
  int from_home = rith_size_ranks_from_home (position->size, square, piece->side);

  if (rules->ransom == RITH_RANSOM_OWNER)
    return (piece->value != owed) + (piece->value > owed);
  return by_value * RITH_N_SQUARES + from_home * RITH_N_FILES + rith_square_file (square);
}

RithSet
rith_ransom_candidates (const RithRules *rules,
                        const RithPosition *position,
                        RithSide side,
                        guint value)
{
  RithSet best = RITH_SET_EMPTY;
  int best_rank = G_MAXINT;

  RITH_SET_FOREACH (id, rith_set_difference (position->army[side], position->pyramids))
    {
      int rank = rank_ransom (rules, position, position->squares[id], (int) value);

      if (rank < best_rank)
        {
          best = RITH_SET_EMPTY;
          best_rank = rank;
        }
      if (rank == best_rank)
        rith_set_add (&best, position->squares[id]);
    }
  return best;
}

/* A pyramid goes by how many stand on later squares: those stay until its ransoms are paid. */
guint64
rith_ransom_bit (const RithPosition *position, RithSquare square, guint index)
{
  guint later = 0;

  RITH_SET_FOREACH (other, rith_position_squares_of (position, position->pyramids))
    later += other > square;
  return G_GUINT64_CONSTANT (1) << (later * RITH_MAX_FACES + index);
}

RithSquare
rith_ransom_find_face (const RithPosition *position, guint *index)
{
  RITH_SET_FOREACH (square, rith_position_squares_of (position, position->pyramids))
    for (*index = 0; *index < RITH_MAX_FACES; (*index)++)
      if ((position->owed & rith_ransom_bit (position, square, *index)) != 0)
        return square;
  g_assert_not_reached ();
}

/* Captures only open lines, so the threat still stands. */
RithThreat
rith_ransom_find_threat (const RithRules *rules, const RithPosition *position)
{
  guint index;
  RithSquare square = rith_ransom_find_face (position, &index);
  RithThreatList list;

  rith_threats_against (rules, position, rith_set_of (square), &list);
  for (guint i = 0; i < list.count; i++)
    if (list.threats[i].struck == position->pieces[position->ids[square]].faces[index].value)
      return list.threats[i];
  g_return_val_if_reached ((RithThreat){ .victim = square });
}

RithSet
rith_ransom_choices (const RithRules *rules, const RithPosition *position)
{
  const RithPiece *pyramid;
  guint index;

  if (!rith_position_owes_ransom (position))
    return RITH_SET_EMPTY;

  pyramid = &position->pieces[position->ids[rith_ransom_find_face (position, &index)]];
  return rith_ransom_candidates (rules, position, pyramid->side, pyramid->faces[index].value);
}
