#include "engine/rith-picker.h"

#define HISTORY_LIMIT 8192
#define HISTORY_STEP 32

/* What raises a move's rank above its history. */
#define KILLER_RANK 16384
#define PRIZE_RANK 8192
#define LANDING_RANK 1024
#define PLACEMENT_RANK 16

static inline RithPieceId
mover_of (const RithPosition *position, const RithMove *move)
{
  return rith_move_is_entering (move) ? rith_move_find_piece (move, position)
                                      : position->ids[move->from];
}

void
rith_picker_start (RithPicker *picker, RithPick pick, const RithMove *favourite)
{
  const RithCursor *cursor = picker->cursor;
  gboolean has_favourite = favourite != NULL && favourite->from != favourite->to &&
                           rith_move_is_legal (&cursor->rules, &cursor->position, favourite);

  picker->pick = pick;
  picker->stage = has_favourite ? RITH_STAGE_FAVOURITE : RITH_STAGE_FILTER;
  picker->favourite = has_favourite ? *favourite : (RithMove){ 0 };
  picker->next = picker->list.count = 0;
}

/* Counts the moves that might win without a capture among the chances. */
static void
add_finishing_moves (RithPicker *picker, const RithProspects *prospects)
{
  const RithCursor *cursor = picker->cursor;
  const RithFormations *formations = &cursor->evaluator.aims[cursor->position.turn].formations;
  RithSet squares = cursor->rules.harmony == RITH_POOL_ARMY
                        ? RITH_SET_FULL
                        : cursor->evaluator.enemy_halves[cursor->position.turn];

  if (cursor->rules.harmony != RITH_POOL_BOARD)
    RITH_SET_FOREACH (id, prospects->finishers)
      rith_chances_add (&picker->chances, id, squares, RITH_SET_FULL);

  for (guint i = 0; i < formations->count; i++)
    {
      const RithMember *last = rith_formations_find_last (formations, i, &cursor->position);

      if (last != NULL)
        rith_chances_add (&picker->chances, last->id, rith_set_of (last->place), RITH_SET_FULL);
    }
}

/* Any move carries out a standing threat, so one will do to see what comes of it. */
static void
add_waiting_move (RithPicker *picker)
{
  const RithCursor *cursor = picker->cursor;
  RithSet idle =
      rith_set_difference (cursor->position.army[cursor->position.turn], picker->chances.movers);
  guint count = picker->list.count;
  RithPieceId id;

  while (picker->list.count == count && rith_set_pop (&idle, &id))
    rith_moves_append (&cursor->rules, &cursor->position, id, RITH_SET_FULL, &picker->list);
  if (picker->list.count > count)
    {
      picker->list.count = count + 1;
      picker->ranks[count] = 0;
    }
}

static void
list_forcing_moves (RithPicker *picker)
{
  RithCursor *cursor = picker->cursor;
  const RithPosition *position = &cursor->position;
  const RithProspects *prospects = rith_cursor_prospects (cursor, position->turn);
  RithSet victims = picker->pick == RITH_PICK_WINNING ? prospects->prizes : RITH_SET_FULL;
  RithChances *chances = &picker->chances;

  chances->movers = chances->standing = RITH_SET_EMPTY;
  if (!rith_set_is_empty (victims))
    rith_capture_filter_find (cursor->filter, position, victims, chances);
  add_finishing_moves (picker, prospects);

  RITH_SET_FOREACH (id, chances->movers)
    {
      int rank = rith_set_overlaps (chances->victims[id], prospects->prizes) ? PRIZE_RANK : 0;
      guint first = picker->list.count;

      rith_moves_append (&cursor->rules, position, id, chances->squares[id], &picker->list);
      for (guint i = first; i < picker->list.count; i++)
        {
          RithSquare to = picker->list.moves[i].to;

          picker->ranks[i] = rank + picker->history->forcing[id][to] +
                             (position->ids[to] != RITH_NO_PIECE ? LANDING_RANK : 0);
        }
    }

  if (picker->pick != RITH_PICK_ALL && !rith_set_is_empty (chances->standing))
    add_waiting_move (picker);
}

static void
list_payments (RithPicker *picker)
{
  const RithPosition *position = &picker->cursor->position;

  picker->chances.movers = picker->chances.standing = RITH_SET_EMPTY;
  rith_moves_generate (&picker->cursor->rules, position, &picker->list);
  for (guint i = 0; i < picker->list.count; i++)
    {
      RithSquare square = picker->list.moves[i].from;

      picker->ranks[i] = picker->history->forcing[position->ids[square]][square];
    }
}

static inline int
rank_quiet_move (const RithPicker *picker, RithPieceId id, const RithMove *move)
{
  const RithPosition *position = &picker->cursor->position;
  const gint16 *placement = picker->cursor->evaluator.placement[position->turn];
  int gain = placement[move->to] - placement[move->from];

  return picker->history->quiet[id][move->to] +
         PLACEMENT_RANK * (position->turn == RITH_WHITE ? gain : -gain) +
         (rith_move_equal (move, &picker->killer) ? KILLER_RANK : 0);
}

static void
list_quiet_moves (RithPicker *picker)
{
  const RithPosition *position = &picker->cursor->position;
  RithMoveList *list = &picker->list;
  guint kept = 0;

  rith_moves_generate_ordinary (&picker->cursor->rules, position, list);
  for (guint i = 0; i < list->count; i++)
    {
      RithPieceId id = mover_of (position, &list->moves[i]);

      if (rith_chances_have (&picker->chances, id, list->moves[i].to))
        continue;
      picker->ranks[kept] = rank_quiet_move (picker, id, &list->moves[i]);
      list->moves[kept++] = list->moves[i];
    }
  list->count = kept;
  picker->next = 0;
}

/* Most positions are refuted early, so the list is sorted only as far as it is used. */
static const RithMove *
take_best (RithPicker *picker)
{
  RithMove *moves = picker->list.moves;

  while (picker->next < picker->list.count)
    {
      guint first = picker->next++;
      guint best = first;
      int best_rank = picker->ranks[first];
      RithMove move;

      /* Without a branch, which the processor would guess wrong. */
      for (guint i = first + 1; i < picker->list.count; i++)
        {
          best = picker->ranks[i] > best_rank ? i : best;
          best_rank = MAX (best_rank, picker->ranks[i]);
        }

      move = moves[best];
      moves[best] = moves[first];
      moves[first] = move;
      picker->ranks[best] = picker->ranks[first];
      if (!rith_move_equal (&move, &picker->favourite))
        return &moves[first];
    }
  return NULL;
}

const RithMove *
rith_picker_next (RithPicker *picker, gboolean with_quiet)
{
  if (picker->stage == RITH_STAGE_FAVOURITE)
    {
      picker->stage = RITH_STAGE_FILTER;
      return &picker->favourite;
    }
  if (picker->stage == RITH_STAGE_FILTER)
    {
      picker->stage = RITH_STAGE_FORCING;
      if (rith_position_owes_ransom (&picker->cursor->position))
        list_payments (picker);
      else
        list_forcing_moves (picker);
    }
  if (picker->stage == RITH_STAGE_FORCING)
    {
      const RithMove *move = take_best (picker);

      if (move != NULL || !with_quiet || rith_position_owes_ransom (&picker->cursor->position))
        return move;
      picker->stage = RITH_STAGE_QUIET;
      list_quiet_moves (picker);
    }
  return with_quiet ? take_best (picker) : NULL;
}

/* The nearer the limit, the less it moves toward it. */
static inline void
adjust (gint16 *record, int change)
{
  *record = (gint16) (*record + change - *record * ABS (change) / HISTORY_LIMIT);
}

void
rith_picker_reward (
    RithPicker *picker, RithHistory *history, const RithMove *move, gboolean captured, int depth)
{
  const RithPosition *position = &picker->cursor->position;
  gboolean is_quiet =
      picker->stage == RITH_STAGE_QUIET || (picker->stage == RITH_STAGE_FILTER && !captured);
  gint16 (*records)[RITH_N_SQUARES] = is_quiet ? history->quiet : history->forcing;
  int change = MIN (HISTORY_STEP * depth * depth, HISTORY_LIMIT / 4);

  adjust (&records[mover_of (position, move)][move->to], change);
  for (guint i = 0; i + 1 < picker->next; i++)
    adjust (&records[mover_of (position, &picker->list.moves[i])][picker->list.moves[i].to],
            -change);
  if (is_quiet)
    picker->killer = *move;
}
