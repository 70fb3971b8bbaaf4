#include "core/rith-harmony.h"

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

/* Several triples lead to one four; it is reported from the one that leaves out its lowest term. */
static gboolean
is_first_way_to (const guint *four, guint added)
{
  for (guint left_out = 0; left_out < added; left_out++)
    if (kind_without (four, left_out) != 0)
      return FALSE;
  return TRUE;
}

/* Every harmony of four holds one of three. */
static gboolean
extend_triple (const RithHarmony *triple, gpointer user_data)
{
  const FourSearch *search = user_data;
  guint four[] = { 0, triple->values[0], triple->values[1], triple->values[2] };
  guint added = 0;

  for (guint i = 0; i < search->count; i++)
    {
      RithHarmony harmony;

      if (added < 3 && search->values[i] == triple->values[added])
        {
          four[added] = triple->values[added];
          added++;
          continue;
        }

      four[added] = search->values[i];
      if (rith_harmony_init (&harmony, four, 4, search->four_term_proportion) &&
          is_first_way_to (four, added) && search->func (&harmony, search->user_data))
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

static int
compare_harmonies (gconstpointer a, gconstpointer b)
{
  const RithHarmony *one = a;
  const RithHarmony *other = b;
  int order = compare_values (&one->size, &other->size);

  for (guint i = 0; order == 0 && i < one->size; i++)
    order = compare_values (&one->values[i], &other->values[i]);
  return order;
}

GArray *
rith_harmonies_list (const guint *values, guint count, gboolean four_term_proportion)
{
  GArray *harmonies = g_array_new (FALSE, FALSE, sizeof (RithHarmony));

  for (guint size = 3; size <= 4; size++)
    rith_harmonies_foreach (values, count, size, four_term_proportion, collect, harmonies);
  g_array_sort (harmonies, compare_harmonies);
  return harmonies;
}
