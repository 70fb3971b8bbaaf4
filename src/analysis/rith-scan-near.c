/* The harmonies that lack one piece, and the pieces that would do. */

#include "analysis/rith-scan.h"

/* Under pyramid-first, the last pyramid is the only piece whose capture alone can win. */
static gboolean
is_last_pyramid (const RithScan *scan, const RithSource *source)
{
  const RithPosition *position = scan->position;
  RithSet standing = rith_set_intersection (rith_position_squares_of (position, position->pyramids),
                                            position->occupied[rith_side_other (scan->side)]);

  return source->way == RITH_WAY_CAPTURE && rith_set_size (standing) == 1 &&
         rith_set_has (standing, position->squares[source->id]);
}

static gboolean
fits_on (const RithScan *scan, RithLineup *lineup, RithSet places)
{
  lineup->places = places;
  return !rith_set_is_empty (places) && rith_lineup_choose (lineup, scan->position);
}

/* Finds a source its place in a figure: where it would be turned over, else on an empty square,
 * else on one that has yet to be cleared. */
static gboolean
fit_in_figure (const RithScan *scan, RithLineup *lineup, RithSource *source)
{
  const RithPosition *position = scan->position;
  RithSquare square = position->squares[source->id];
  RithSet own_square = square == RITH_NO_SQUARE ? RITH_SET_EMPTY : rith_set_of (square);
  RithSet taken = rith_set_union (position->occupied[RITH_WHITE], position->occupied[RITH_BLACK]);

  if (source->way == RITH_WAY_CAPTURE &&
      rith_is_turned_in_place (scan->rules, &position->pieces[source->id]) &&
      fits_on (scan, lineup, rith_set_intersection (source->range, own_square)))
    {
      source->direct = TRUE;
      source->effort = 0;
      return TRUE;
    }
  if (fits_on (scan, lineup, rith_set_difference (source->range, taken)))
    return TRUE;

  source->effort += RITH_N_RANKS;
  return fits_on (scan, lineup, rith_set_intersection (source->range, taken));
}

static void
try_source (const RithScan *scan, RithLineup lineup, RithSource source, RithFinding *finding)
{
  if (scan->awaits_pyramid && !is_last_pyramid (scan, &source))
    return;

  lineup.needs_prisoner &= !source.prisoner;
  if (lineup.needs_figure ? !fit_in_figure (scan, &lineup, &source)
                          : !rith_lineup_choose (&lineup, scan->position))
    return;

  if (finding->ways == 0 || source.effort < finding->missing.effort)
    {
      finding->missing = source;
      finding->pieces = lineup.pieces;
      finding->place = lineup.place;
    }
  rith_set_add (&finding->sources, source.id);
  finding->ways |= 1U << source.way;
}

static void
try_gap (RithScan *scan, RithAim *aim, RithLineup lineup, guint gap)
{
  const RithStock *stock = rith_scan_stock (scan, aim->harmony.values[gap]);
  RithFinding finding = { rith_series_of (&aim->harmony), rith_scan_grade (scan, &aim->harmony) };

  lineup.gap = gap;
  for (guint i = 0; i < stock->n_sources; i++)
    try_source (scan, lineup, stock->sources[i], &finding);
  if (finding.ways == 0)
    return;

  g_array_append_val (scan->survey->near, finding);
  aim->near[gap] = scan->survey->near->len;
}

static void
keep_aim (RithScan *scan, RithAim *aim)
{
  for (guint term = 0; term < aim->harmony.size; term++)
    {
      RithStock *stock = rith_scan_stock (scan, aim->harmony.values[term]);

      aim->previous[term] = stock->last_aim;
      stock->last_aim = scan->aims->len + 1;
    }
  g_array_append_vals (scan->aims, aim, 1);
}

static gboolean
consider (const RithHarmony *harmony, gpointer user_data)
{
  RithScan *scan = user_data;
  RithLineup lineup = rith_scan_lineup (scan, harmony);
  RithAim aim = { *harmony };
  guint lacking = 0;

  for (guint term = 0; term < harmony->size; term++)
    if (rith_set_is_empty (lineup.choices[term]))
      lacking |= 1U << term;
  if (rith_scan_grade (scan, harmony) == RITH_REASON_NONE ||
      (lacking == 0 && rith_lineup_choose (&lineup, scan->position)))
    return FALSE;

  /* With every value at hand, any term may be the one to replace by a prisoner, or to move. */
  for (guint term = 0; term < harmony->size; term++)
    if (lacking == 0 || lacking == 1U << term)
      try_gap (scan, &aim, lineup, term);
  keep_aim (scan, &aim);
  return FALSE;
}

void
rith_scan_near (RithScan *scan)
{
  if (scan->rules->victories != 0 && !rith_rules_lists_harmony (scan->rules))
    return;

  for (guint size = 3; size <= 4; size++)
    rith_harmonies_foreach (scan->values, scan->n_values, size, scan->rules->four_term_proportion,
                            consider, scan);
}
