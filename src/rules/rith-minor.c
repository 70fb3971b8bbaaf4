#include "rules/rith-minor.h"

/* Six faces of 999 make a total of four digits. */
#define MAX_DIGITS 4

/* The prisoners with some number of digits, greatest first. A best set takes the first few. */
typedef struct
{
  guint count;
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint sums[RITH_MAX_NUMBERS + 1]; /* of the first so many */
} Pile;

typedef struct
{
  guint taken[MAX_DIGITS + 1]; /* from each pile */
  guint count;
  guint sum;
  guint digits;
} Choice;

typedef struct
{
  Pile piles[MAX_DIGITS + 1]; /* by digits */
  guint most_pieces;
  guint most_digits;
  gboolean count_comes_first;
  Choice best;
} Packing;

RithTally
rith_tally_pieces (const RithPosition *position, RithSet ids)
{
  RithTally tally = { .pieces = ids };

  RITH_SET_FOREACH (id, ids)
    {
      tally.count++;
      tally.sum += position->pieces[id].value;
      tally.digits += rith_count_digits (position->pieces[id].value);
    }
  return tally;
}

gboolean
rith_minor_counts_pieces (RithReason victory)
{
  return victory == RITH_REASON_CORPORE || victory == RITH_REASON_HONORE ||
         victory == RITH_REASON_LITEQUE;
}

gboolean
rith_minor_counts_sum (RithReason victory)
{
  return victory != RITH_REASON_CORPORE;
}

gboolean
rith_minor_counts_digits (RithReason victory)
{
  return victory == RITH_REASON_LITE || victory == RITH_REASON_LITEQUE;
}

static void
fill_piles (Packing *packing, const RithPosition *position, RithSet prisoners)
{
  RithPieceId ids[RITH_MAX_NUMBERS];

  for (guint digits = 1; digits <= MAX_DIGITS; digits++)
    packing->piles[digits].count = packing->piles[digits].sums[0] = 0;

  for (guint i = rith_position_sort_ids (position, prisoners, ids); i > 0; i--)
    {
      guint value = position->pieces[ids[i - 1]].value;
      Pile *pile = &packing->piles[rith_count_digits (value)];

      pile->ids[pile->count] = ids[i - 1];
      pile->sums[pile->count + 1] = pile->sums[pile->count] + value;
      pile->count++;
    }
}

static guint
room_for (const Packing *packing, const Choice *choice, guint digits)
{
  guint room =
      MIN (packing->most_pieces - choice->count, (packing->most_digits - choice->digits) / digits);

  return MIN (room, packing->piles[digits].count);
}

static Choice
with (const Packing *packing, Choice choice, guint digits, guint count)
{
  choice.taken[digits] = count;
  choice.count += count;
  choice.sum += packing->piles[digits].sums[count];
  choice.digits += digits * count;
  return choice;
}

/* Pieces of one digit fill whatever room is left. */
static void
consider (Packing *packing, Choice choice)
{
  gboolean by_count;

  choice = with (packing, choice, 1, room_for (packing, &choice, 1));
  by_count = packing->count_comes_first && choice.count != packing->best.count;
  if (by_count ? choice.count > packing->best.count : choice.sum > packing->best.sum)
    packing->best = choice;
}

static void
pack (Packing *packing)
{
  Choice none = { 0 };

  packing->best = none;
  for (guint n4 = 0; n4 <= room_for (packing, &none, 4); n4++)
    {
      Choice fours = with (packing, none, 4, n4);

      for (guint n3 = 0; n3 <= room_for (packing, &fours, 3); n3++)
        {
          Choice threes = with (packing, fours, 3, n3);

          for (guint n2 = 0; n2 <= room_for (packing, &threes, 2); n2++)
            consider (packing, with (packing, threes, 2, n2));
        }
    }
}

static RithSet
best_within_limits (const RithRules *rules,
                    const RithPosition *position,
                    RithSet prisoners,
                    RithReason victory)
{
  RithSet chosen = RITH_SET_EMPTY;
  Packing packing;

  packing.count_comes_first = rith_minor_counts_pieces (victory);
  packing.most_pieces = packing.count_comes_first ? rules->target_pieces : G_MAXUINT;
  packing.most_digits = rith_minor_counts_digits (victory) ? rules->target_digits : G_MAXUINT;
  fill_piles (&packing, position, prisoners);
  pack (&packing);

  for (guint digits = 1; digits <= MAX_DIGITS; digits++)
    for (guint i = 0; i < packing.best.taken[digits]; i++)
      rith_set_add (&chosen, packing.piles[digits].ids[i]);
  return chosen;
}

gboolean
rith_minor_find_best (const RithRules *rules,
                      const RithPosition *position,
                      RithSide side,
                      RithReason victory,
                      RithTally *best)
{
  gboolean by_pieces = rith_minor_counts_pieces (victory);

  *best = rith_tally_pieces (position, position->prisoners[side]);
  if ((by_pieces && best->count > rules->target_pieces) ||
      (rith_minor_counts_digits (victory) && best->digits > rules->target_digits))
    *best =
        rith_tally_pieces (position, best_within_limits (rules, position, best->pieces, victory));

  return (!by_pieces || best->count == rules->target_pieces) &&
         (!rith_minor_counts_sum (victory) || best->sum >= rules->target_value[side]);
}
