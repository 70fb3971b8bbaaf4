/* The engine found the puzzles. Here the rules core alone proves them. */

#include "support/rith-test-scenes.h"

#define N_PUZZLES 68

static gboolean
wins_by (const RithRules *rules, RithPosition *position, const RithMove *move, guint moves);

static gboolean
has_won (const RithRules *rules, const RithPosition *position)
{
  return rith_victory_find (rules, position, rith_side_other (position->turn), NULL) !=
             RITH_REASON_NONE ||
         !rith_moves_exist (rules, position);
}

static gboolean
can_win (const RithRules *rules, RithPosition *position, guint moves)
{
  RithMoveList list;

  rith_moves_generate (rules, position, &list);
  for (guint length = 1; length <= moves; length++)
    for (guint i = 0; i < list.count; i++)
      if (wins_by (rules, position, &list.moves[i], length))
        return TRUE;
  return FALSE;
}

static gboolean
cannot_escape (const RithRules *rules, RithPosition *position, guint moves)
{
  gboolean lost = TRUE;
  RithMoveList list;
  RithUndo undo;

  rith_moves_generate (rules, position, &list);
  for (guint i = 0; i < list.count && lost; i++)
    {
      rith_play (rules, position, &list.moves[i], &undo, NULL);
      lost = !has_won (rules, position) && can_win (rules, position, moves);
      rith_take_back (position, &undo);
    }
  return lost;
}

static gboolean
wins_by (const RithRules *rules, RithPosition *position, const RithMove *move, guint moves)
{
  gboolean wins;
  RithUndo undo;

  rith_play (rules, position, move, &undo, NULL);
  wins = has_won (rules, position) || (moves > 1 && cannot_escape (rules, position, moves - 1));
  rith_take_back (position, &undo);
  return wins;
}

RITH_TEST (every_puzzle_is_tested_and_graded)
{
  GListModel *puzzles = rith_lesson_list_puzzles ();
  guint grades = 0;

  ck_assert_uint_eq (g_list_model_get_n_items (puzzles), N_PUZZLES);
  for (int i = 0; i < N_PUZZLES; i++)
    {
      ck_assert_ptr_eq (scene_find (rith_lesson_get_id (scene_nth (puzzles, i))),
                        scene_nth (puzzles, i));
      grades |= 1U << rith_lesson_get_grade (scene_nth (puzzles, i));
    }
  ck_assert_uint_eq (grades, 1U << 1 | 1U << 2 | 1U << 3);
}

RITH_TEST_LOOP (the_solution_holds_against_every_defence_and_none_is_shorter, N_PUZZLES)
{
  RithLesson *puzzle = scene_nth (rith_lesson_list_puzzles (), _i);
  const RithRules *rules = rith_lesson_get_rules (puzzle);
  const RithTask *task = rith_lesson_get_task (puzzle);
  RithPosition position = *rith_lesson_get_position (puzzle);
  g_autoptr (RithTry) trial = rith_try_new (rules, &position, rith_lesson_get_solution (puzzle));

  if (task->type != RITH_TASK_WIN)
    {
      ck_assert_uint_ge (rith_report_get_n_captures (trial->report), task->count);
      ck_assert (rith_task_is_met (task, trial));
      return;
    }
  ck_assert (wins_by (rules, &position, rith_lesson_get_solution (puzzle), task->count));
  ck_assert (!can_win (rules, &position, task->count - 1));
  if (task->kind != 0)
    ck_assert_uint_eq (trial->outcome.harmony.kinds, task->kind);
}

RITH_TEST_LOOP (the_hints_lead_to_the_end, N_PUZZLES)
{
  g_autoptr (RithAttempt) attempt = rith_attempt_new (scene_nth (rith_lesson_list_puzzles (), _i));

  while (attempt->state == RITH_ATTEMPT_TO_MOVE)
    {
      RithMove move = rith_attempt_suggest (attempt);

      rith_attempt_play (attempt, &move);
      if (attempt->state == RITH_ATTEMPT_TO_REPLY)
        rith_attempt_reply (attempt);
    }
  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_SOLVED);
  ck_assert_uint_eq (attempt->moves_left, 1);
}

/* The 6 needs two steps to cross the middle, and so does the 9: either makes a progression. */
#define TWO_WAYS                                                                                   \
  "[Position]\n16=bC3 . . . . . . .\n7=. wC6 . . wC9 . . wC2\nwhite-hand=C5* C7*\n"                \
  "[X-Lesson]\ngoal=win\ncount=2\nsolution=b7-b8\n"

RITH_TEST (another_forced_win_is_accepted)
{
  g_autoptr (RithLesson) puzzle = rith_lesson_new_from_text ("two", TWO_WAYS, NULL);
  g_autoptr (RithAttempt) attempt = scene_play (puzzle, "e7-e8");

  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_TO_REPLY);
}

RITH_TEST (a_slow_move_is_shown_its_answer)
{
  g_autoptr (RithLesson) puzzle = rith_lesson_new_from_text ("two", TWO_WAYS, NULL);
  g_autoptr (RithAttempt) attempt = scene_play (puzzle, "h7-h8");

  ck_assert_int_eq (attempt->state, RITH_ATTEMPT_MISSED);
  rith_assert_contains (attempt->remark, "from a16");
}
