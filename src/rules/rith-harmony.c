#include "rules/rith-harmony.h"

#include <stdlib.h>

#define ALL_KINDS (RITH_KIND_ARITHMETIC | RITH_KIND_GEOMETRIC | RITH_KIND_HARMONIC)

typedef struct
{
  const guint *values;
  guint count;
  gboolean four_term_proportion;
  RithHarmonyFunc func;
  gpointer user_data;
} FourSearch;

/* The kind of the three values that are left of four when one is left out. */
static inline RithKinds
kind_without (const guint *four, guint left_out)
{
  return rith_progression_kind (four[left_out < 1 ? 1 : 0], four[left_out < 2 ? 2 : 1],
                                four[left_out < 3 ? 3 : 2]);
}

gboolean
rith_harmony_init (RithHarmony *harmony,
                   const guint *values,
                   guint size,
                   gboolean four_term_proportion)
{
  *harmony = (RithHarmony){ size,
                            { values[0], values[1], values[2], size == 4 ? values[3] : 0 },
                            rith_progression_kind (values[0], values[1], values[2]) };
  if (size == 3)
    return harmony->kinds != 0;

  for (guint left_out = 0; left_out < 3; left_out++)
    harmony->kinds |= kind_without (values, left_out);
  if (four_term_proportion && values[0] * values[3] == values[1] * values[2])
    harmony->kinds |= RITH_KIND_GEOMETRIC;
  return (harmony->kinds & (harmony->kinds - 1)) != 0;
}

RithReason
rith_harmony_grade (const RithHarmony *harmony)
{
  if (harmony->size == 3)
    return RITH_REASON_MAGNA;
  return harmony->kinds == ALL_KINDS ? RITH_REASON_GRAND : RITH_REASON_MAJOR;
}

RithReason
rith_harmony_listed_grade (const RithHarmony *harmony, const RithRules *rules)
{
  RithReason grade = rith_harmony_grade (harmony);

  if (grade == RITH_REASON_GRAND && !rith_rules_lists (rules, grade))
    grade = RITH_REASON_MAJOR;
  return rith_rules_lists (rules, grade) ? grade : RITH_REASON_NONE;
}

gboolean
rith_harmony_find_triple (const RithHarmony *harmony, RithKinds kind, RithHarmony *triple)
{
  static const guint groups[][3] = { { 0, 1, 2 }, { 0, 1, 3 }, { 0, 2, 3 }, { 1, 2, 3 } };
  const guint *all = harmony->values;

  for (guint i = 0; i < (harmony->size == 3 ? 1 : G_N_ELEMENTS (groups)); i++)
    {
      guint values[4] = { all[groups[i][0]], all[groups[i][1]], all[groups[i][2]] };

      if (rith_progression_kind (values[0], values[1], values[2]) == kind)
        return rith_harmony_init (triple, values, 3, FALSE);
    }
  return FALSE;
}

guint
rith_proportion_list_fourths (const guint *three, guint *fourths)
{
  guint count = 0;

  for (guint i = 0; i < 3; i++)
    {
      guint product = three[(i + 1) % 3] * three[(i + 2) % 3];
      guint fourth = product / three[i];

      if (product % three[i] == 0 && fourth <= RITH_MAX_STUDY_VALUE && fourth != three[i])
        fourths[count++] = fourth;
    }
  return count;
}

char *
rith_harmony_to_string (const RithHarmony *harmony)
{
  static const char *const names[] = { " arithmetic", " geometric", " harmonic" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < harmony->size; i++)
    g_string_append_printf (text, "%u%c", harmony->values[i], i + 1 < harmony->size ? ' ' : ':');
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (harmony->kinds & 1U << i)
      g_string_append (text, names[i]);
  return g_string_free (text, FALSE);
}

static int
compare_values (const void *a, const void *b)
{
  guint one = *(const guint *) a;
  guint other = *(const guint *) b;

  return (one > other) - (one < other);
}

guint
rith_values_sort_unique (guint *values, guint count)
{
  guint kept = 0;

  if (count > 1)
    qsort (values, count, sizeof *values, compare_values);
  for (guint i = 0; i < count; i++)
    if (kept == 0 || values[i] != values[kept - 1])
      values[kept++] = values[i];
  return kept;
}

/* Positive if @b is above the mean of that kind between @a and @c, and 0 if it is that mean. */
static inline int
excess_over_mean (RithKinds kind, int a, int b, int c)
{
  if (kind == RITH_KIND_ARITHMETIC)
    return 2 * b - a - c;
  return kind == RITH_KIND_GEOMETRIC ? b * b - a * c : b * (a + c) - 2 * a * c;
}

/* Each mean rises with both ends, so the ends can be walked outward from the middle term. */
static inline gboolean
triples_around (const guint *values,
                guint count,
                guint middle,
                RithKinds kind,
                RithHarmonyFunc func,
                gpointer user_data)
{
  guint below = middle;
  guint above = middle + 1;

  while (below > 0 && above < count)
    {
      int excess = excess_over_mean (kind, (int) values[below - 1], (int) values[middle],
                                     (int) values[above]);

      if (excess == 0 &&
          func (&(RithHarmony){ 3, { values[below - 1], values[middle], values[above] }, kind },
                user_data))
        return TRUE;
      above += excess >= 0;
      below -= excess <= 0;
    }
  return FALSE;
}

static gboolean
foreach_triple (const guint *values, guint count, RithHarmonyFunc func, gpointer user_data)
{
  for (guint middle = 1; middle + 1 < count; middle++)
    if (triples_around (values, count, middle, RITH_KIND_ARITHMETIC, func, user_data) ||
        triples_around (values, count, middle, RITH_KIND_GEOMETRIC, func, user_data) ||
        triples_around (values, count, middle, RITH_KIND_HARMONIC, func, user_data))
      return TRUE;
  return FALSE;
}

/* Several triples lead to one four. It is reported from the first that is not arithmetic, or
 * failing that from the first. Returns the term that this triple leaves out. */
static guint
first_way_to (const guint *four)
{
  guint arithmetic = 4;

  for (guint left_out = 0; left_out < 4; left_out++)
    {
      RithKinds kind = kind_without (four, left_out);

      if (kind == RITH_KIND_ARITHMETIC)
        arithmetic = MIN (arithmetic, left_out);
      else if (kind != 0)
        return left_out;
    }
  return arithmetic;
}

static inline gboolean
try_fourth (const FourSearch *search, const RithHarmony *triple, guint fourth)
{
  guint four[] = { triple->values[0], triple->values[1], triple->values[2], 0 };
  guint added = 3;
  RithHarmony harmony;

  for (; added > 0 && four[added - 1] >= fourth; added--)
    four[added] = four[added - 1];
  if (added < 3 && four[added] == fourth)
    return FALSE;

  four[added] = fourth;
  return rith_harmony_init (&harmony, four, 4, search->four_term_proportion) &&
         first_way_to (four) == added && search->func (&harmony, search->user_data);
}

/* Every harmony of four holds one of three. Most triples are arithmetic, and those need extending
 * only to a proportion: any other second kind is a triple that finds the four itself. */
static gboolean
extend_triple (const RithHarmony *triple, gpointer user_data)
{
  const FourSearch *search = user_data;
  guint fourths[3];

  if (triple->kinds != RITH_KIND_ARITHMETIC)
    {
      for (guint i = 0; i < search->count; i++)
        if (try_fourth (search, triple, search->values[i]))
          return TRUE;
    }
  else if (search->four_term_proportion)
    {
      for (guint i = rith_proportion_list_fourths (triple->values, fourths); i > 0; i--)
        if (bsearch (&fourths[i - 1], search->values, search->count, sizeof (guint),
                     compare_values) != NULL &&
            try_fourth (search, triple, fourths[i - 1]))
          return TRUE;
    }
  return FALSE;
}

gboolean
rith_harmonies_foreach (const guint *values,
                        guint count,
                        guint size,
                        gboolean four_term_proportion,
                        RithHarmonyFunc func,
                        gpointer user_data)
{
  FourSearch search = { values, count, four_term_proportion, func, user_data };

  return size == 3 ? foreach_triple (values, count, func, user_data)
                   : foreach_triple (values, count, extend_triple, &search);
}

static gboolean
collect (const RithHarmony *harmony, gpointer user_data)
{
  g_array_append_vals (user_data, harmony, 1);
  return FALSE;
}

int
rith_harmony_compare (const RithHarmony *a, const RithHarmony *b)
{
  int order = compare_values (&a->size, &b->size);

  for (guint i = 0; order == 0 && i < a->size; i++)
    order = compare_values (&a->values[i], &b->values[i]);
  return order;
}

GArray *
rith_harmonies_list (const guint *values, guint count, gboolean four_term_proportion)
{
  GArray *harmonies = g_array_new (FALSE, FALSE, sizeof (RithHarmony));

  for (guint size = 3; size <= 4; size++)
    rith_harmonies_foreach (values, count, size, four_term_proportion, collect, harmonies);
  g_array_sort (harmonies, (GCompareFunc) rith_harmony_compare);
  return harmonies;
}
