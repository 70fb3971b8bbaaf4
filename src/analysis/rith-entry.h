/* The lists of the Study view: what some numbers hold, and what one more would complete. */

#pragma once

#include "analysis/rith-numbers.h"
#include "analysis/rith-series.h"

G_BEGIN_DECLS

typedef struct
{
  RithSeries series;
  guint missing; /* the value that is not among the numbers, or 0 */
  guint sides;   /* in a catalogue, a bit, 1 << side, for each side that can make it */
} RithEntry;

/* An array of RithEntry: every run and harmony among the numbers, the greater first. */
GArray *rith_entries_among (const RithNumbers *numbers, gboolean four_term_proportion);

/* An array of RithEntry: every harmony that one further value, up to RITH_MAX_STUDY_VALUE, would
 * complete, in order of that value. */
GArray *rith_entries_one_short (const RithNumbers *numbers, gboolean four_term_proportion);

/* "arithmetic harmonic", untranslated. */
char *rith_kinds_to_string (RithKinds kinds);

/* A table of entries, as docs/user/study.md describes it. */
char *rith_entries_to_csv (const GArray *entries);

G_END_DECLS
