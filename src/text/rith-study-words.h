/* Progressions in the player's language. Each string is plain text. */

#pragma once

#include "analysis/rith-catalogue.h"
#include "analysis/rith-survey.h"

G_BEGIN_DECLS

/* "Geometric", "Geometric run" */
const char *rith_series_title (const RithSeries *series);

/* "+2", "×3/2": from each term of a progression to the next, or for a harmonic one from its first
 * difference to its second. */
char *rith_progression_describe_operation (const RithHarmony *triple);

/* "difference +2", "ratio ×3/2"; for a harmony of four, "difference +3, ratios ×3/2, ×2". */
char *rith_series_describe_ratio (const RithSeries *series);

/* As rith_harmony_prove(), and for a run "4 ÷ 2 = 8 ÷ 4 = 16 ÷ 8". */
char *rith_series_prove (const RithSeries *series);

/* What to do about a near harmony, "Capture the 7"; or whether one that is held wins, and if not
 * why, a line for each reason. */
char *rith_finding_advise (const RithFinding *finding, const RithRules *rules);

/* "Victoria magna", and what the entry lacks or who can make it. */
char *rith_entry_describe (const RithEntry *entry,
                           const RithValueIndex *value_index,
                           gboolean in_catalogue);

/* "3 of 6 pieces · sum 120 of 400", for the targets that a minor victory goes by. */
char *rith_minor_describe (const RithRules *rules,
                           RithSide side,
                           RithReason victory,
                           const RithTally *tally);

G_END_DECLS
