#include "model/rith-variant.h"
#include "setup/rith-army.h"
#include "support/rith-test.h"
#include "text/rith-ratio-words.h"
#include "text/rith-study-words.h"

static RithNumbers
numbers_of (const char *text)
{
  RithNumbers numbers = { 0 };

  ck_assert (rith_numbers_parse (&numbers, text, NULL));
  return numbers;
}

/* "2 4 8|3 4 [6]", with a missing value in brackets. */
static char *
spell (GArray *entries)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const RithEntry *entry = &g_array_index (entries, RithEntry, i);
      guint values[RITH_MAX_STUDY_NUMBERS];

      rith_series_get_values (&entry->series, values);
      for (guint term = 0; term < entry->series.length; term++)
        g_string_append_printf (text, values[term] == entry->missing ? "%s[%u]" : "%s%u",
                                term > 0 ? " "
                                : i > 0  ? "|"
                                         : "",
                                values[term]);
    }
  g_array_unref (entries);
  return g_string_free (text, FALSE);
}

static GArray *
catalogue (RithPool pool, RithCatalogueFilter filter, RithValueIndex *value_index)
{
  RithVariant *standard = rith_variant_get_standard ();
  RithRules rules = *rith_variant_get_rules (standard);

  rules.harmony = pool;
  rith_value_index_init (value_index, &rules, rith_variant_get_start (standard));
  return rith_catalogue_list (value_index, &rules, &filter);
}

RITH_TEST (catalogue_has_mebbens_triples)
{
  RithValueIndex value_index;
  g_autoptr (GArray) entries = catalogue (
      RITH_POOL_ADVANCED, (RithCatalogueFilter){ .grade = RITH_REASON_MAGNA }, &value_index);
  g_autofree char *published = rith_test_read_data ("mebben-triples.txt");

  ck_assert_uint_eq (value_index.count, 35);
  ck_assert_uint_eq (entries->len, 110);
  for (guint i = 0; i < entries->len; i++)
    {
      g_autofree char *text =
          rith_harmony_to_string (&g_array_index (entries, RithEntry, i).series.harmony);
      g_autofree char *line = g_strdup_printf ("\n%s\n", text);

      rith_assert_contains (published, line);
    }
}

static const struct
{
  RithPool pool;
  RithCatalogueFilter filter;
  const char *entries;
} filtered[] = {
  { RITH_POOL_ADVANCED, { .grade = RITH_REASON_GRAND }, "3 4 6 9|4 6 9 12|15 20 30 45" },
  { RITH_POOL_ADVANCED, { .grade = RITH_REASON_GRAND, .value = 9 }, "3 4 6 9|4 6 9 12" },
  { RITH_POOL_PRISONERS, { .grade = RITH_REASON_GRAND, .sides = 1 << RITH_WHITE }, "" },
  { RITH_POOL_ADVANCED, { RITH_KIND_GEOMETRIC, RITH_REASON_MAGNA, 2 }, "2 4 8|2 12 72" },
  /* White has 2, 4 and 8 itself, so none of them can be its prisoner. */
  { RITH_POOL_ADVANCED, { RITH_KIND_GEOMETRIC, RITH_REASON_MAGNA, 2, 1 << RITH_WHITE }, "2 12 72" },
  { RITH_POOL_PRISONERS, { RITH_KIND_GEOMETRIC, RITH_REASON_MAGNA, 2, 1 << RITH_BLACK }, "2 4 8" },
  { RITH_POOL_BOARD, { .sides = 1 << RITH_BLACK }, "" },
};

RITH_TEST_EACH (filters_the_catalogue, filtered)
{
  RithValueIndex value_index;

  rith_assert_takes (spell (catalogue (filtered[_i].pool, filtered[_i].filter, &value_index)),
                     filtered[_i].entries);
}

RITH_TEST (ranks_the_pieces_worth_capturing)
{
  RithValueIndex value_index;
  g_autoptr (GArray) entries = catalogue (
      RITH_POOL_ADVANCED, (RithCatalogueFilter){ .grade = RITH_REASON_GRAND }, &value_index);
  g_autoptr (GArray) all = rith_catalogue_rank (&value_index, entries, 0);
  g_autoptr (GArray) blacks = rith_catalogue_rank (&value_index, entries, 1 << RITH_WHITE);

  ck_assert_uint_eq (all->len, 9);
  ck_assert_uint_eq (g_array_index (all, RithShare, 0).holding.value, 4);
  ck_assert_uint_eq (blacks->len, 4);
  ck_assert_uint_eq (g_array_index (blacks, RithShare, 0).holding.value, 9);
  ck_assert_uint_eq (g_array_index (blacks, RithShare, 0).count, 2);
}

static const char *const among[][2] = {
  { "2 4 8 16 32", "2 4 8 16 32|2 4 8|2 8 32|4 8 16|8 16 32" },
  { "3 4 6 12", "3 4 6 12|3 4 6 12|3 4 6|3 6 12|4 6 12" },
  { "1 99 9801 9999", "1 99 9801" },
  { "1 2 5", "" },
  { "", "" },
};

RITH_TEST_EACH (lists_runs_and_harmonies, among)
{
  RithNumbers numbers = numbers_of (among[_i][0]);

  rith_assert_takes (spell (rith_entries_among (&numbers, FALSE)), among[_i][1]);
}

RITH_TEST (lists_what_one_more_value_would_complete)
{
  RithNumbers numbers = numbers_of ("4 6");
  RithNumbers highest = numbers_of ("9998 9999");

  rith_assert_takes (spell (rith_entries_one_short (&numbers, FALSE)),
                     "[2] 4 6|[3] 4 6|4 [5] 6|4 6 [8]|4 6 [9]|4 6 [12]");
  rith_assert_takes (spell (rith_entries_one_short (&highest, FALSE)), "[9997] 9998 9999");
}

/* Counts the harmonies among the numbers that have @value in them, or all for 0. */
static guint
count_slowly (const RithNumbers *numbers, guint value, gboolean proportion)
{
  const guint *v = numbers->values;
  guint n = numbers->count;
  guint count = 0;
  RithSeries series;

  for (guint i = 0; i < n; i++)
    for (guint j = i + 1; j < n; j++)
      for (guint k = j + 1; k < n; k++)
        for (guint l = k + 1; l <= n; l++)
          {
            series.length = 3 + (l < n);
            count += rith_harmony_init (&series.harmony, (guint[]){ v[i], v[j], v[k], v[l % n] },
                                        series.length, proportion) &&
                     (value == 0 || rith_series_has_value (&series, value));
          }
  return count;
}

RITH_TEST_LOOP (agrees_with_brute_force, 12)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  g_autoptr (GArray) whole = NULL;
  g_autoptr (GArray) lacking = NULL;
  gboolean proportion = _i % 2;
  RithNumbers numbers = { 0 };
  guint expected = 0;

  while (numbers.count < 9)
    rith_numbers_add (&numbers, g_rand_int_range (rand, 1, 25), NULL);
  whole = rith_harmonies_list (numbers.values, numbers.count, proportion);
  lacking = rith_entries_one_short (&numbers, proportion);
  ck_assert_uint_eq (whole->len, count_slowly (&numbers, 0, proportion));

  /* No further value passes the square of the greatest. */
  for (guint value = 1; value <= 24 * 24; value++)
    {
      RithNumbers more = numbers;

      if (!rith_numbers_have (&numbers, value) && rith_numbers_add (&more, value, NULL))
        expected += count_slowly (&more, value, proportion);
    }
  ck_assert_uint_eq (lacking->len, expected);
}

RITH_TEST (reads_numbers_as_people_type_them)
{
  RithNumbers numbers = numbers_of (" 12,4;\t006\u00a0 4\n9999, ");

  rith_assert_takes (rith_values_to_string (numbers.values, numbers.count), "4 6 12 9999");
  rith_numbers_remove (&numbers, 6);
  rith_numbers_remove (&numbers, 7);
  rith_assert_takes (rith_values_to_string (numbers.values, numbers.count), "4 12 9999");
}

static const char *const lists[] = { "6, 8, 9 and 12.", "6, 8, 9 y 12",   "6-8-9-12",
                                     "6:8::9:12",       "6 – 8 – 9 – 12", "6\u200b 8 9 & 12" };

RITH_TEST_EACH (reads_a_list_as_a_book_prints_it, lists)
{
  RithNumbers numbers = numbers_of (lists[_i]);

  rith_assert_takes (rith_values_to_string (numbers.values, numbers.count), "6 8 9 12");
}

static const char *const refused[] = { "x",     "3.5",   "0",   "-4",
                                       "10000", "sandy", "<b>", "99999999999999999999" };

RITH_TEST_EACH (quotes_what_is_no_number, refused)
{
  g_autofree char *text = g_strdup_printf ("2 %s 8", refused[_i]);
  g_autoptr (GError) error = NULL;
  RithNumbers numbers = numbers_of ("7");

  ck_assert (!rith_numbers_parse (&numbers, text, &error));
  rith_assert_contains (error->message, refused[_i]);
  rith_assert_takes (rith_values_to_string (numbers.values, numbers.count), "7");
}

RITH_TEST (takes_128_numbers_and_no_more)
{
  g_autoptr (GString) text = g_string_new ("1");
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) entries = NULL;
  RithNumbers numbers;

  for (guint value = 1; value <= 128; value++)
    g_string_append_printf (text, " %u", value);
  numbers = numbers_of (text->str);
  entries = rith_entries_among (&numbers, FALSE);
  ck_assert_uint_gt (entries->len, 63 * 64);

  ck_assert (!rith_numbers_parse (&numbers, g_string_append (text, " 129")->str, &error));
  rith_assert_contains (error->message, "128");
}

RITH_TEST (writes_csv)
{
  RithNumbers numbers = numbers_of ("4 6 9 12");
  g_autoptr (GArray) entries = rith_entries_among (&numbers, FALSE);
  RithEntry other = { { { 3, { 1, 2, 3 }, RITH_KIND_ARITHMETIC }, 4 }, 2, 3 };

  rith_assert_takes (rith_entries_to_csv (g_array_append_val (entries, other)),
                     "values,type,grade,kinds,ratio_numerator,ratio_denominator,missing,sides\r\n"
                     "4 6 9 12,harmony,grand,arithmetic geometric harmonic,,,,\r\n"
                     "4 6 9,harmony,magna,geometric,3,2,,\r\n"
                     "4 6 12,harmony,magna,harmonic,3,1,,\r\n"
                     "6 9 12,harmony,magna,arithmetic,3,1,,\r\n"
                     "1 2 3 4,run,magna,arithmetic,1,1,2,white black\r\n");
}

static const struct
{
  RithSeries series;
  const char *ratio;
  const char *proof;
} worded[] = {
  { { { 3, { 4, 6, 12 }, RITH_KIND_HARMONIC }, 3 }, "ratio ×3", "12 ÷ 4 = (12 − 6) ÷ (6 − 4)" },
  { { { 3, { 16, 20, 25 }, RITH_KIND_GEOMETRIC }, 3 }, "ratio ×5/4", "25 ÷ 20 = 20 ÷ 16" },
  { { { 3, { 2, 4, 8 }, RITH_KIND_GEOMETRIC }, 4 }, "ratio ×2", "4 ÷ 2 = 8 ÷ 4 = 16 ÷ 8" },
  { { { 3, { 1, 3, 5 }, RITH_KIND_ARITHMETIC }, 9 },
    "difference +2",
    "3 − 1 = 5 − 3 = 7 − 5 = 9 − 7 = …" },
  { { { 3, { 3, 4, 6 }, RITH_KIND_HARMONIC }, 4 },
    "ratios ×2, ×3",
    "6 ÷ 3 = (6 − 4) ÷ (4 − 3)\n12 ÷ 4 = (12 − 6) ÷ (6 − 4)" },
};

RITH_TEST_EACH (gives_ratio_and_proof, worded)
{
  rith_assert_takes (rith_series_describe_ratio (&worded[_i].series), worded[_i].ratio);
  rith_assert_takes (rith_series_prove (&worded[_i].series), worded[_i].proof);
}

RITH_TEST (the_intervals_reach_the_end_of_a_run)
{
  g_autofree char *intervals =
      rith_series_describe_intervals (&(RithSeries){ { 3, { 2, 4, 8 }, RITH_KIND_GEOMETRIC }, 5 });

  rith_assert_contains (intervals, "16 to 32: double, octave");
}

RITH_TEST (names_the_intervals)
{
  rith_assert_takes (
      rith_series_describe_intervals (&(RithSeries){ { 3, { 3, 4, 6 } }, 3 }),
      "3 to 4: sesquitertian, fourth\n4 to 6: sesquialter, fifth\n3 to 6: double, octave");
}

static const struct
{
  RithRatio ratio;
  const char *name;
} ratios[] = {
  { { 3, 1 }, "triple" },
  { { 7, 1 }, "multiple" },
  { { 9999, 1 }, "multiple" },
  { { 9, 8 }, "sesquioctave" },
  { { 16, 15 }, "superparticular" },
  { { 5, 3 }, "superbipartient" },
  { { 8, 5 }, "superpartient" },
  { { 5, 2 }, "double sesquialter" },
  { { 11, 3 }, "triple superbipartient" },
};

RITH_TEST_EACH (names_ratios_as_boethius_does, ratios)
{
  rith_assert_takes (rith_ratio_name (ratios[_i].ratio), ratios[_i].name);
}

static RithSeries
four_of (const guint *values, gboolean four_term_proportion)
{
  RithHarmony harmony;

  ck_assert (rith_harmony_init (&harmony, values, 4, four_term_proportion));
  return rith_series_of (&harmony);
}

RITH_TEST (proves_by_reciprocals_and_notes_a_proportion)
{
  RithSeries plain = four_of ((guint[]){ 6, 8, 9, 12 }, FALSE);
  RithSeries counted = four_of ((guint[]){ 6, 8, 9, 12 }, TRUE);
  RithSeries other = four_of ((guint[]){ 1, 2, 3, 4 }, FALSE);
  g_autofree char *plain_note = rith_series_note_proportion (&plain);
  g_autofree char *counted_note = rith_series_note_proportion (&counted);

  rith_assert_takes (rith_series_prove_by_reciprocals (&plain),
                     "The reciprocals are arithmetic: 1/6 − 1/8 = 1/8 − 1/12");
  rith_assert_contains (plain_note, "6:8 = 9:12");
  rith_assert_contains (plain_note, "these rules do not");
  rith_assert_contains (counted_note, "so do these rules");
  rith_assert_takes (rith_series_prove_by_reciprocals (&other), NULL);
  rith_assert_takes (rith_series_note_proportion (&other), NULL);
}

RITH_TEST_LOOP (derives_the_standard_armies, RITH_N_SIDES)
{
  RithPosition left = *rith_variant_get_start (rith_variant_get_standard ());
  RithArmy army;

  rith_army_derive (&army, _i, rith_army_standard_bases (_i));
  for (guint i = 0; i < RITH_ARMY_ROWS * RITH_ARMY_COLUMNS; i++)
    {
      guint id = 0;

      while (id < left.n_pieces &&
             !rith_piece_equal (&left.pieces[id],
                                &army.pieces[i / RITH_ARMY_COLUMNS][i % RITH_ARMY_COLUMNS]))
        id++;
      ck_assert_uint_lt (id, left.n_pieces);
      rith_position_remove (&left, id);
    }
  ck_assert (rith_set_is_empty (left.occupied[_i]));
}

RITH_TEST (explains_any_base)
{
  RithArmy army;

  rith_army_derive (&army, RITH_BLACK, (guint[]){ 1, 6, 9, RITH_MAX_BASE });
  rith_assert_takes (rith_army_explain (&army, 2, 0), "1 + 1² = 2");
  rith_assert_takes (rith_army_explain (&army, 4, 1), "42 + 49 = 91 = 1² + 2² + 3² + 4² + 5² + 6²");
  rith_assert_takes (rith_army_explain (&army, 4, 2), "90 + 100 = 190 = 4² + 5² + 6² + 7² + 8²");
  rith_assert_takes (rith_army_explain (&army, 5, 3), "(2 × 15 + 1)² = 961");
}
