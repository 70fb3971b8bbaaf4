/* The working state of one survey, shared by its three stages. */

#pragma once

#include "analysis/rith-lineup.h"
#include "analysis/rith-survey.h"

G_BEGIN_DECLS

/* Everything of one value. */
typedef struct
{
  RithSet counted; /* the ids of the pieces that count in a harmony */
  const RithSource *sources;
  guint n_sources;
  guint last_aim; /* 1 + the index of the last aim with this value, or 0 */
} RithStock;

/* A harmony that the side plays for, and does not have yet. */
typedef struct
{
  RithHarmony harmony;
  guint previous[4]; /* for each term, the aim before this with that value, as in last_aim */
  guint near[4];     /* for each term, 1 + the index of the near harmony that lacks it, or 0 */
} RithAim;

typedef struct
{
  const RithRules *rules;
  const RithPosition *position;
  RithSide side;
  RithSurvey *survey;

  RithSet pool;
  gboolean awaits_pyramid;
  RithSource sources[RITH_MAX_SOURCES];

  /* The values that count or could come to, in rising order, and the stock of each. */
  guint n_values;
  guint values[RITH_MAX_SOURCES];
  RithStock stocks[RITH_MAX_SOURCES];
  guint8 indexes[RITH_MAX_VALUE * RITH_MAX_FACES + 1]; /* by value */

  GArray *aims; /* of RithAim */
} RithScan;

void rith_scan_held (RithScan *scan);
void rith_scan_near (RithScan *scan);

/* Follows rith_scan_near(). */
void rith_scan_moves (RithScan *scan);

/* The greatest victory played for that a harmony is, or RITH_REASON_NONE. Free study plays for all.
 */
RithReason rith_scan_grade (const RithScan *scan, const RithHarmony *harmony);

static inline RithStock *
rith_scan_stock (RithScan *scan, guint value)
{
  return &scan->stocks[scan->indexes[value]];
}

/* A lineup of the pieces that count, with the needs that the rules have. */
static inline RithLineup
rith_scan_lineup (RithScan *scan, const RithHarmony *harmony)
{
  RithLineup lineup = {
    .size = harmony->size,
    .gap = harmony->size,
    .needs_prisoner = scan->rules->harmony_needs_prisoner,
    .needs_figure = scan->rules->harmony == RITH_POOL_BOARD,
  };

  for (guint term = 0; term < harmony->size; term++)
    lineup.choices[term] = rith_scan_stock (scan, harmony->values[term])->counted;
  return lineup;
}

G_END_DECLS
