#include "engine/rith-solver.h"

#include "rules/rith-ransom.h"

typedef struct
{
  RithMove answer; /* the move that last settled a position at this ply */
  RithChances chances;
  RithMoveList list;
} Ply;

struct _RithSolver
{
  RithCursor *cursor;
  RithBudget *budget;
  Ply plies[RITH_MAX_PLY];
};

static gboolean can_win (RithSolver *solver, guint n_moves);
static gboolean cannot_escape (RithSolver *solver, guint n_moves);

RithSolver *
rith_solver_new (void)
{
  RithSolver *solver = g_new0 (RithSolver, 1);

  solver->cursor = rith_cursor_new ();
  return solver;
}

void
rith_solver_free (RithSolver *solver)
{
  rith_cursor_free (solver->cursor);
  g_free (solver);
}

static inline gboolean
is_chance (const Ply *ply, const RithPosition *position, const RithMove *move)
{
  return rith_chances_have (&ply->chances, rith_move_find_piece (move, position), move->to);
}

static inline void
swap_moves (RithMove *a, RithMove *b)
{
  RithMove move = *a;

  *a = *b;
  *b = move;
}

/* Lists the moves of the cursor's position, the ply's last answer first and then those that
 * might capture. */
static Ply *
list_moves (RithSolver *solver)
{
  RithCursor *cursor = solver->cursor;
  Ply *ply = &solver->plies[cursor->ply];
  RithMove *moves = ply->list.moves;
  guint n_first = 0;

  rith_cursor_find_chances (cursor, &ply->chances);
  rith_moves_generate (&cursor->rules, &cursor->position, &ply->list);
  for (guint i = 0; i < ply->list.count; i++)
    if (rith_move_equal (&moves[i], &ply->answer))
      {
        swap_moves (&moves[i], &moves[n_first]);
        swap_moves (&moves[0], &moves[n_first++]);
      }
    else if (is_chance (ply, &cursor->position, &moves[i]))
      swap_moves (&moves[i], &moves[n_first++]);
  return ply;
}

static gboolean
is_blocked (const RithCursor *cursor)
{
  return !rith_moves_exist (&cursor->rules, &cursor->position);
}

/* Payments lengthen a line without counting in it, so it could outgrow the cursor. */
static inline gboolean
can_go_on (const RithSolver *solver)
{
  return !solver->budget->spent && solver->cursor->ply < RITH_MAX_PLY - 1;
}

/* Whether the attacker, whose turn it is after a defence or his own payment, wins in @n_moves. */
static gboolean
still_wins (RithSolver *solver, guint n_moves)
{
  return can_go_on (solver) && !rith_cursor_mover_has_won (solver->cursor) &&
         !rith_cursor_is_drawn (solver->cursor, TRUE) && can_win (solver, n_moves);
}

/* Whether the move that the attacker has just made is the first of @n_moves that win. If a payment
 * refutes it, that is the ply's answer. */
static gboolean
attack_wins (RithSolver *solver, guint n_moves)
{
  RithCursor *cursor = solver->cursor;

  if (rith_cursor_mover_has_won (cursor))
    return TRUE;
  if (!rith_position_owes_ransom (&cursor->position))
    return n_moves < 3 ? is_blocked (cursor)
                       : cursor->ply < RITH_MAX_PLY - 1 && !rith_cursor_is_drawn (cursor, TRUE) &&
                             cannot_escape (solver, n_moves - 1);
  if (!can_go_on (solver))
    return FALSE;

  RITH_SET_FOREACH (square, rith_ransom_choices (&cursor->rules, &cursor->position))
    {
      RithMove *payment = &solver->plies[cursor->ply].answer;
      gboolean wins;

      *payment = rith_move_payment (square);
      rith_cursor_push (cursor, payment, NULL);
      rith_budget_count (solver->budget);
      wins = attack_wins (solver, n_moves);
      rith_cursor_pop (cursor);
      if (!wins)
        return FALSE;
    }
  return TRUE;
}

/* Whether the attacker still wins after @defence, with @n_moves left from before it. */
static gboolean
defence_fails (RithSolver *solver,
               const RithMove *defence,
               const RithChances *chances,
               guint n_moves)
{
  RithCursor *cursor = solver->cursor;
  gboolean fails;

  rith_cursor_push (cursor, defence, chances);
  rith_budget_count (solver->budget);
  fails = still_wins (solver, n_moves - 1);
  rith_cursor_pop (cursor);
  return fails;
}

static gboolean
cannot_escape (RithSolver *solver, guint n_moves)
{
  RithCursor *cursor = solver->cursor;
  Ply *ply = &solver->plies[cursor->ply];
  RithMove last_answer = ply->answer;

  if (rith_move_is_legal (&cursor->rules, &cursor->position, &last_answer) &&
      !defence_fails (solver, &last_answer, NULL, n_moves))
    return FALSE;

  list_moves (solver);
  for (const RithMove *move = ply->list.moves; move < ply->list.moves + ply->list.count; move++)
    if (!rith_move_equal (move, &last_answer) &&
        !defence_fails (solver, move, &ply->chances, n_moves))
      {
        ply->answer = *move;
        return FALSE;
      }
  return TRUE;
}

static gboolean
move_wins (RithSolver *solver, const RithMove *move, const RithChances *chances, guint n_moves)
{
  RithCursor *cursor = solver->cursor;
  gboolean wins;

  rith_cursor_push (cursor, move, chances);
  rith_budget_count (solver->budget);
  wins = rith_move_is_payment (move) ? still_wins (solver, n_moves) : attack_wins (solver, n_moves);
  rith_cursor_pop (cursor);
  return wins;
}

/* Finds a move of the enemy's to an empty square. Only a capture, or a piece in its way, can stop
 * it; so no other move blocks him. @scratch is overwritten. */
static gboolean
find_free_move (const RithCursor *cursor, RithMoveList *scratch, RithMove *move)
{
  const RithPosition *position = &cursor->position;

  RITH_SET_FOREACH (id, position->army[rith_side_other (position->turn)])
    {
      rith_moves_of_piece (&cursor->rules, position, id, scratch);
      for (guint i = 0; i < scratch->count; i++)
        if (position->ids[scratch->moves[i].to] == RITH_NO_PIECE)
          {
            *move = scratch->moves[i];
            return TRUE;
          }
    }
  return FALSE;
}

static inline gboolean
is_within (int number, int one_end, int other_end)
{
  return number >= MIN (one_end, other_end) && number <= MAX (one_end, other_end);
}

/* For a side that has no victory yet, and a move that captures nothing. */
static inline gboolean
may_end_game (const RithMove *move,
              RithSet enemy_half,
              RithWinState win_state,
              const RithMove *free_move)
{
  return rith_move_is_entering (move) ||
         (rith_set_has (enemy_half, move->to) &&
          (win_state == RITH_WIN_STATE_FIGURE || !rith_set_has (enemy_half, move->from))) ||
         (is_within (rith_square_file (move->to), rith_square_file (free_move->from),
                     rith_square_file (free_move->to)) &&
          is_within (rith_square_rank (move->to), rith_square_rank (free_move->from),
                     rith_square_rank (free_move->to)));
}

/* If so, the ply's answer is the move. */
static gboolean
can_win (RithSolver *solver, guint n_moves)
{
  RithCursor *cursor = solver->cursor;
  RithSide side = cursor->position.turn;
  Ply *ply = &solver->plies[cursor->ply];
  RithMove free_move = { 0 };
  RithWinState win_state = rith_cursor_prospects (cursor, side)->win_state;
  gboolean may_hold_victory =
      cursor->root + cursor->ply < RITH_N_SIDES || cursor->steps[cursor->ply].is_payment;
  gboolean tries_all = n_moves >= 3 || may_hold_victory ||
                       rith_position_owes_ransom (&cursor->position) ||
                       !find_free_move (cursor, &ply->list, &free_move);

  list_moves (solver);
  tries_all |= !rith_set_is_empty (ply->chances.standing);
  for (guint i = 0; i < ply->list.count && !solver->budget->spent; i++)
    {
      const RithMove *move = &ply->list.moves[i];

      if ((tries_all || is_chance (ply, &cursor->position, move) ||
           may_end_game (move, cursor->evaluator.enemy_halves[side], win_state, &free_move)) &&
          move_wins (solver, move, &ply->chances, n_moves))
        {
          ply->answer = *move;
          return TRUE;
        }
    }
  return FALSE;
}

static void
start (RithSolver *solver, const RithLine *line, RithBudget *budget)
{
  solver->budget = budget;
  rith_cursor_start (solver->cursor, line);
  for (guint i = 0; i < G_N_ELEMENTS (solver->plies); i++)
    solver->plies[i].answer = (RithMove){ 0 };
}

gboolean
rith_solver_list_wins (RithSolver *solver,
                       const RithLine *line,
                       guint n_moves,
                       const atomic_bool *stop,
                       RithMoveList *wins)
{
  RithBudget budget = rith_budget_unlimited (stop);
  guint kept = 0;

  g_return_val_if_fail (n_moves >= 1 && n_moves <= RITH_MAX_SOLVED_MOVES, FALSE);

  start (solver, line, &budget);
  rith_moves_generate (rith_line_get_rules (line), rith_line_get_position (line), wins);
  for (guint i = 0; i < wins->count && !budget.spent; i++)
    if (move_wins (solver, &wins->moves[i], NULL, n_moves))
      wins->moves[kept++] = wins->moves[i];
  wins->count = kept;
  solver->budget = NULL;
  return !budget.spent;
}

/* A defence that puts off a loss in @n_moves for as long as that. */
static RithMove
longest_defence (RithSolver *solver, guint n_moves)
{
  if (n_moves > 2 && !cannot_escape (solver, n_moves - 2))
    return solver->plies[solver->cursor->ply].answer;
  return list_moves (solver)->list.moves[0];
}

/* The same for a payment, after the first of @n_moves that win. */
static RithMove
longest_payment (RithSolver *solver, guint n_moves)
{
  if (n_moves > 2 && !attack_wins (solver, n_moves - 2))
    return solver->plies[solver->cursor->ply].answer;
  return list_moves (solver)->list.moves[0];
}

static void
extend_line (RithSolver *solver, RithSearchResult *choice, RithMove move)
{
  choice->line[choice->length++] = move;
  rith_cursor_push (solver->cursor, &move, NULL);
}

/* Plays out a win in exactly @n_moves, whose first move is the root's answer. */
static void
trace_line (RithSolver *solver, guint n_moves, RithSearchResult *choice)
{
  RithCursor *cursor = solver->cursor;

  *choice = (RithSearchResult){ .score = RITH_SCORE_WIN - (int) n_moves, .depth = n_moves };
  do
    {
      extend_line (solver, choice, solver->plies[cursor->ply].answer);
      if (cursor->steps[cursor->ply].is_payment)
        continue;

      while (can_go_on (solver) && rith_position_owes_ransom (&cursor->position))
        extend_line (solver, choice, longest_payment (solver, n_moves));
      if (n_moves == 1 || !can_go_on (solver))
        return;
      extend_line (solver, choice, longest_defence (solver, n_moves - 1));
      n_moves -= 2;
    }
  while (can_go_on (solver) && can_win (solver, n_moves));
}

gboolean
rith_solver_find_win (RithSolver *solver,
                      const RithLine *line,
                      guint n_moves,
                      RithBudget *budget,
                      RithSearchResult *choice)
{
  g_return_val_if_fail (n_moves <= RITH_MAX_SOLVED_MOVES, FALSE);

  start (solver, line, budget);
  for (guint moves = 1; moves <= n_moves; moves += 2)
    if (can_win (solver, moves))
      {
        trace_line (solver, moves, choice);
        return TRUE;
      }
  return FALSE;
}
