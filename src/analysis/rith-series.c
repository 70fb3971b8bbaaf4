#include "analysis/rith-series.h"

#include <math.h>

typedef struct
{
  guint8 present[RITH_MAX_STUDY_VALUE + 1]; /* by value */
  GArray *chains;
} ChainSearch;

RithRatio
rith_ratio_of (guint numerator, guint denominator)
{
  guint divisor = numerator;

  g_return_val_if_fail (numerator > 0 && denominator > 0, ((RithRatio){ 0, 1 }));

  for (guint rest = denominator; rest != 0;)
    {
      guint next = divisor % rest;

      divisor = rest;
      rest = next;
    }
  return (RithRatio){ numerator / divisor, denominator / divisor };
}

RithRatio
rith_progression_ratio (const RithHarmony *triple)
{
  const guint *values = triple->values;

  if (triple->kinds == RITH_KIND_ARITHMETIC)
    return rith_ratio_of (values[1] - values[0], 1);
  return rith_ratio_of (values[triple->kinds == RITH_KIND_GEOMETRIC ? 1 : 2], values[0]);
}

static guint
exact_quotient (int dividend, int divisor)
{
  if (dividend <= 0 || divisor <= 0 || dividend % divisor != 0 ||
      dividend / divisor > RITH_MAX_STUDY_VALUE)
    return 0;
  return (guint) (dividend / divisor);
}

static guint
solve_mean (RithKinds kind, int a, int c)
{
  int root;

  if (kind == RITH_KIND_ARITHMETIC)
    return exact_quotient (a + c, 2);
  if (kind == RITH_KIND_HARMONIC)
    return exact_quotient (2 * a * c, a + c);

  root = (int) lround (sqrt (a * c));
  return root * root == a * c ? (guint) root : 0;
}

/* The same formulas give the lowest term from the highest, and the highest from the lowest. */
static guint
solve_end (RithKinds kind, int other_end, int mean)
{
  if (kind == RITH_KIND_ARITHMETIC)
    return exact_quotient (2 * mean - other_end, 1);
  if (kind == RITH_KIND_GEOMETRIC)
    return exact_quotient (mean * mean, other_end);
  return exact_quotient (other_end * mean, 2 * other_end - mean);
}

guint
rith_progression_solve (RithKinds kind, guint low, guint high, guint place)
{
  if (place == 1)
    return solve_mean (kind, (int) low, (int) high);
  return place == 0 ? solve_end (kind, (int) high, (int) low)
                    : solve_end (kind, (int) low, (int) high);
}

void
rith_series_get_values (const RithSeries *series, guint *values)
{
  const RithHarmony *start = &series->harmony;

  for (guint i = 0; i < series->length; i++)
    values[i] = i < 3 || i < start->size
                    ? start->values[i]
                    : rith_progression_solve (start->kinds, values[i - 2], values[i - 1], 2);
}

gboolean
rith_series_has_value (const RithSeries *series, guint value)
{
  guint values[RITH_MAX_STUDY_NUMBERS];

  rith_series_get_values (series, values);
  for (guint i = 0; i < series->length; i++)
    if (values[i] == value)
      return TRUE;
  return FALSE;
}

int
rith_series_compare (const RithSeries *a, const RithSeries *b)
{
  int order = rith_series_is_run (a) - rith_series_is_run (b);

  if (order == 0)
    order = rith_harmony_compare (&a->harmony, &b->harmony);
  return order != 0 ? order : (int) a->length - (int) b->length;
}

static gboolean
follow_chain (const RithHarmony *triple, gpointer user_data)
{
  ChainSearch *search = user_data;
  RithSeries chain = rith_series_of (triple);
  guint low = triple->values[1];
  guint high = triple->values[2];

  /* Only a chain's first triple reports it. */
  if (search->present[rith_progression_solve (triple->kinds, triple->values[0], low, 0)])
    return FALSE;

  for (;; chain.length++)
    {
      guint next = rith_progression_solve (triple->kinds, low, high, 2);

      if (!search->present[next])
        break;
      low = high;
      high = next;
    }
  g_array_append_val (search->chains, chain);
  return FALSE;
}

static int
compare_chains (gconstpointer a, gconstpointer b)
{
  const RithSeries *one = a;
  const RithSeries *other = b;

  return one->length != other->length ? (int) other->length - (int) one->length
                                      : rith_series_compare (one, other);
}

GArray *
rith_chains_list (const guint *values, guint count)
{
  ChainSearch search = { .chains = g_array_new (FALSE, FALSE, sizeof (RithSeries)) };

  for (guint i = 0; i < count; i++)
    search.present[values[i]] = TRUE;
  rith_harmonies_foreach (values, count, 3, FALSE, follow_chain, &search);
  g_array_sort (search.chains, compare_chains);
  return search.chains;
}
