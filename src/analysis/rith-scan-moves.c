/* Which near harmonies one move completes, and whether any move wins.
 *
 * Searching each position that a move leads to would be too slow with many pieces. A harmony that a
 * move completes has a piece in it that the move brought, so only the aims with that value are
 * tried. */

#include "analysis/rith-scan.h"
#include "rules/rith-play.h"
#include "rules/rith-victory.h"

/* A move that is being tried. */
typedef struct
{
  RithScan *scan;
  const RithPosition *after;
  const RithMove *move;
  RithSet pool;
  RithSet brought; /* the pieces that count anew, or in a new place */
} Trial;

static gboolean
seeks_threat (const RithScan *scan)
{
  return scan->survey->threat == RITH_REASON_NONE;
}

/* The rules have the last word on what a move wins. */
static void
judge_move (const Trial *trial, const RithRules *rules)
{
  RithSurvey *survey = trial->scan->survey;

  if (seeks_threat (trial->scan) &&
      rith_mover_victory (rules, trial->after, NULL) != RITH_REASON_NONE)
    {
      survey->threat = rith_mover_victory (trial->scan->rules, trial->after, NULL);
      survey->winning_move = *trial->move;
    }
}

static gboolean
line_up (
    const Trial *trial, const RithHarmony *harmony, guint term, RithPieceId id, RithLineup *lineup)
{
  *lineup = rith_scan_lineup (trial->scan, harmony);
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
  const RithStock *stock = rith_scan_stock (trial->scan, finding->missing.value);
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
try_aim (const Trial *trial, const RithAim *aim, guint term, RithPieceId id)
{
  RithScan *scan = trial->scan;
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

  for (guint link = rith_scan_stock (trial->scan, value)->last_aim; link != 0;)
    {
      const RithAim *aim = &g_array_index (trial->scan->aims, RithAim, link - 1);
      guint term = 0;

      while (aim->harmony.values[term] != value)
        term++;
      try_aim (trial, aim, term, id);
      link = aim->previous[term];
    }
}

static void
try_move (RithScan *scan,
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
  if (!holds_victory && awaits_pyramid == scan->awaits_pyramid)
    cheap.victories &=
        captured ? ~(1U << RITH_REASON_MAGNA | 1U << RITH_REASON_MAJOR | 1U << RITH_REASON_GRAND)
                 : 0;
  judge_move (&trial, &cheap);
}

void
rith_scan_moves (RithScan *scan)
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
