/* What a move lacks for a victory. */

#include <glib/gi18n-lib.h>
#include <math.h>

#include "teach/rith-arithmetic.h"
#include "teach/rith-miss.h"
#include "text/rith-words.h"

typedef struct
{
  guint values[3];
  RithKinds kind;
  double error;
} Triple;

static char *
explain_minor (const RithTry *trial, RithReason victory)
{
  const RithRules *rules = trial->rules;
  RithSide side = trial->before->turn;
  RithTally all = rith_tally_pieces (&trial->after, trial->after.prisoners[side]);
  guint target = rules->target_value[side];
  RithTally best;

  if (rith_minor_counts_pieces (victory) && all.count < rules->target_pieces)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "You hold %u prisoner, not %u.",
                                         "You hold %u prisoners, not %u.", all.count),
                            all.count, rules->target_pieces);
  if (all.sum < target)
    return g_strdup_printf (_ ("Your prisoners add up to %u, short of %u."), all.sum, target);

  rith_minor_find_best (rules, &trial->after, side, victory, &best);
  if (rith_minor_counts_digits (victory))
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "Your prisoners add up to %u, but not within %u digit.",
                                         "Your prisoners add up to %u, but not within %u digits.",
                                         rules->target_digits),
                            all.sum, rules->target_digits);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Your best %u prisoner is worth %u, short of %u.",
                   "Your best %u prisoners add up to %u, short of %u.", best.count),
      best.count, best.sum, target);
}

/* How far the middle value is from that kind's mean of the other two, as a share of their gap. */
static double
mean_error (const guint *values, RithKinds kind)
{
  double a = values[0];
  double c = values[2];
  double mean = 2 * a * c / (a + c);

  if (kind != RITH_KIND_HARMONIC)
    mean = kind == RITH_KIND_ARITHMETIC ? (a + c) / 2 : sqrt (a * c);
  return fabs (mean - values[1]) / (c - a);
}

static void
consider (Triple *nearest, Triple triple, RithKinds kinds)
{
  if (rith_values_sort_unique (triple.values, 3) < 3)
    return;

  for (triple.kind = RITH_KIND_ARITHMETIC; triple.kind <= RITH_KIND_HARMONIC; triple.kind <<= 1)
    {
      triple.error = mean_error (triple.values, triple.kind);
      if ((kinds == 0 || kinds == triple.kind) &&
          (nearest->kind == 0 || triple.error < nearest->error))
        *nearest = triple;
    }
}

/* The three values of @pool, @newcomer among them, that come nearest to a progression. */
static Triple
find_nearest (const RithPosition *position, RithSet pool, guint newcomer, RithKinds kind)
{
  Triple nearest = { 0 };

  RITH_SET_FOREACH (one, pool)
    RITH_SET_FOREACH (other, pool)
      consider (
          &nearest,
          (Triple){ { newcomer, position->pieces[one].value, position->pieces[other].value } },
          kind);
  return nearest;
}

static char *
explain_triple (const RithRules *rules, const Triple *triple)
{
  const guint *v = triple->values;
  g_autofree char *refutation = NULL;

  if (rith_progression_kind (v[0], v[1], v[2]) == 0)
    {
      refutation = rith_progression_refute (triple->kind, v[0], v[1], v[2]);
      /* Translators: %s is a sentence such as "4 − 2 = 2, but 7 − 4 = 3." */
      return g_strdup_printf (_ ("%u, %u and %u are not a progression: %s"), v[0], v[1], v[2],
                              refutation);
    }
  if (rith_rules_lists (rules, RITH_REASON_MAGNA))
    return g_strdup_printf (_ ("%u, %u and %u are a progression, but it wins only with a prisoner "
                               "in it and every other condition met."),
                            v[0], v[1], v[2]);
  if (rith_rules_lists (rules, RITH_REASON_MAJOR))
    return g_strdup_printf (
        _ ("%u, %u and %u are a progression, but no four of your numbers show two kinds."), v[0],
        v[1], v[2]);
  return g_strdup_printf (
      _ ("%u, %u and %u are a progression, but no four of your numbers show all three kinds."),
      v[0], v[1], v[2]);
}

static char *
explain_harmony (const RithTry *trial, RithKinds kind)
{
  RithSide side = trial->before->turn;
  RithSet pool = rith_victory_pool (trial->rules, &trial->after, side);
  RithSet old = rith_victory_pool (trial->rules, trial->before, side);

  RITH_SET_FOREACH (id, pool)
    if (!rith_set_has (old, id))
      {
        Triple nearest = find_nearest (&trial->after, pool, trial->after.pieces[id].value, kind);

        if (nearest.kind == 0)
          return g_strdup (_ ("A progression takes three different numbers."));
        return explain_triple (trial->rules, &nearest);
      }

  if (trial->rules->harmony == RITH_POOL_ADVANCED &&
      !rith_size_in_enemy_half (trial->after.size, trial->report->move.to, side))
    return g_strdup_printf (_ ("That captures nothing, and the %u on %s does not count, because it "
                               "is not in the enemy half."),
                            trial->report->mover.value, rith_square_name (trial->report->move.to));
  return rith_miss_explain (trial, RITH_ANY_CAPTURE);
}

char *
rith_shortfall_explain (const RithTry *trial, RithKinds kind)
{
  if (rith_rules_lists_harmony (trial->rules))
    return explain_harmony (trial, kind);

  for (RithReason victory = RITH_REASON_CORPORE; rith_reason_is_minor (victory); victory--)
    if (rith_rules_lists (trial->rules, victory))
      return explain_minor (trial, victory);
  return rith_miss_explain (trial, RITH_ANY_CAPTURE);
}
