/* Harmonies and runs under one type, with their ratios. */

#pragma once

#include "rules/rith-harmony.h"

G_BEGIN_DECLS

/* A harmony, or a run: its first three values, and how far it goes on. */
typedef struct
{
  RithHarmony harmony;
  guint length;
} RithSeries;

/* One value of a series, as it is drawn. */
typedef struct
{
  guint value;
  RithPiece piece; /* of value 0 for a number that no piece has */
  gboolean missing;
} RithTerm;

/* A fraction in its lowest terms. */
typedef struct
{
  guint numerator;
  guint denominator;
} RithRatio;

RithRatio rith_ratio_of (guint numerator, guint denominator);

/* The ratio of three values in progression: b - a, b / a or c / a, by its kind. */
RithRatio rith_progression_ratio (const RithHarmony *triple);

/* The value that stands at @place, 0 to 2, in a progression of one @kind whose other two are
 * @low < @high; 0 if no whole number up to RITH_MAX_STUDY_VALUE does. */
guint rith_progression_solve (RithKinds kind, guint low, guint high, guint place);

/* Lists the series' values, which are `length` in number. */
void rith_series_get_values (const RithSeries *series, guint *values);
gboolean rith_series_has_value (const RithSeries *series, guint value);

/* Harmonies of three, then of four, then runs, each in order of their values. */
int rith_series_compare (const RithSeries *a, const RithSeries *b);

/* An array of RithSeries, the longest first: each progression among distinct rising @values,
 * carried as far as it goes both ways. */
GArray *rith_chains_list (const guint *values, guint count);

static inline RithSeries
rith_series_of (const RithHarmony *harmony)
{
  return (RithSeries){ *harmony, harmony->size };
}

static inline gboolean
rith_series_is_run (const RithSeries *series)
{
  return series->length > series->harmony.size;
}

G_END_DECLS
