#include "analysis/rith-survey.h"

#include "analysis/rith-lineup.h"
#include "rules/rith-play.h"
#include "rules/rith-victory.h"

/* Everything of one value. */
typedef struct
{
  RithSet counted; /* the ids of the pieces that count in a harmony */
  const RithSource *sources;
  guint n_sources;
  guint last_aim; /* 1 + the index of the last aim with this value, or 0 */
} Stock;

/* A harmony that the side plays for, and does not have yet. */
typedef struct
{
  RithHarmony harmony;
  guint previous[4]; /* for each term, the aim before this with that value, as in last_aim */
  guint near[4];     /* for each term, 1 + the index of the near harmony that lacks it, or 0 */
} Aim;

/* The working state of one survey. */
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
  Stock stocks[RITH_MAX_SOURCES];
  guint8 indexes[RITH_MAX_VALUE * RITH_MAX_FACES + 1]; /* by value */

  GArray *aims; /* of Aim */
} Scan;

static inline Stock *
scan_stock (Scan *scan, guint value)
{
  return &scan->stocks[scan->indexes[value]];
}

/* A lineup of the pieces that count, with the needs that the rules have. */
static inline RithLineup
scan_lineup (Scan *scan, const RithHarmony *harmony)
{
  RithLineup lineup = {
    .size = harmony->size,
    .gap = harmony->size,
    .needs_prisoner = scan->rules->harmony_needs_prisoner,
    .needs_figure = scan->rules->harmony == RITH_POOL_BOARD,
    .right_angles = scan->rules->right_angles,
  };

  for (guint term = 0; term < harmony->size; term++)
    lineup.choices[term] = scan_stock (scan, harmony->values[term])->counted;
  return lineup;
}

/* The greatest victory played for that a harmony is, if any. Free study plays for all. */
static RithReason
scan_grade (const Scan *scan, const RithHarmony *harmony)
{
  return scan->rules->victories == 0 ? rith_harmony_grade (harmony)
                                     : rith_harmony_listed_grade (harmony, scan->rules);
}

/* The harmonies and runs that a side holds, and what keeps each from winning. */

/* A run that is listed, as the indexes of its values among those held. */
typedef struct
{
  RithSet members;
  guint finding;
} Run;

static RithObstacles
choose_pieces (Scan *scan, const RithHarmony *harmony, RithSet *pieces)
{
  RithLineup lineup = scan_lineup (scan, harmony);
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
judge (Scan *scan, const RithHarmony *harmony)
{
  RithFinding finding = { rith_series_of (harmony), scan_grade (scan, harmony),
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
fill_run (Scan *scan, const guint *values, guint length, RithSet *pieces)
{
  for (guint i = 0; i < length; i++)
    {
      RithSet counted = scan_stock (scan, values[i])->counted;
      RithPieceId id;

      if (rith_set_is_empty (rith_set_intersection (counted, *pieces)) &&
          rith_set_pop (&counted, &id))
        rith_set_add (pieces, id);
    }
}

/* A run wins as the best of its triples does. */
static RithFinding
judge_chain (Scan *scan, const RithSeries *chain, const guint *values)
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
is_shown_by_run (const Scan *scan, const GArray *runs, const RithFinding *finding, RithSet members)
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
add_chains (Scan *scan, const guint *held, guint count)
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
  Scan *scan = user_data;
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

static void
scan_held (Scan *scan)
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

/* The harmonies that lack one piece, and the pieces that would do. */

/* Under pyramid-first, the last pyramid is the only piece whose capture alone can win. */
static gboolean
is_last_pyramid (const Scan *scan, const RithSource *source)
{
  const RithPosition *position = scan->position;
  RithSet standing = rith_set_intersection (rith_position_squares_of (position, position->pyramids),
                                            position->occupied[rith_side_other (scan->side)]);

  return source->way == RITH_WAY_CAPTURE && rith_set_size (standing) == 1 &&
         rith_set_has (standing, position->squares[source->id]);
}

static gboolean
fits_on (const Scan *scan, RithLineup *lineup, RithSet places)
{
  lineup->places = places;
  return !rith_set_is_empty (places) && rith_lineup_choose (lineup, scan->position);
}

/* Finds a source its place in a figure: where it would be turned over, else on an empty square,
 * else on one that has yet to be cleared. */
static gboolean
fit_in_figure (const Scan *scan, RithLineup *lineup, RithSource *source)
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
try_source (const Scan *scan, RithLineup lineup, RithSource source, RithFinding *finding)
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
try_gap (Scan *scan, Aim *aim, RithLineup lineup, guint gap)
{
  const Stock *stock = scan_stock (scan, aim->harmony.values[gap]);
  RithFinding finding = { rith_series_of (&aim->harmony), scan_grade (scan, &aim->harmony) };

  lineup.gap = gap;
  for (guint i = 0; i < stock->n_sources; i++)
    try_source (scan, lineup, stock->sources[i], &finding);
  if (finding.ways == 0)
    return;

  g_array_append_val (scan->survey->near, finding);
  aim->near[gap] = scan->survey->near->len;
}

static void
keep_aim (Scan *scan, Aim *aim)
{
  for (guint term = 0; term < aim->harmony.size; term++)
    {
      Stock *stock = scan_stock (scan, aim->harmony.values[term]);

      aim->previous[term] = stock->last_aim;
      stock->last_aim = scan->aims->len + 1;
    }
  g_array_append_vals (scan->aims, aim, 1);
}

static gboolean
consider (const RithHarmony *harmony, gpointer user_data)
{
  Scan *scan = user_data;
  RithLineup lineup = scan_lineup (scan, harmony);
  Aim aim = { *harmony };
  guint lacking = 0;

  for (guint term = 0; term < harmony->size; term++)
    if (rith_set_is_empty (lineup.choices[term]))
      lacking |= 1U << term;
  if (scan_grade (scan, harmony) == RITH_REASON_NONE ||
      (lacking == 0 && rith_lineup_choose (&lineup, scan->position)))
    return FALSE;

  /* With every value at hand, any term may be the one to replace by a prisoner, or to move. */
  for (guint term = 0; term < harmony->size; term++)
    if (lacking == 0 || lacking == 1U << term)
      try_gap (scan, &aim, lineup, term);
  keep_aim (scan, &aim);
  return FALSE;
}

static void
scan_near (Scan *scan)
{
  if (scan->rules->victories != 0 && !rith_rules_lists_harmony (scan->rules))
    return;

  for (guint size = 3; size <= 4; size++)
    rith_harmonies_foreach (scan->values, scan->n_values, size, scan->rules->four_term_proportion,
                            consider, scan);
}

/* Which near harmonies one move completes, and whether any move wins.
 *
 * Searching each position that a move leads to would be too slow with many pieces. A harmony that a
 * move completes has a piece in it that the move brought, so only the aims with that value are
 * tried. */

/* A move that is being tried. */
typedef struct
{
  Scan *scan;
  const RithPosition *after;
  const RithMove *move;
  RithSet pool;
  RithSet brought; /* the pieces that count anew, or in a new place */
} Trial;

static gboolean
seeks_threat (const Scan *scan)
{
  return scan->survey->threat == RITH_REASON_NONE;
}

/* The rules have the last word on what a move wins. */
static void
judge_move (const Trial *trial, const RithRules *rules)
{
  RithSurvey *survey = trial->scan->survey;

  if (seeks_threat (trial->scan) &&
      rith_find_sure_victory (rules, trial->after) != RITH_REASON_NONE)
    {
      survey->threat = rith_find_sure_victory (trial->scan->rules, trial->after);
      survey->winning_move = *trial->move;
    }
}

static gboolean
line_up (
    const Trial *trial, const RithHarmony *harmony, guint term, RithPieceId id, RithLineup *lineup)
{
  *lineup = scan_lineup (trial->scan, harmony);
  for (guint i = 0; i < harmony->size; i++)
    {
      lineup->choices[i] = rith_set_intersection (lineup->choices[i], trial->pool);
      RITH_SET_FOREACH (other, trial->brought)
        if (trial->after->pieces[other].value == harmony->values[i])
          rith_set_add (&lineup->choices[i], other);
      if (rith_set_is_empty (lineup->choices[i]))
        return FALSE;
    }
  lineup->choices[term] = rith_set_of (id);
  return rith_lineup_choose (lineup, trial->after);
}

/* A face that is won takes a new id, and is found by the pyramid that lost it. */
static gboolean
became (const Trial *trial, const RithSource *source, RithPieceId id)
{
  if (source->way != RITH_WAY_WIN_FACE)
    return source->id == id;
  return id >= trial->scan->position->n_pieces &&
         rith_piece_find_face (&trial->after->pieces[source->id], source->value) == NULL;
}

static void
mark_now (const Trial *trial, RithFinding *finding, const RithLineup *lineup, RithPieceId id)
{
  const Stock *stock = scan_stock (trial->scan, finding->missing.value);
  RithSet others = rith_set_difference (lineup->pieces, rith_set_of (id));

  for (guint i = 0; i < stock->n_sources; i++)
    if (became (trial, &stock->sources[i], id))
      finding->missing = stock->sources[i];

  /* A move that takes two of the terms at once leaves the row as it was drawn. */
  if (rith_set_is_empty (rith_set_difference (others, trial->scan->pool)))
    finding->pieces = others;
  finding->missing.direct = TRUE;
  finding->sources = rith_set_of (finding->missing.id);
  finding->ways = 1U << finding->missing.way;
  finding->place = lineup->needs_figure ? trial->after->squares[id] : RITH_NO_SQUARE;
  finding->now = TRUE;
  finding->move = *trial->move;
}

static void
try_aim (const Trial *trial, const Aim *aim, guint term, RithPieceId id)
{
  Scan *scan = trial->scan;
  RithFinding *near = aim->near[term] == 0
                          ? NULL
                          : &g_array_index (scan->survey->near, RithFinding, aim->near[term] - 1);
  gboolean marks = near != NULL && !near->now;
  gboolean may_win = seeks_threat (scan) && scan->rules->victories != 0;
  RithLineup lineup;

  if (!(marks || may_win) || !line_up (trial, &aim->harmony, term, id, &lineup))
    return;

  if (marks)
    mark_now (trial, near, &lineup, id);
  judge_move (trial, scan->rules);
}

static void
try_aims_with (const Trial *trial, RithPieceId id)
{
  guint value = trial->after->pieces[id].value;

  for (guint link = scan_stock (trial->scan, value)->last_aim; link != 0;)
    {
      const Aim *aim = &g_array_index (trial->scan->aims, Aim, link - 1);
      guint term = 0;

      while (aim->harmony.values[term] != value)
        term++;
      try_aim (trial, aim, term, id);
      link = aim->previous[term];
    }
}

static void
try_move (Scan *scan,
          const RithPosition *after,
          const RithMove *move,
          gboolean captured,
          gboolean holds_victory)
{
  Trial trial = { scan, after, move, rith_victory_pool (scan->rules, after, scan->side) };
  gboolean awaits_pyramid = rith_victory_awaits_pyramid (scan->rules, after, scan->side);
  RithRules cheap = *scan->rules;

  trial.brought = rith_set_difference (trial.pool, scan->pool);
  if (scan->rules->harmony == RITH_POOL_BOARD && rith_set_has (trial.pool, after->ids[move->to]))
    rith_set_add (&trial.brought, after->ids[move->to]);
  if (!awaits_pyramid)
    RITH_SET_FOREACH (id, trial.brought)
      try_aims_with (&trial, id);

  /* What is left: blocking, minor victories, and harmonies that were there before the move. */
  if (!holds_victory && !rith_position_owes_ransom (after) &&
      awaits_pyramid == scan->awaits_pyramid)
    cheap.victories &=
        captured ? ~(1U << RITH_REASON_MAGNA | 1U << RITH_REASON_MAJOR | 1U << RITH_REASON_GRAND)
                 : 0;
  judge_move (&trial, &cheap);
}

/* Follows scan_near(). */
static void
scan_moves (Scan *scan)
{
  gboolean holds_victory =
      rith_victory_find (scan->rules, scan->position, scan->side, NULL) != RITH_REASON_NONE;
  RithPosition scratch = *scan->position;
  RithMoveList list;
  RithUndo undo;

  scratch.turn = scan->side;
  rith_moves_generate (scan->rules, &scratch, &list);
  for (guint i = 0; i < list.count; i++)
    {
      gboolean captured = rith_play (scan->rules, &scratch, &list.moves[i], &undo, NULL);

      try_move (scan, &scratch, &list.moves[i], captured, holds_victory);
      rith_take_back (&scratch, &undo);
    }
}

/* The survey as a whole. */

static void
take_stock (Scan *scan)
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
    rith_set_add (&scan_stock (scan, position->pieces[id].value)->counted, id);
  for (guint i = 0; i < n_sources; i++)
    {
      Stock *stock = scan_stock (scan, scan->sources[i].value);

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
  g_autoptr (GArray) aims = g_array_new (FALSE, FALSE, sizeof (Aim));
  g_autoptr (GArray) near = g_array_new (FALSE, FALSE, sizeof (RithFinding));
  RithSurvey *survey = g_new0 (RithSurvey, 1);
  Scan scan = {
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
  scan_held (&scan);
  scan_near (&scan);
  if (in_play && !rith_position_owes_ransom (position))
    scan_moves (&scan);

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
  rith_position_suppose_turn (position, rith_side_other (captured.side));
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
