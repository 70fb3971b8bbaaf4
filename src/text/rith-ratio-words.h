/* Ratios by their musical and their old names, and what the old arithmetic says of a harmony. Each
 * string is plain text. */

#pragma once

#include "analysis/rith-series.h"

G_BEGIN_DECLS

/* The musical interval between two strings whose lengths are in a ratio, such as "fifth" for 3:2;
 * NULL if it has no name. */
const char *rith_interval_title (RithRatio ratio);

/* Boethius's name for a ratio of a greater number to a lesser: "double", "sesquialter", "double
 * superbipartient". Past the common ones it is the name of the class, such as "superpartient". */
char *rith_ratio_name (RithRatio ratio);

/* "3 to 4: sesquitertian, fourth", a line for each pair of values; in a run, for neighbours. */
char *rith_series_describe_intervals (const RithSeries *series);

/* "The reciprocals are arithmetic: 1/3 − 1/4 = 1/4 − 1/6", for the first three terms that are in
 * harmonic progression; NULL if none are. */
char *rith_series_prove_by_reciprocals (const RithSeries *series);

/* Why some count four terms in proportion, such as 6 8 9 12, as geometric; NULL for any others. */
char *rith_series_note_proportion (const RithSeries *series);

G_END_DECLS
