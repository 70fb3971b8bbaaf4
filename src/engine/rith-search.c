#include "engine/rith-search.h"

#include <string.h>

/* What having the move is worth. */
#define TEMPO 8

/* Past the horizon: how many captures are followed, and the most that one is expected to gain. */
#define QUIESCENCE_DEPTH 6
#define CAPTURE_MARGIN 305

/* Near the horizon, a position that is this far ahead for each move left is taken as read. */
#define AHEAD_DEPTH 6
#define AHEAD_MARGIN 80

/* Near the horizon, quiet moves are not tried this far behind, nor after so many of them. */
#define BEHIND_DEPTH 5
#define BEHIND_BASE 45
#define BEHIND_MARGIN 55
#define QUIET_MOVES_BASE 2
#define QUIET_MOVES_GROWTH 7

/* How much less deeply a pass, and a late move, are searched. */
#define PASS_REDUCTION 3
#define LATE_REDUCTION 18 /* hundredths, by the logarithms of the depth and of the moves tried */
#define FORCING_LATE 3    /* so many captures are searched in full */

/* From this depth on, a position that the table has no move for is searched less deeply. */
#define UNKNOWN_DEPTH 4

/* With fewer pieces than this a side may be blocked, or be sorry to have to move. */
#define FEW_PIECES 4

typedef struct
{
  int alpha;
  int beta;
  int depth;
  gboolean is_principal; /* the window is open */
  gboolean prunes;
  gboolean threatened;
  gboolean improving;
  int estimate;

  guint n_moves;
  guint n_quiet;
  RithTableEntry best;
} Node;

static int search_position (RithSearch *search, int alpha, int beta, int depth);
static int quiesce (RithSearch *search, int alpha, int beta, int depth);

/* The side to move has stood still for a ply, so with the same prospects it is worth the same. */
static inline int
own_worth (const RithSearch *search, const RithProspects *prospects)
{
  const RithCursor *cursor = search->cursor;

  if (cursor->ply > 0 && search->frames[cursor->ply - 1].enemy_key == prospects->key)
    return search->frames[cursor->ply - 1].enemy_worth;
  return rith_evaluator_score (&cursor->evaluator, &cursor->position, prospects,
                               cursor->position.turn);
}

static inline int
score_of_draw (const RithSearch *search)
{
  const RithCursor *cursor = search->cursor;

  return cursor->position.turn == cursor->evaluator.enemy ? search->contempt : -search->contempt;
}

static inline int
evaluate (RithSearch *search)
{
  RithCursor *cursor = search->cursor;
  RithFrame *frame = &search->frames[cursor->ply];
  RithSide side = cursor->position.turn;
  RithSide enemy = rith_side_other (side);
  const RithProspects *ours = rith_cursor_prospects (cursor, side);
  const RithProspects *theirs = rith_cursor_prospects (cursor, enemy);
  int placement = cursor->steps[cursor->ply].placement;
  int score;

  if (search->style == RITH_STYLE_PLAIN)
    return rith_evaluator_plain_score (ours) - rith_evaluator_plain_score (theirs);

  frame->enemy_key = theirs->key;
  frame->enemy_worth = rith_evaluator_score (&cursor->evaluator, &cursor->position, theirs, enemy);
  score = TEMPO + (side == RITH_WHITE ? placement : -placement) + own_worth (search, ours) -
          frame->enemy_worth -
          rith_evaluator_surplus (&cursor->evaluator, ours->material - theirs->material);
  if (cursor->evaluator.has_aims)
    score += rith_evaluator_score_aims (&cursor->evaluator, &cursor->position);
  return rith_evaluator_fade (&cursor->evaluator,
                              CLAMP (score, -RITH_SCORE_LIMIT, RITH_SCORE_LIMIT),
                              score_of_draw (search), cursor->steps[cursor->ply].quiet_moves);
}

static inline guint
distance_from_root (const RithSearch *search)
{
  return search->cursor->steps[search->cursor->ply].distance;
}

static inline int
score_of_loss (const RithSearch *search)
{
  return (int) distance_from_root (search) - RITH_SCORE_WIN;
}

static inline gboolean
has_few_pieces (const RithPosition *position)
{
  return rith_set_size (position->army[position->turn]) < FEW_PIECES;
}

/* Counts the position that a move has led to. If the game is over there, gives its score. */
static inline gboolean
arrive (RithSearch *search, int *score)
{
  RithCursor *cursor = search->cursor;

  rith_budget_count (&search->budget);
  search->frames[cursor->ply].length = 0;

  if (rith_cursor_mover_has_won (cursor))
    *score = score_of_loss (search);
  else if (rith_cursor_is_drawn (cursor, FALSE))
    *score = score_of_draw (search);
  else if (cursor->ply >= RITH_MAX_PLY - 1)
    *score = evaluate (search);
  else
    return FALSE;
  return TRUE;
}

void
rith_search_adopt_line (RithSearch *search, const RithMove *move)
{
  RithFrame *frame = &search->frames[search->cursor->ply];
  const RithFrame *next = frame + 1;

  frame->line[0] = *move;
  memcpy (frame->line + 1, next->line, next->length * sizeof *next->line);
  frame->length = next->length + 1;
}

static inline gboolean
may_win_at_once (RithCursor *cursor, RithSide side)
{
  const RithProspects *prospects = rith_cursor_prospects (cursor, side);
  const RithFormations *formations = &cursor->evaluator.aims[side].formations;

  for (guint i = 0; i < formations->count; i++)
    if (rith_formations_find_last (formations, i, &cursor->position) != NULL)
      return TRUE;
  return !rith_set_is_empty (rith_set_union (prospects->finishers, prospects->prizes));
}

/* Whether the enemy could win at once, were it his turn. */
static gboolean
is_threatened (RithSearch *search)
{
  RithCursor *cursor = search->cursor;
  RithPicker *picker = &search->frames[cursor->ply + 1].picker;
  gboolean wins = FALSE;
  const RithMove *move;

  if (!may_win_at_once (cursor, rith_side_other (cursor->position.turn)))
    return FALSE;

  rith_cursor_pass (cursor);
  rith_picker_start (picker, RITH_PICK_WINNING, NULL);
  while (!wins && (move = rith_picker_next (picker, FALSE)) != NULL)
    {
      rith_cursor_push (cursor, move, rith_picker_get_chances (picker));
      wins = rith_cursor_mover_has_won (cursor);
      rith_cursor_pop (cursor);
    }
  rith_cursor_pop (cursor);
  return wins;
}

/* A side that owes a ransom cannot stand still: it is worth what its best payment leaves. */
static int
quiesce_payments (RithSearch *search, int alpha, int beta, int depth)
{
  RithCursor *cursor = search->cursor;
  RithFrame *frame = &search->frames[cursor->ply];
  int best = score_of_loss (search) - 1;
  const RithMove *move;

  frame->enemy_key = 0;
  rith_picker_start (&frame->picker, RITH_PICK_ALL, NULL);
  while ((move = rith_picker_next (&frame->picker, FALSE)) != NULL)
    {
      int score;

      rith_cursor_push (cursor, move, NULL);
      if (!arrive (search, &score))
        score = quiesce (search, MAX (alpha, best), beta, depth);
      rith_cursor_pop (cursor);

      if (score > MAX (alpha, best) && beta - alpha > 1)
        rith_search_adopt_line (search, move);
      best = MAX (best, score);
      if (best >= beta || search->budget.spent)
        break;
    }
  return best;
}

/* Follows captures until the position is still enough to be evaluated. */
static int
quiesce (RithSearch *search, int alpha, int beta, int depth)
{
  RithCursor *cursor = search->cursor;
  RithPicker *picker = &search->frames[cursor->ply].picker;
  gboolean wins_only = depth <= -QUIESCENCE_DEPTH;
  const RithMove *move;
  int best;

  if (rith_position_owes_ransom (&cursor->position))
    return quiesce_payments (search, alpha, beta, depth);

  best = evaluate (search);
  if (best >= beta || search->style == RITH_STYLE_GREEDY)
    return best;
  if (search->style == RITH_STYLE_FULL && best + CAPTURE_MARGIN <= alpha)
    {
      best += CAPTURE_MARGIN;
      wins_only = TRUE;
    }

  rith_picker_start (picker, wins_only ? RITH_PICK_WINNING : RITH_PICK_FORCING, NULL);
  while (!search->budget.spent && (move = rith_picker_next (picker, FALSE)) != NULL)
    {
      gboolean captured = rith_cursor_push (cursor, move, rith_picker_get_chances (picker));
      int score = RITH_SCORE_INFINITE;

      if (!arrive (search, &score) && captured &&
          (!wins_only || rith_position_owes_ransom (&cursor->position)))
        score = quiesce (search, -beta, -MAX (alpha, best), depth - 1);
      rith_cursor_pop (cursor);

      if (-score > MAX (alpha, best) && beta - alpha > 1)
        rith_search_adopt_line (search, move);
      best = MAX (best, -score);
      if (best >= beta)
        {
          rith_picker_reward (picker, &search->history, move, TRUE, 1);
          break;
        }
    }
  return best;
}

/* Whether the side to move would still be ahead after letting the enemy move twice. */
static gboolean
can_afford_to_pass (RithSearch *search, const Node *node)
{
  RithCursor *cursor = search->cursor;
  gboolean has_just_passed = cursor->steps[cursor->ply].undo.n_changes == 0;
  int score;

  if (node->depth < 2 || node->estimate < node->beta || has_just_passed ||
      has_few_pieces (&cursor->position) || cursor->ply >= RITH_MAX_PLY - 2)
    return FALSE;

  rith_cursor_pass (cursor);
  rith_table_prefetch (search->table, rith_position_hash (&cursor->position));
  rith_budget_count (&search->budget);
  score = -search_position (search, -node->beta, 1 - node->beta,
                            node->depth - 1 - PASS_REDUCTION - node->depth / 4);
  rith_cursor_pop (cursor);
  return score >= node->beta;
}

static gboolean
is_safely_ahead (RithSearch *search, const Node *node)
{
  if (!node->prunes || node->is_principal || node->threatened || rith_score_is_decided (node->beta))
    return FALSE;
  return (node->depth <= AHEAD_DEPTH &&
          node->estimate - AHEAD_MARGIN * (node->depth - node->improving) >= node->beta) ||
         can_afford_to_pass (search, node);
}

/* While every move so far loses, all are tried: so a loss is never claimed without proof. */
static inline gboolean
wants_quiet_moves (const Node *node)
{
  int allowed = QUIET_MOVES_BASE +
                QUIET_MOVES_GROWTH * node->depth * node->depth / (node->improving ? 8 : 16);

  if (!node->prunes || rith_score_is_loss (node->best.score))
    return TRUE;
  if (node->depth <= BEHIND_DEPTH &&
      node->estimate + BEHIND_BASE + BEHIND_MARGIN * node->depth <= node->alpha)
    return FALSE;
  return (int) node->n_quiet < (node->is_principal ? 2 * allowed : allowed);
}

static inline int
choose_reduction (const Node *node, gboolean is_quiet)
{
  int reduction;

  if (!node->prunes || node->depth < 2 || node->n_moves < (is_quiet ? 1U : FORCING_LATE))
    return 0;

  reduction = LATE_REDUCTION *
              (int) (g_bit_storage ((guint) node->depth) * g_bit_storage (node->n_moves)) / 100;
  reduction += !node->improving - node->is_principal - !is_quiet;
  return CLAMP (reduction, 0, node->depth - 1);
}

int
rith_search_move (RithSearch *search, int alpha, int beta, int depth, int reduction, gboolean first)
{
  int score;

  /* The side that paid moves again, with the depth that it had. */
  if (search->cursor->steps[search->cursor->ply].is_payment)
    return arrive (search, &score) ? score : search_position (search, alpha, beta, depth + 1);

  if (depth > 0)
    rith_table_prefetch (search->table, rith_position_hash (&search->cursor->position));
  if (arrive (search, &score))
    return -score;
  if (first)
    return -search_position (search, -beta, -alpha, depth);

  score = -search_position (search, -alpha - 1, -alpha, depth - reduction);
  if (score > alpha && reduction > 0)
    score = -search_position (search, -alpha - 1, -alpha, depth);
  if (score > alpha && score < beta)
    score = -search_position (search, -beta, -alpha, depth);
  return score;
}

static void
search_moves (RithSearch *search, Node *node)
{
  RithCursor *cursor = search->cursor;
  RithPicker *picker = &search->frames[cursor->ply].picker;
  const RithMove *move;

  rith_picker_start (picker, RITH_PICK_ALL, &node->best.move);
  while (!search->budget.spent &&
         (move = rith_picker_next (picker, wants_quiet_moves (node))) != NULL)
    {
      gboolean is_quiet = picker->stage == RITH_STAGE_QUIET;
      gboolean captured = rith_cursor_push (cursor, move, rith_picker_get_chances (picker));
      int score = rith_search_move (search, node->alpha, node->beta, node->depth - 1,
                                    choose_reduction (node, is_quiet), node->n_moves == 0);

      rith_cursor_pop (cursor);
      node->n_moves++;
      node->n_quiet += is_quiet && !rith_score_is_loss (score);
      node->best.score = MAX (node->best.score, score);
      if (score <= node->alpha)
        continue;

      node->alpha = score;
      node->best.move = *move;
      node->best.bound = score >= node->beta ? RITH_BOUND_LOWER : RITH_BOUND_EXACT;
      if (node->is_principal)
        rith_search_adopt_line (search, move);
      if (score >= node->beta)
        {
          rith_picker_reward (picker, &search->history, move, captured, node->depth);
          break;
        }
    }
}

/* Takes the favourite move from the table, and the score too if that settles the node. */
static inline gboolean
recall (RithSearch *search, Node *node, int *score)
{
  const RithCursor *cursor = search->cursor;
  RithTableEntry entry;

  if (!rith_table_find (search->table, rith_position_hash (&cursor->position),
                        distance_from_root (search), &entry))
    return FALSE;

  node->best.move = entry.move;
  *score = entry.score;

  /* An earlier search had other aims. */
  if (entry.is_old && cursor->evaluator.has_aims && !rith_score_is_decided (entry.score))
    return FALSE;

  /* The table does not know how near the limit on quiet moves is. */
  return !node->is_principal && entry.depth >= node->depth &&
         (entry.bound & (entry.score >= node->beta ? RITH_BOUND_LOWER : RITH_BOUND_UPPER)) != 0 &&
         !rith_rules_quiet_limit_reached (&cursor->rules, cursor->steps[cursor->ply].quiet_moves +
                                                              (guint) node->depth);
}

static inline void
size_up (RithSearch *search, Node *node)
{
  guint ply = search->cursor->ply;

  search->frames[ply].estimate = node->estimate;
  node->improving = ply <= 2 || node->estimate > search->frames[ply - 2].estimate;
  node->threatened = node->prunes && is_threatened (search);

  /* A threat to win is looked into further; a position that has no favourite, less. */
  if (node->threatened && ply < search->horizon)
    node->depth++;
  else if (node->prunes && node->depth >= UNKNOWN_DEPTH &&
           node->best.move.from == node->best.move.to)
    node->depth--;
}

static int
search_position (RithSearch *search, int alpha, int beta, int depth)
{
  RithCursor *cursor = search->cursor;
  Node node = {
    .alpha = MAX (alpha, score_of_loss (search)),
    .beta = MIN (beta, -score_of_loss (search) - 1),
    .depth = depth,
    .is_principal = beta - alpha > 1,
    .prunes = search->style == RITH_STYLE_FULL && !rith_position_owes_ransom (&cursor->position),
    .best = { .score = score_of_loss (search), .bound = RITH_BOUND_UPPER },
  };
  int score;

  search->frames[cursor->ply].length = 0;
  if (depth <= 0)
    return quiesce (search, alpha, beta, 0);
  if (node.alpha >= node.beta)
    return node.alpha;

  /* First, since the table's entry is still on its way from memory. */
  node.estimate = evaluate (search);
  if (recall (search, &node, &score))
    return score;

  size_up (search, &node);
  if (is_safely_ahead (search, &node))
    return node.beta;

  search_moves (search, &node);
  node.best.depth = MIN (node.depth, depth);
  if (!search->budget.spent)
    rith_table_store (search->table, rith_position_hash (&cursor->position),
                      distance_from_root (search), &node.best);
  return node.best.score;
}

RithSearch *
rith_search_new (RithTable *table)
{
  RithSearch *search = g_new0 (RithSearch, 1);

  search->cursor = rith_cursor_new ();
  search->table = table;
  for (guint ply = 0; ply < G_N_ELEMENTS (search->frames); ply++)
    {
      search->frames[ply].picker.cursor = search->cursor;
      search->frames[ply].picker.history = &search->history;
    }
  return search;
}

void
rith_search_free (RithSearch *search)
{
  rith_cursor_free (search->cursor);
  g_free (search);
}

void
rith_search_forget (RithSearch *search)
{
  memset (&search->history, 0, sizeof search->history);
  for (guint ply = 0; ply < G_N_ELEMENTS (search->frames); ply++)
    {
      search->frames[ply].estimate = 0;
      search->frames[ply].picker.killer = (RithMove){ 0 };
    }
}
