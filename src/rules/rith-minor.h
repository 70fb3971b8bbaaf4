/* The minor victories, which are made of prisoners. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

typedef struct
{
  RithSet pieces; /* ids */
  guint count;
  guint sum;
  guint digits;
} RithTally;

RithTally rith_tally_pieces (const RithPosition *position, RithSet ids);

/* Finds the set of @side's prisoners that comes nearest to a minor @victory, listed or not, and
 * returns whether it is one. */
gboolean rith_minor_find_best (const RithRules *rules,
                               const RithPosition *position,
                               RithSide side,
                               RithReason victory,
                               RithTally *best);

/* Which of the targets a minor victory goes by. */
gboolean rith_minor_counts_pieces (RithReason victory);
gboolean rith_minor_counts_sum (RithReason victory);
gboolean rith_minor_counts_digits (RithReason victory);

G_END_DECLS
