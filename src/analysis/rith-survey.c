#include "analysis/rith-survey.h"

#include "analysis/rith-scan.h"
#include "rules/rith-victory.h"

RithReason
rith_scan_grade (const RithScan *scan, const RithHarmony *harmony)
{
  return scan->rules->victories == 0 ? rith_harmony_grade (harmony)
                                     : rith_harmony_listed_grade (harmony, scan->rules);
}

static void
take_stock (RithScan *scan)
{
  const RithPosition *position = scan->position;
  guint n_sources = rith_sources_list (scan->rules, position, scan->side, scan->sources);
  guint values[RITH_MAX_SOURCES + RITH_MAX_NUMBERS];
  guint count = 0;

  RITH_SET_FOREACH (id, scan->pool)
    values[count++] = position->pieces[id].value;
  for (guint i = 0; i < n_sources; i++)
    values[count++] = scan->sources[i].value;

  scan->n_values = rith_values_sort_unique (values, count);
  for (guint i = 0; i < scan->n_values; i++)
    {
      scan->values[i] = values[i];
      scan->indexes[values[i]] = (guint8) i;
    }

  RITH_SET_FOREACH (id, scan->pool)
    rith_set_add (&rith_scan_stock (scan, position->pieces[id].value)->counted, id);
  for (guint i = 0; i < n_sources; i++)
    {
      RithStock *stock = rith_scan_stock (scan, scan->sources[i].value);

      if (stock->n_sources++ == 0)
        stock->sources = &scan->sources[i];
    }
}

static int
compare_near (gconstpointer a, gconstpointer b)
{
  const RithFinding *one = a;
  const RithFinding *other = b;

  if (one->now != other->now)
    return other->now - one->now;
  if (!one->now && one->missing.effort != other->missing.effort)
    return (int) one->missing.effort - (int) other->missing.effort;
  if (one->grade != other->grade)
    return (int) one->grade - (int) other->grade;
  return rith_series_compare (&one->series, &other->series);
}

/* One piece often completes several harmonies. Its best alone stays in front, so that the first few
 * name different things to do. */
static GArray *
put_repeats_last (const GArray *sorted)
{
  GArray *near = g_array_sized_new (FALSE, FALSE, sizeof (RithFinding), sorted->len);
  g_autoptr (GArray) repeats = g_array_sized_new (FALSE, FALSE, sizeof (RithFinding), sorted->len);
  RithSet named = RITH_SET_EMPTY;

  for (guint i = 0; i < sorted->len; i++)
    {
      const RithFinding *finding = &g_array_index (sorted, RithFinding, i);
      gboolean is_repeat = !finding->now && rith_set_has (named, finding->missing.id);

      g_array_append_vals (is_repeat ? repeats : near, finding, 1);
      rith_set_add (&named, finding->missing.id);
    }
  return g_array_append_vals (near, repeats->data, repeats->len);
}

RithSurvey *
rith_survey_new (const RithRules *rules,
                 const RithPosition *position,
                 RithSide side,
                 gboolean in_play)
{
  g_autoptr (GArray) aims = g_array_new (FALSE, FALSE, sizeof (RithAim));
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (RithFinding));
  RithSurvey *survey = g_new0 (RithSurvey, 1);
  RithScan scan = {
    .rules = rules,
    .position = position,
    .side = side,
    .survey = survey,
    .pool = rith_victory_pool (rules, position, side),
    .awaits_pyramid = rith_victory_awaits_pyramid (rules, position, side),
    .aims = aims,
  };

  survey->held = g_array_new (FALSE, FALSE, sizeof (RithFinding));
  survey->near = near;

  take_stock (&scan);
  rith_scan_held (&scan);
  rith_scan_near (&scan);
  if (in_play)
    rith_scan_moves (&scan);

  g_array_sort (near, compare_near);
  survey->near = put_repeats_last (near);
  return survey;
}

void
rith_survey_free (RithSurvey *survey)
{
  g_array_unref (survey->held);
  g_array_unref (survey->near);
  g_free (survey);
}

static guint
hash_finding (gconstpointer key)
{
  const guint *values = ((const RithFinding *) key)->series.harmony.values;

  return ((values[0] * 131 + values[1]) * 131 + values[2]) * 131 + values[3];
}

static gboolean
findings_match (gconstpointer a, gconstpointer b)
{
  const RithFinding *one = a;
  const RithFinding *other = b;

  return rith_series_compare (&one->series, &other->series) == 0 &&
         one->obstacles == other->obstacles && one->missing.value == other->missing.value;
}

static void
subtract (GArray *findings, const GArray *before)
{
  g_autoptr (GHashTable) known = g_hash_table_new (hash_finding, findings_match);
  guint kept = 0;

  for (guint i = 0; i < before->len; i++)
    g_hash_table_add (known, &g_array_index (before, RithFinding, i));
  for (guint i = 0; i < findings->len; i++)
    if (!g_hash_table_contains (known, &g_array_index (findings, RithFinding, i)))
      g_array_index (findings, RithFinding, kept++) = g_array_index (findings, RithFinding, i);
  g_array_set_size (findings, kept);
}

void
rith_survey_subtract (RithSurvey *survey, const RithSurvey *before)
{
  subtract (survey->held, before->held);
  subtract (survey->near, before->near);
}

void
rith_suppose_capture (const RithRules *rules, RithPosition *position, RithSquare square)
{
  RithPieceId id = position->ids[square];
  RithPiece captured = rith_piece_captured (&position->pieces[id]);

  rith_position_set (position, id, &captured,
                     rith_is_turned_in_place (rules, &captured) ? square : RITH_NO_SQUARE);
  position->turn = rith_side_other (captured.side);
}

double
rith_minor_measure (const RithRules *rules,
                    RithSide side,
                    RithReason victory,
                    const RithTally *tally)
{
  double by_pieces =
      rith_minor_counts_pieces (victory) ? (double) tally->count / rules->target_pieces : 1;
  double by_sum =
      rith_minor_counts_sum (victory) ? (double) tally->sum / rules->target_value[side] : 1;

  return MIN (1, MIN (by_pieces, by_sum));
}
