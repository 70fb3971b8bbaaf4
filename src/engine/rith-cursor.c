#include "engine/rith-cursor.h"

#include <string.h>

RithCursor *
rith_cursor_new (void)
{
  RithCursor *cursor = g_new0 (RithCursor, 1);

  cursor->evaluator.weights = &rith_tuned_weights;
  return cursor;
}

void
rith_cursor_free (RithCursor *cursor)
{
  g_clear_pointer (&cursor->filter, rith_capture_filter_free);
  rith_evaluator_clear (&cursor->evaluator);
  g_free (cursor->history);
  g_free (cursor);
}

static inline void
record_visit (RithCursor *cursor, guint place, guint64 hash)
{
  cursor->history[place] = hash;
  cursor->visits[hash % RITH_VISIT_BUCKETS]++;
}

void
rith_cursor_start (RithCursor *cursor, const RithLine *line)
{
  if (cursor->filter == NULL || !rith_rules_equal (&cursor->rules, rith_line_get_rules (line)))
    {
      cursor->rules = *rith_line_get_rules (line);
      g_clear_pointer (&cursor->filter, rith_capture_filter_free);
      cursor->filter = rith_capture_filter_new (&cursor->rules);
    }

  cursor->line = line;
  cursor->position = *rith_line_get_position (line);
  rith_capture_filter_prepare (cursor->filter, &cursor->position);
  rith_evaluator_prepare (&cursor->evaluator, &cursor->rules, &cursor->position);

  cursor->ply = 0;
  cursor->root = rith_line_get_length (line);
  cursor->history = g_renew (guint64, cursor->history, cursor->root + G_N_ELEMENTS (cursor->steps));
  memset (cursor->visits, 0, sizeof cursor->visits);
  for (guint place = 0; place <= cursor->root; place++)
    record_visit (cursor, place, rith_line_get_hash (line, place));

  cursor->steps[0].is_payment =
      cursor->root > 0 && rith_move_is_payment (rith_line_get_move (line, cursor->root - 1));
  cursor->steps[0].quiet_moves = rith_line_get_quiet_moves (line);
  cursor->steps[0].placement = rith_evaluator_placement (&cursor->evaluator, &cursor->position);
}

gboolean
rith_cursor_push (RithCursor *cursor, const RithMove *move, const RithChances *chances)
{
  const RithStep *before = &cursor->steps[cursor->ply];
  RithStep *step = &cursor->steps[++cursor->ply];
  RithSet suspects = chances != NULL
                         ? rith_chances_suspects (
                               chances, rith_move_find_piece (move, &cursor->position), move->to)
                         : RITH_SET_FULL;
  gboolean captured =
      rith_play_filtered (&cursor->rules, &cursor->position, move, suspects, &step->undo);

  step->is_payment = rith_move_is_payment (move);
  step->distance = before->distance + !step->is_payment;
  step->quiet_moves = captured ? 0 : before->quiet_moves + 1;
  step->since = before->since;
  step->placement = before->placement + rith_evaluator_placement_change (
                                            &cursor->evaluator, &cursor->position, &step->undo);
  record_visit (cursor, cursor->root + cursor->ply, rith_position_hash (&cursor->position));
  return captured;
}

void
rith_cursor_pass (RithCursor *cursor)
{
  const RithStep *before = &cursor->steps[cursor->ply];
  RithStep *step = &cursor->steps[++cursor->ply];

  step->undo.turn = cursor->position.turn;
  step->undo.owed = cursor->position.owed;
  cursor->position.turn = rith_side_other (cursor->position.turn);
  step->is_payment = FALSE;
  step->distance = before->distance + 1;
  step->undo.n_pieces = cursor->position.n_pieces;
  step->undo.n_changes = 0;
  step->quiet_moves = before->quiet_moves;
  step->since = cursor->root + cursor->ply;
  step->placement = before->placement;
  record_visit (cursor, step->since, rith_position_hash (&cursor->position));
}

void
rith_cursor_pop (RithCursor *cursor)
{
  cursor->visits[rith_position_hash (&cursor->position) % RITH_VISIT_BUCKETS]--;
  rith_take_back (&cursor->position, &cursor->steps[cursor->ply--].undo);
}

/* A side's first move also answers for whatever it held at the start, and may follow a payment. */
static gboolean
may_have_made_figure (const RithCursor *cursor, RithSide mover)
{
  const RithStep *step = &cursor->steps[cursor->ply];

  return step->quiet_moves == 0 || cursor->root + cursor->ply <= RITH_N_SIDES ||
         step[-1].is_payment ||
         rith_set_has (cursor->position.advanced[mover], step->undo.changes[0].id);
}

gboolean
rith_cursor_mover_has_won (RithCursor *cursor)
{
  RithSide mover = rith_side_other (cursor->position.turn);
  RithWinState win_state = rith_cursor_prospects (cursor, mover)->win_state;

  if (rith_position_owes_ransom (&cursor->position))
    return FALSE;
  if (win_state != RITH_WIN_STATE_FIGURE)
    return win_state == RITH_WIN_STATE_WON;
  return may_have_made_figure (cursor, mover) &&
         rith_victory_find (&cursor->rules, &cursor->position, mover, NULL) != RITH_REASON_NONE;
}

static inline gboolean
is_repeated (const RithCursor *cursor, gboolean strictly)
{
  guint place = cursor->root + cursor->ply;
  guint64 hash = cursor->history[place];
  guint stride = cursor->rules.ransom == RITH_RANSOM_OWNER ? 1 : 2; /* payments upset the turns */
  guint visits = 1;

  if (cursor->visits[hash % RITH_VISIT_BUCKETS] == 1)
    return FALSE;

  while (place >= cursor->steps[cursor->ply].since + stride)
    {
      place -= stride;
      if (cursor->history[place] == hash &&
          (++visits == RITH_REPETITIONS || (!strictly && place >= cursor->root)))
        return TRUE;
    }
  return FALSE;
}

gboolean
rith_cursor_is_drawn (const RithCursor *cursor, gboolean strictly)
{
  return (rith_rules_quiet_limit_reached (&cursor->rules, cursor->steps[cursor->ply].quiet_moves) ||
          is_repeated (cursor, strictly)) &&
         !rith_position_owes_ransom (&cursor->position) &&
         rith_moves_exist (&cursor->rules, &cursor->position);
}
