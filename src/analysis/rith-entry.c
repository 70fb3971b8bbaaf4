#include "analysis/rith-entry.h"

typedef struct
{
  guint8 chosen[RITH_MAX_STUDY_VALUE + 1]; /* by value */
  gboolean four_term_proportion;
  GArray *entries;
} ShortSearch;

static gboolean
collect (const RithHarmony *harmony, gpointer user_data)
{
  RithEntry entry = { rith_series_of (harmony) };

  g_array_append_val (user_data, entry);
  return FALSE;
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const RithEntry *one = a;
  const RithEntry *other = b;
  int order = (int) one->missing - (int) other->missing;

  if (order == 0)
    order = (int) rith_harmony_grade (&one->series.harmony) -
            (int) rith_harmony_grade (&other->series.harmony);
  if (order == 0)
    order = (int) other->series.length - (int) one->series.length;
  return order != 0 ? order : rith_series_compare (&one->series, &other->series);
}

GArray *
rith_entries_among (const RithNumbers *numbers, gboolean four_term_proportion)
{
  g_autoptr (GArray) chains = rith_chains_list (numbers->values, numbers->count);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (RithEntry));

  for (guint size = 3; size <= 4; size++)
    rith_harmonies_foreach (numbers->values, numbers->count, size, four_term_proportion, collect,
                            entries);
  for (guint i = 0; i < chains->len; i++)
    {
      RithEntry entry = { g_array_index (chains, RithSeries, i) };

      if (rith_series_is_run (&entry.series))
        g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

/* Lists the values that make a progression with @low < @high: nine at most. */
static guint
list_thirds (guint low, guint high, guint *thirds)
{
  guint count = 0;

  for (guint kind = RITH_KIND_ARITHMETIC; kind <= RITH_KIND_HARMONIC; kind <<= 1)
    for (guint place = 0; place < 3; place++)
      {
        thirds[count] = rith_progression_solve (kind, low, high, place);
        count += thirds[count] != 0;
      }
  return count;
}

/* Keeps @size values if they differ, are a harmony, and have exactly one that was not chosen. */
static void
keep_if_short (ShortSearch *search, guint *values, guint size)
{
  RithEntry entry = { .series.length = size };
  guint n_missing = 0;

  for (guint i = 0; i < size; i++)
    if (!search->chosen[values[i]])
      {
        entry.missing = values[i];
        n_missing++;
      }
  if (n_missing == 1 && rith_values_sort_unique (values, size) == size &&
      rith_harmony_init (&entry.series.harmony, values, size, search->four_term_proportion))
    g_array_append_val (search->entries, entry);
}

/* A fourth value brings a second kind: by a progression with two of the three, or by proportion. */
static gboolean
add_fours (const RithHarmony *triple, gpointer user_data)
{
  ShortSearch *search = user_data;
  const guint *v = triple->values;
  guint fourths[3 * 9 + 3 + 1];
  guint count = search->four_term_proportion ? rith_proportion_list_fourths (v, fourths) : 0;

  /* Of two kinds of progression one is not arithmetic, and that one finds the four. */
  for (guint pair = 0; triple->kinds != RITH_KIND_ARITHMETIC && pair < 3; pair++)
    count += list_thirds (v[pair / 2], v[pair == 0 ? 1 : 2], fourths + count);

  for (guint i = 0; i < count; i++)
    keep_if_short (search, (guint[]){ v[0], v[1], v[2], fourths[i] }, 4);
  return FALSE;
}

static void
sort_unique (GArray *entries)
{
  guint kept = 0;

  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++)
    if (kept == 0 || compare_entries (&g_array_index (entries, RithEntry, i),
                                      &g_array_index (entries, RithEntry, kept - 1)) != 0)
      g_array_index (entries, RithEntry, kept++) = g_array_index (entries, RithEntry, i);
  g_array_set_size (entries, kept);
}

GArray *
rith_entries_one_short (const RithNumbers *numbers, gboolean four_term_proportion)
{
  ShortSearch search = { { 0 },
                         four_term_proportion,
                         g_array_new (FALSE, FALSE, sizeof (RithEntry)) };
  const guint *values = numbers->values;

  for (guint i = 0; i < numbers->count; i++)
    search.chosen[values[i]] = TRUE;

  for (guint high = 1; high < numbers->count; high++)
    for (guint low = 0; low < high; low++)
      {
        guint thirds[9];

        for (guint i = list_thirds (values[low], values[high], thirds); i > 0; i--)
          keep_if_short (&search, (guint[]){ values[low], values[high], thirds[i - 1] }, 3);
      }

  for (guint i = search.entries->len; i > 0; i--)
    {
      RithHarmony triple = g_array_index (search.entries, RithEntry, i - 1).series.harmony;

      add_fours (&triple, &search);
    }
  rith_harmonies_foreach (values, numbers->count, 3, FALSE, add_fours, &search);

  sort_unique (search.entries);
  return search.entries;
}

/* The keys of the bits in @mask, between spaces. */
static char *
join_keys (guint mask, const char *const *keys)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; keys[i] != NULL; i++)
    if (mask & 1U << i)
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", keys[i]);
  return g_string_free (text, FALSE);
}

char *
rith_kinds_to_string (RithKinds kinds)
{
  return join_keys (kinds, (const char *const[]){ "arithmetic", "geometric", "harmonic", NULL });
}

/* The ratio takes two columns, since a spreadsheet reads 3:2 as a time and 3/2 as a date. */
static void
append_record (GString *csv, const RithEntry *entry)
{
  const RithHarmony *harmony = &entry->series.harmony;
  guint values[RITH_MAX_STUDY_NUMBERS];
  g_autofree char *terms = NULL;
  g_autofree char *kinds = rith_kinds_to_string (harmony->kinds);
  g_autofree char *sides =
      join_keys (entry->sides, (const char *const[]){ rith_side_key (RITH_WHITE),
                                                      rith_side_key (RITH_BLACK), NULL });

  rith_series_get_values (&entry->series, values);
  terms = rith_values_to_string (values, entry->series.length);
  g_string_append_printf (csv, "%s,%s,%s,%s", terms,
                          rith_series_is_run (&entry->series) ? "run" : "harmony",
                          rith_reason_key (rith_harmony_grade (harmony)), kinds);

  if (harmony->size == 3)
    {
      RithRatio ratio = rith_progression_ratio (harmony);

      g_string_append_printf (csv, ",%u,%u,", ratio.numerator, ratio.denominator);
    }
  else
    g_string_append (csv, ",,,");
  if (entry->missing != 0)
    g_string_append_printf (csv, "%u", entry->missing);
  g_string_append_printf (csv, ",%s\r\n", sides);
}

char *
rith_entries_to_csv (const GArray *entries)
{
  GString *csv =
      g_string_new ("values,type,grade,kinds,ratio_numerator,ratio_denominator,missing,sides\r\n");

  for (guint i = 0; i < entries->len; i++)
    append_record (csv, &g_array_index (entries, RithEntry, i));
  return g_string_free (csv, FALSE);
}
