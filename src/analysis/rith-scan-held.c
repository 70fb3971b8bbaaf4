/* The harmonies and runs that a side holds, and what keeps each from winning. */

#include "analysis/rith-scan.h"

/* A run that is listed, as the indexes of its values among those held. */
typedef struct
{
  RithSet members;
  guint finding;
} Run;

static RithObstacles
choose_pieces (RithScan *scan, const RithHarmony *harmony, RithSet *pieces)
{
  RithLineup lineup = rith_scan_lineup (scan, harmony);
  RithObstacles obstacles = 0;

  if (!rith_lineup_choose (&lineup, scan->position))
    {
      obstacles = RITH_OBSTACLE_NO_PRISONER;
      lineup.needs_prisoner = FALSE;
    }
  if (obstacles != 0 && !rith_lineup_choose (&lineup, scan->position))
    {
      lineup.needs_prisoner = scan->rules->harmony_needs_prisoner;
      lineup.needs_figure = FALSE;
      obstacles = RITH_OBSTACLE_NO_FIGURE |
                  (rith_lineup_choose (&lineup, scan->position) ? 0 : RITH_OBSTACLE_NO_PRISONER);
    }
  *pieces = lineup.pieces;
  return obstacles;
}

static RithFinding
judge (RithScan *scan, const RithHarmony *harmony)
{
  RithFinding finding = { rith_series_of (harmony), rith_scan_grade (scan, harmony),
                          .place = RITH_NO_SQUARE };

  finding.obstacles = choose_pieces (scan, harmony, &finding.pieces);
  if (scan->awaits_pyramid)
    finding.obstacles |= RITH_OBSTACLE_PYRAMID_STANDS;
  if (!rith_rules_lists_harmony (scan->rules))
    finding.obstacles = RITH_OBSTACLE_NOT_PLAYED_FOR;
  else if (finding.grade == RITH_REASON_NONE)
    finding.obstacles |= RITH_OBSTACLE_LESSER_GRADE;

  if (finding.grade == RITH_REASON_NONE)
    finding.grade = rith_harmony_grade (harmony);
  return finding;
}

static int
count_obstacles (const RithFinding *finding)
{
  return __builtin_popcount (finding->obstacles);
}

/* Adds a piece for each of @values that @pieces has none for. */
static void
fill_run (RithScan *scan, const guint *values, guint length, RithSet *pieces)
{
  for (guint i = 0; i < length; i++)
    {
      RithSet counted = rith_scan_stock (scan, values[i])->counted;
      RithPieceId id;

      if (rith_set_is_empty (rith_set_intersection (counted, *pieces)) &&
          rith_set_pop (&counted, &id))
        rith_set_add (pieces, id);
    }
}

/* A run wins as the best of its triples does. */
static RithFinding
judge_chain (RithScan *scan, const RithSeries *chain, const guint *values)
{
  RithFinding best = judge (scan, &chain->harmony);

  for (guint i = 1; i + 3 <= chain->length && best.obstacles != 0; i++)
    {
      RithHarmony triple = { 3, { values[i], values[i + 1], values[i + 2] }, chain->harmony.kinds };
      RithFinding finding = judge (scan, &triple);

      if (count_obstacles (&finding) < count_obstacles (&best))
        best = finding;
    }
  best.series = *chain;
  fill_run (scan, values, chain->length, &best.pieces);
  return best;
}

/* 2 8 32 needs no row of its own beside 2 4 8 16 32, unless it is nearer to winning. */
static gboolean
is_shown_by_run (const RithScan *scan,
                 const GArray *runs,
                 const RithFinding *finding,
                 RithSet members)
{
  for (guint i = 0; i < runs->len; i++)
    {
      const Run *run = &g_array_index (runs, Run, i);
      const RithFinding *shown = &g_array_index (scan->survey->held, RithFinding, run->finding);

      if (rith_set_is_empty (rith_set_difference (members, run->members)) &&
          shown->series.harmony.kinds == finding->series.harmony.kinds &&
          count_obstacles (shown) <= count_obstacles (finding))
        return TRUE;
    }
  return FALSE;
}

static void
add_chains (RithScan *scan, const guint *held, guint count)
{
  g_autoptr (GArray) chains = rith_chains_list (held, count);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (Run));
  guint8 places[RITH_MAX_SOURCES] = { 0 };

  for (guint i = 0; i < count; i++)
    places[scan->indexes[held[i]]] = (guint8) i;

  for (guint i = 0; i < chains->len; i++)
    {
      const RithSeries *chain = &g_array_index (chains, RithSeries, i);
      Run run = { RITH_SET_EMPTY, scan->survey->held->len };
      guint values[RITH_MAX_NUMBERS];
      RithFinding finding;

      rith_series_get_values (chain, values);
      for (guint term = 0; term < chain->length; term++)
        rith_set_add (&run.members, places[scan->indexes[values[term]]]);

      finding = judge_chain (scan, chain, values);
      if (is_shown_by_run (scan, runs, &finding, run.members))
        continue;

      g_array_append_val (scan->survey->held, finding);
      if (chain->length > 4)
        g_array_append_val (runs, run);
    }
}

static gboolean
add_four (const RithHarmony *harmony, gpointer user_data)
{
  RithScan *scan = user_data;
  RithFinding finding = judge (scan, harmony);

  g_array_append_val (scan->survey->held, finding);
  return FALSE;
}

static int
compare_held (gconstpointer a, gconstpointer b)
{
  const RithFinding *one = a;
  const RithFinding *other = b;
  int order = count_obstacles (one) - count_obstacles (other);

  if (order == 0)
    order = (int) one->grade - (int) other->grade;
  if (order == 0)
    order = (int) other->series.length - (int) one->series.length;
  return order != 0 ? order : rith_series_compare (&one->series, &other->series);
}

void
rith_scan_held (RithScan *scan)
{
  guint held[RITH_MAX_NUMBERS];
  guint count = 0;

  for (guint i = 0; i < scan->n_values; i++)
    if (!rith_set_is_empty (scan->stocks[i].counted))
      held[count++] = scan->values[i];
  if (count < 3)
    return;

  add_chains (scan, held, count);
  rith_harmonies_foreach (held, count, 4, scan->rules->four_term_proportion, add_four, scan);
  g_array_sort (scan->survey->held, compare_held);
}
