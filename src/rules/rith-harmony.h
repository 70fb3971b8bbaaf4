/* Progressions and harmonies among plain numbers. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

/* The limits on numbers that are studied apart from a game. */
#define RITH_MAX_STUDY_NUMBERS 128
#define RITH_MAX_STUDY_VALUE 9999

typedef enum /*< flags >*/
{
  RITH_KIND_ARITHMETIC = 1 << 0,
  RITH_KIND_GEOMETRIC = 1 << 1,
  RITH_KIND_HARMONIC = 1 << 2,
} RithKinds;

/* Three values in a progression, or four that show at least two kinds. */
typedef struct
{
  guint size;
  guint values[4]; /* in rising order */
  RithKinds kinds;
} RithHarmony;

/* Returns TRUE to stop the search. */
typedef gboolean (*RithHarmonyFunc) (const RithHarmony *harmony, gpointer user_data);

/* The kind of progression that a < b < c are in, or 0. */
static inline RithKinds
rith_progression_kind (guint a, guint b, guint c)
{
  if (b - a == c - b)
    return RITH_KIND_ARITHMETIC;
  if (b * b == a * c)
    return RITH_KIND_GEOMETRIC;
  return c * (b - a) == a * (c - b) ? RITH_KIND_HARMONIC : 0;
}

/* Fills in @harmony from three or four rising values, and returns whether they are one. */
gboolean rith_harmony_init (RithHarmony *harmony,
                            const guint *values,
                            guint size,
                            gboolean four_term_proportion);

/* The greatest victory that it is: magna, major or grand. */
RithReason rith_harmony_grade (const RithHarmony *harmony);

/* The greatest listed victory that it is, or RITH_REASON_NONE. A grand one is a major one too. */
RithReason rith_harmony_listed_grade (const RithHarmony *harmony, const RithRules *rules);

/* Finds the first three of a harmony's values that are a progression of one @kind. */
gboolean rith_harmony_find_triple (const RithHarmony *harmony, RithKinds kind, RithHarmony *triple);

/* The triples first, and then in order of their values. */
int rith_harmony_compare (const RithHarmony *a, const RithHarmony *b);

/* Lists the values up to RITH_MAX_STUDY_VALUE that make a·d = b·c with three rising others, and
 * returns how many there are: three at most. */
guint rith_proportion_list_fourths (const guint *three, guint *fourths);

/* "4 6 9 12: arithmetic geometric harmonic", untranslated. */
char *rith_harmony_to_string (const RithHarmony *harmony);

/* Sorts values and drops the repeats; returns how many are left. */
guint rith_values_sort_unique (guint *values, guint count);

/* Visits once, in no set order, each harmony of @size, 3 or 4, among distinct rising @values.
 * Returns TRUE if @func stopped it. */
gboolean rith_harmonies_foreach (const guint *values,
                                 guint count,
                                 guint size,
                                 gboolean four_term_proportion,
                                 RithHarmonyFunc func,
                                 gpointer user_data);

/* An array of RithHarmony: the triples, then the fours, each in order of their values. */
GArray *rith_harmonies_list (const guint *values, guint count, gboolean four_term_proportion);

G_END_DECLS
