/* Forced wins: the solver and the whole search, against brute force that knows only the rules. */

#include "engine/rith-solver.h"
#include "rules/rith-notation.h"
#include "support/rith-test-lines.h"

/* For each variant, this many positions that are won in exactly 1, in 3 and in 5 moves. */
#define POSITIONS_OF_EACH 3
#define MOST_GAMES 200
#define LAST_TURNS 6

typedef struct
{
  const RithRules *rules;
  RithPosition position;
  RithMove answers[RITH_SURE_WIN_MOVES + 1]; /* the last that worked, by the moves left */
} Brute;

static gboolean brute_can_win (Brute *brute, guint n_moves);

static gboolean
mover_has_won (const Brute *brute)
{
  if (rith_position_owes_ransom (&brute->position))
    return FALSE;
  return rith_victory_find (brute->rules, &brute->position, rith_side_other (brute->position.turn),
                            NULL) != RITH_REASON_NONE ||
         !rith_moves_exist (brute->rules, &brute->position);
}

/* Every move is listed; trying the last answer first only saves time. */
static void
list_moves (Brute *brute, guint n_moves, RithMoveList *list)
{
  rith_moves_generate (brute->rules, &brute->position, list);
  for (guint i = 0; i < list->count; i++)
    if (rith_move_equal (&list->moves[i], &brute->answers[n_moves]))
      {
        list->moves[i] = list->moves[0];
        list->moves[0] = brute->answers[n_moves];
      }
}

static gboolean
brute_cannot_escape (Brute *brute, guint n_moves)
{
  gboolean fails = TRUE;
  RithMoveList list;
  RithUndo undo;

  list_moves (brute, n_moves, &list);
  for (guint i = 0; fails && i < list.count; i++)
    {
      rith_play (brute->rules, &brute->position, &list.moves[i], &undo, NULL);
      brute->answers[n_moves] = list.moves[i];
      fails = !mover_has_won (brute) && brute_can_win (brute, n_moves - 1);
      rith_take_back (&brute->position, &undo);
    }
  return fails;
}

/* After the attacker's move, which is the first of @n_moves, and whatever is paid for it. */
static gboolean
brute_attack_wins (Brute *brute, guint n_moves)
{
  gboolean wins = TRUE;
  RithMoveList list;
  RithUndo undo;

  if (!rith_position_owes_ransom (&brute->position))
    return mover_has_won (brute) || (n_moves >= 3 && brute_cannot_escape (brute, n_moves - 1));

  rith_moves_generate (brute->rules, &brute->position, &list);
  for (guint i = 0; wins && i < list.count; i++)
    {
      rith_play (brute->rules, &brute->position, &list.moves[i], &undo, NULL);
      wins = brute_attack_wins (brute, n_moves);
      rith_take_back (&brute->position, &undo);
    }
  return wins;
}

static gboolean
brute_move_wins (Brute *brute, const RithMove *move, guint n_moves)
{
  gboolean wins;
  RithUndo undo;

  rith_play (brute->rules, &brute->position, move, &undo, NULL);
  wins = rith_move_is_payment (move) ? !mover_has_won (brute) && brute_can_win (brute, n_moves)
                                     : brute_attack_wins (brute, n_moves);
  rith_take_back (&brute->position, &undo);
  return wins;
}

static gboolean
brute_can_win (Brute *brute, guint n_moves)
{
  RithMoveList list;

  list_moves (brute, n_moves, &list);
  for (guint i = 0; i < list.count; i++)
    if (brute_move_wins (brute, &list.moves[i], n_moves))
      {
        brute->answers[n_moves] = list.moves[i];
        return TRUE;
      }
  return FALSE;
}

static Brute
brute_at (const RithLine *line)
{
  return (Brute){ rith_line_get_rules (line), *rith_line_get_position (line) };
}

/* Brute force knows no draws, so the position is given without its past. */
static RithLine *
without_past (const RithLine *line)
{
  RithRules rules = *rith_line_get_rules (line);

  rules.quiet_limit = 0;
  return rith_line_resume (&rules, rith_line_get_position (line));
}

static void
check_search_finds (RithEngine *engine, const RithLine *line, guint n_moves)
{
  g_autoptr (RithLine) won = rith_line_copy (line);
  Brute brute = brute_at (line);
  RithSearchResult choice;

  rith_engine_search (engine, line, &(RithLimits){ .nodes = 5000000 }, &choice);
  ck_assert_int_eq (choice.score, RITH_SCORE_WIN - (int) n_moves);
  ck_assert (brute_move_wins (&brute, &choice.line[0], n_moves));

  rith_test_assert_playable (line, &choice);
  for (guint i = 0; i < choice.length; i++)
    {
      rith_line_push (won, &choice.line[i], NULL);
      n_moves -= !rith_move_is_payment (&choice.line[i]);
    }
  ck_assert_uint_eq (n_moves, 0);
  ck_assert_int_eq (rith_line_get_outcome (won)->result, rith_result_win_for (brute.position.turn));
}

/* Players that miss most forced wins leave many of them behind. */
static RithLine *
play_careless_game (RithEngine *engine, guint variant, guint32 seed)
{
  RithLimits limits = { .depth = 1, .noise = 100, .seed = seed, .style = RITH_STYLE_GREEDY };
  RithLine *line = rith_test_variant_line (variant);
  RithSearchResult choice;

  while (!rith_test_line_is_over (line))
    {
      rith_engine_search (engine, line, &limits, &choice);
      rith_line_push (line, &choice.line[0], NULL);
    }
  return line;
}

/* Goes back through the winner's last turns, and counts them by the length of the win, or 0.
 * Brute force confirms each length, and the first claim that there is no win at all. */
static void
check_ending (RithEngine *engine, RithLine *game, guint *found)
{
  g_autoptr (RithSolver) solver = rith_solver_new ();

  for (guint back = 1; back <= LAST_TURNS && rith_line_get_length (game) >= 2; back++)
    {
      RithBudget budget = rith_budget_unlimited (NULL);
      g_autoptr (RithLine) line = NULL;
      RithSearchResult choice;
      guint n_moves;
      Brute brute;

      rith_line_truncate (game, rith_line_get_length (game) - MIN (back, 2));
      line = without_past (game);
      brute = brute_at (line);
      if (!rith_solver_find_win (solver, line, RITH_SURE_WIN_MOVES, &budget, &choice))
        {
          ck_assert (found[0]++ > 0 || !brute_can_win (&brute, RITH_SURE_WIN_MOVES));
          return;
        }

      n_moves = rith_score_moves_left (choice.score);
      ck_assert (n_moves == 1 || !brute_can_win (&brute, n_moves - 2));
      if (found[n_moves]++ < POSITIONS_OF_EACH)
        check_search_finds (engine, line, n_moves);
    }
}

RITH_TEST_LOOP (the_search_finds_every_short_win, RITH_TEST_N_VARIANTS)
{
  g_autoptr (RithEngine) engine = rith_engine_new ();
  guint found[RITH_SURE_WIN_MOVES + 1] = { 0 };

  for (guint32 seed = 0; MIN (found[1], MIN (found[3], found[5])) < POSITIONS_OF_EACH; seed++)
    {
      g_autoptr (RithLine) game = play_careless_game (engine, (guint) _i, seed);

      ck_assert_uint_lt (seed, MOST_GAMES);
      if (rith_line_get_outcome (game)->result != RITH_RESULT_DRAW)
        check_ending (engine, game, found);
    }
}

/* Returns how many there are. */
static guint
check_list_of_wins (RithSolver *solver, const RithLine *line, guint n_moves)
{
  Brute brute = brute_at (line);
  RithMoveList moves;
  RithMoveList wins;
  guint count = 0;

  ck_assert (rith_solver_list_wins (solver, line, n_moves, NULL, &wins));
  rith_moves_generate (brute.rules, &brute.position, &moves);
  for (guint i = 0; i < moves.count; i++)
    if (brute_move_wins (&brute, &moves.moves[i], n_moves))
      ck_assert (count < wins.count && rith_move_equal (&wins.moves[count++], &moves.moves[i]));
  ck_assert_uint_eq (wins.count, count);
  return count;
}

RITH_TEST_LOOP (the_solver_lists_the_same_wins_under_random_rules, 4)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) _i);
  g_autoptr (RithSolver) solver = rith_solver_new ();
  guint deeper = 0;

  for (guint i = 0; i < 120; i++)
    {
      g_autoptr (RithLine) drawn = rith_test_random_line (rand);
      g_autoptr (RithLine) line = without_past (drawn);

      if (!rith_test_line_is_over (line))
        deeper += check_list_of_wins (solver, line, 3) > check_list_of_wins (solver, line, 1);
    }
  ck_assert_uint_gt (deeper, 0);
}

static guint
count_wins (const char *text, guint n_moves)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (text);
  g_autoptr (RithSolver) solver = rith_solver_new ();
  RithMoveList wins;

  ck_assert (rith_solver_list_wins (solver, rith_game_get_line (game), n_moves, NULL, &wins));
  return wins.count;
}

#define TWO_STEPS_SHORT "[Position]\n16=. . . . . . . bC81\n7=. . wC2 . . . . .\nwhite-hand=C4 C6\n"

RITH_TEST (a_draw_that_comes_first_spoils_a_win)
{
  ck_assert_uint_eq (count_wins ("[Rules]\nquiet-limit=3\n" TWO_STEPS_SHORT, 3), 1);
  ck_assert_uint_eq (count_wins ("[Rules]\nquiet-limit=2\n" TWO_STEPS_SHORT, 3), 0);
}

RITH_TEST (a_quiet_move_can_win_by_blocking)
{
  /* b13-a13 stands between Black's square and a12, its last way out. */
  ck_assert_uint_eq (count_wins ("[Rules]\nvictories=none\nencounter=off\n[Position]\n"
                                 "16=bS49 wC2 . . . . . .\n13=. wC4 . . . . . .\n",
                                 1),
                     1);
}

/* b4-c4 strikes the face 16. White has 3 and 6, so a 9 or a 12 would complete a progression. */
#define FACE_IN_SIGHT(ransoms)                                                                     \
  "[Rules]\nransom=owner\n[Position]\n14=. . . . " ransoms "\n9=. . bP190 . . . . .\n"             \
  "4=. wC4 . . . . . .\nwhite-hand=C3 C6\n"

RITH_TEST (a_ransom_wins_only_if_every_payment_does)
{
  ck_assert_uint_eq (count_wins (FACE_IN_SIGHT ("bC9 . bT12 ."), 1), 1);
  ck_assert_uint_eq (count_wins (FACE_IN_SIGHT ("bC9 . bT12 bC7"), 1), 0);
}

RITH_TEST_LOOP (each_style_gives_the_one_ransom_that_does_not_lose, 3)
{
  static const RithStyle styles[] = { RITH_STYLE_GREEDY, RITH_STYLE_PLAIN, RITH_STYLE_FULL };
  g_autoptr (RithGame) game =
      rith_test_game_from_text (FACE_IN_SIGHT ("bC9 bC7 bT12 .") "[Game]\nmoves=b4-c4\n");
  RithSearchResult choice =
      rith_test_search (rith_game_get_line (game), (RithLimits){ .depth = 1, .style = styles[_i] });

  rith_assert_takes (rith_move_to_string (&choice.line[0]), "give-f14");
  rith_test_assert_playable (rith_game_get_line (game), &choice);
}

RITH_TEST (the_solver_can_be_stopped)
{
  g_autoptr (RithLine) line = rith_test_variant_line (0);
  g_autoptr (RithSolver) solver = rith_solver_new ();
  atomic_bool stop = TRUE;
  RithMoveList wins;

  ck_assert (!rith_solver_list_wins (solver, line, RITH_MAX_SOLVED_MOVES, &stop, &wins));
  ck_assert_uint_eq (wins.count, 0);
}
