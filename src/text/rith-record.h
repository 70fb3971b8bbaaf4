/* A game as it is read on paper, as plain data. */

#pragma once

#include "rules/rith-report.h"
#include "rules/rith-victory.h"
#include "text/rith-node-mark.h"

G_BEGIN_DECLS

typedef struct
{
  const RithReport *report; /* NULL for the start */
  guint number;
  guint nesting; /* how many side lines deep it lies */
  gboolean starts_line;
  const char *judgement; /* "!", "?!" and so on, or "" */
  const char *note;
  const char *line_note;
  const RithNodeMark *marks;
  guint n_marks;
  RithPosition *position; /* after the move, if it has a judgement or marks; else NULL */
} RithRecordEntry;

typedef struct
{
  const char *variant; /* its title */
  const RithRules *rules;
  const RithPosition *start;

  const char *name; /* this and the next three may be "" */
  const char *description;
  const char *date;
  const char *players[RITH_N_SIDES];
  gboolean has_own_start; /* it does not begin as its variant does */

  /* Of RithRecordEntry: the start, and then each move, followed by the side lines that are played
   * in its place. */
  GArray *entries;

  guint last;       /* the index of the main line's last entry */
  RithPosition end; /* the position after it */
  RithOutcome outcome;
} RithRecord;

G_END_DECLS
