#include "model/learn/rith-puzzle-set.h"
#include "model/learn/rith-set-exercises.h"
#include "model/learn/rith-solutions.h"
#include "rules/rith-notation.h"
#include "support/rith-test.h"
#include "teach/rith-exercise.h"

#include <string.h>

#define AMBUSH_BOARD "[Position]\n6=. . wC4 bT12 . . . .\n5=. . . . wC8 . . .\n"
#define AMBUSH "[Puzzle]\ngoal=capture\nsolution=e5-e6\n" AMBUSH_BOARD
#define ASSAULT_BOARD "[Position]\n12=. . . bT30 . . . .\n7=. . . wC6 . . . .\n"
#define ASSAULT "[Puzzle]\ngoal=capture\nsolution=d7-d6\n" ASSAULT_BOARD
#define LESSON AMBUSH_BOARD "[X-Lesson]\ngoal=capture\nsolution=e5-e6\n"

static RithPuzzleSet *
set_of (const char *text)
{
  g_autoptr (GError) error = NULL;
  RithPuzzleSet *set = rith_puzzle_set_new_from_text (text, strlen (text), &error);

  rith_assert_no_error (error);
  return set;
}

static guint
length_of (RithPuzzleSet *set)
{
  return g_list_model_get_n_items (rith_puzzle_set_get_puzzles (set));
}

static RithLesson *
puzzle_of (RithPuzzleSet *set, guint index)
{
  g_autoptr (RithLesson) puzzle = g_list_model_get_item (rith_puzzle_set_get_puzzles (set), index);

  return puzzle;
}

RITH_TEST (a_made_puzzle_comes_back_with_its_rules_and_words)
{
  const char *question = "<b>Two & two</b>\n[Puzzle]\n# a\\b";
  RithVariant *variant = rith_variant_find_built_in ("classroom");
  g_autoptr (RithPuzzleSet) source = set_of (AMBUSH);
  g_autoptr (RithPuzzleSet) set = rith_puzzle_set_new ("Week 1");
  g_autoptr (RithLesson) made =
      rith_lesson_new (variant, rith_lesson_get_position (puzzle_of (source, 0)),
                       &(RithTask){ RITH_TASK_WIN, RITH_NO_SQUARE, RITH_ANY_CAPTURE, 2 },
                       rith_lesson_get_solution (puzzle_of (source, 0)));
  g_autoptr (RithPuzzleSet) loaded = NULL;
  g_autofree char *text = NULL;

  rith_lesson_set_text (made, RITH_LESSON_TEXT_TASK, question);
  ck_assert (rith_puzzle_set_add (set, made, NULL));
  ck_assert (rith_puzzle_set_add (set, puzzle_of (source, 0), NULL));
  text = rith_puzzle_set_to_text (set);
  loaded = set_of (text);

  ck_assert_str_eq (rith_puzzle_set_get_title (loaded), "Week 1");
  ck_assert_uint_eq (length_of (loaded), 2);
  ck_assert (rith_rules_equal (rith_lesson_get_rules (puzzle_of (loaded, 0)),
                               rith_variant_get_rules (variant)));
  ck_assert_uint_eq (rith_lesson_get_task (puzzle_of (loaded, 0))->count, 2);
  ck_assert_str_eq (rith_lesson_get_id (puzzle_of (loaded, 0)), rith_lesson_get_id (made));
  rith_assert_takes (rith_lesson_dup_question (puzzle_of (loaded, 0)), question);
  rith_assert_takes (rith_lesson_dup_question (puzzle_of (loaded, 1)), "Capture a piece.");
}

RITH_TEST (a_typed_set_reads_as_a_clean_one)
{
  g_autoptr (RithPuzzleSet) clean = set_of ("[Rithmomachia]\nname=Week 1\n" AMBUSH);
  g_autoptr (RithPuzzleSet) typed = set_of ("\357\273\277Week 1\r\n\r\n [ puzzle ]\r\nGoal = "
                                            "Capture\r\nSolution = E5 – E6\r\n" AMBUSH_BOARD);
  g_autofree char *expected = rith_puzzle_set_to_text (clean);

  rith_assert_takes (rith_puzzle_set_to_text (typed), expected);
}

RITH_TEST (removing_a_puzzle_keeps_the_comments_and_progress_of_the_others)
{
  g_autoptr (RithPuzzleSet) set =
      set_of ("# Mine\n[Rithmomachia]\n# First\n" AMBUSH "# Second\n" ASSAULT);
  g_autoptr (RithPuzzleSet) alone = set_of (ASSAULT);
  g_autofree char *text = NULL;

  ck_assert_str_ne (rith_lesson_get_id (puzzle_of (set, 0)),
                    rith_lesson_get_id (puzzle_of (set, 1)));
  rith_puzzle_set_remove (set, puzzle_of (set, 0));
  text = rith_puzzle_set_to_text (set);
  rith_assert_contains (text, "# Mine\n[Rithmomachia]");
  rith_assert_contains (text, "# Second\n[Puzzle]");
  ck_assert_ptr_null (strstr (text, "First"));
  ck_assert_str_eq (rith_lesson_get_id (puzzle_of (set, 0)),
                    rith_lesson_get_id (puzzle_of (alone, 0)));
}

RITH_TEST (an_emptied_set_is_still_a_set)
{
  g_autoptr (RithPuzzleSet) empty = rith_puzzle_set_new (NULL);
  g_autofree char *text = rith_puzzle_set_to_text (empty);
  g_autoptr (RithPuzzleSet) loaded = set_of (text);

  ck_assert (rith_text_has_puzzles (text, strlen (text)));
  ck_assert_uint_eq (length_of (loaded), 0);
}

RITH_TEST (adding_a_puzzle_again_rewords_it)
{
  g_autoptr (RithPuzzleSet) set = set_of (AMBUSH ASSAULT);
  g_autoptr (RithPuzzleSet) again = set_of (AMBUSH);

  rith_lesson_set_text (puzzle_of (again, 0), RITH_LESSON_TEXT_HINT, "Add.");
  ck_assert (rith_puzzle_set_add (set, puzzle_of (again, 0), NULL));
  ck_assert_uint_eq (length_of (set), 2);
  ck_assert_str_eq (rith_lesson_get_text (puzzle_of (set, 0), RITH_LESSON_TEXT_HINT), "Add.");
}

RITH_TEST (a_full_set_takes_no_more)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (RithPuzzleSet) other = set_of (ASSAULT);
  g_autoptr (RithPuzzleSet) full = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < RITH_MAX_PUZZLES; i++)
    g_string_append (text, AMBUSH);
  full = set_of (text->str);
  ck_assert (!rith_puzzle_set_add (full, puzzle_of (other, 0), NULL));

  g_string_append (text, ASSAULT);
  ck_assert_ptr_null (rith_puzzle_set_new_from_text (text->str, text->len, &error));
  ck_assert_str_eq (error->message, "A set has at most 200 puzzles");
}

static const char *const faults[][2] = {
  { AMBUSH "[Puzzle]\nhnit=Add.\n", "[Puzzle], line 8, “hnit”: There is no such key" },
  { AMBUSH "[Puzzle]\nsolution=c4-c5\n", "Puzzle 2: No [Position] follows it" },
  { "[Puzzle]\n" AMBUSH_BOARD, "Puzzle 1: [Puzzle] solution: Give a right first move" },
  { "[Puzzle]\ngoal=capture\nsolution=e5-e4\n" AMBUSH_BOARD,
    "Puzzle 1: The solution does not do the task" },
  { "[Puzzle]\nsquare=h9\n[Position]\nfiles=4\nranks=6\n", "Puzzle 1: [Puzzle] square" },
  { "[Puzzle]\nhint=a\\b\n" AMBUSH_BOARD, "[Puzzle] hint: A backslash" },
  { AMBUSH_BOARD AMBUSH, "[Position] cannot come before the first [Puzzle]" },
  { AMBUSH AMBUSH_BOARD, "This group is repeated" },
  { AMBUSH "[Game]\n", "A puzzle has only [Rules] and [Position]" },
  { "[Rithmomachia]\nkind=game\n" AMBUSH, "[Rithmomachia] kind" },
  { "[Rithmomachia]\nversion=3\n" AMBUSH "new=1\n", "format version 3" },
  { LESSON "hnit=Add.\n", "[X-Lesson], line 7, “hnit”" },
};

RITH_TEST_EACH (a_fault_is_named_with_its_place, faults)
{
  const char *text = faults[_i][0];
  g_autoptr (GError) error = NULL;

  ck_assert (rith_text_has_puzzles (text, strlen (text)));
  ck_assert_ptr_null (rith_puzzle_set_new_from_text (text, strlen (text), &error));
  rith_assert_contains (error->message, faults[_i][1]);
}

RITH_TEST (a_set_is_not_taken_for_a_game)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (rith_document_new_from_text (AMBUSH, -1, &error));
  rith_assert_contains (error->message, "a set of puzzles");
}

RITH_TEST (a_lesson_is_a_set_that_cannot_change)
{
  g_autoptr (RithPuzzleSet) lesson = set_of (LESSON);
  g_autoptr (RithPuzzleSet) other = set_of (ASSAULT);

  ck_assert_uint_eq (length_of (lesson), 1);
  ck_assert (!rith_puzzle_set_add (lesson, puzzle_of (other, 0), NULL));
}

RITH_TEST (a_game_saved_from_a_lesson_stays_a_game)
{
  const char *text = "[Rithmomachia]\nkind=game\n[Game]\nmoves=e5-e4\n" LESSON;

  ck_assert (!rith_text_has_puzzles (text, strlen (text)));
}

/* Solutions */

#define TWO_WAYS "[Position]\n16=bC3 . . . . . . .\n7=. wC6 . . wC9 . . wC2\nwhite-hand=C5* C7*\n"
#define ONE_WINS "[Rules]\nvictories=corpore\ntarget-pieces=1\n"

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

/* NULL if it is cancelled. */
static GPtrArray *
solve (const char *text, RithTaskType type, guint count, GCancellable *cancellable)
{
  g_autoptr (RithGame) game = rith_test_game_from_text (text);
  g_autoptr (GPtrArray) list = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GAsyncResult) result = NULL;

  g_ptr_array_add (
      list, rith_solutions_new (rith_game_get_rules (game), rith_game_get_position (game),
                                &(RithTask){ type, RITH_NO_SQUARE, RITH_ANY_CAPTURE, count }));
  rith_solutions_find_async (list, cancellable, keep_result, (gpointer) &result);
  g_cancellable_cancel (cancellable);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return rith_solutions_find_finish (result);
}

static const struct
{
  const char *text;
  RithTaskType type;
  guint count;
  const char *heading;
  const char *part;
} verdicts[] = {
  { ASSAULT_BOARD, RITH_TASK_CAPTURE, 1, "1 Solution", "d7-d6: Assault 6 × 5 = 30" },
  { AMBUSH_BOARD, RITH_TASK_CAPTURE, 2, "No Solution", "No move does this" },
  { TWO_WAYS, RITH_TASK_WIN, 2, "2 Solutions", "Any of them will be accepted." },
  { ONE_WINS AMBUSH_BOARD, RITH_TASK_WIN, 2, "Solution", "quicker win, in 1 move." },
  { ONE_WINS AMBUSH_BOARD "white-hand=C3*\n", RITH_TASK_WIN, 1, "No Solution", "already won" },
};

RITH_TEST_EACH (the_author_is_told_how_many_solutions_there_are, verdicts)
{
  g_autoptr (GPtrArray) list =
      solve (verdicts[_i].text, verdicts[_i].type, verdicts[_i].count, NULL);
  g_autofree char *heading = rith_solutions_count_in_words (list->pdata[0]);
  g_autofree char *text = rith_solutions_describe (list->pdata[0]);

  rith_assert_contains (heading, verdicts[_i].heading);
  rith_assert_contains (text, verdicts[_i].part);
}

RITH_TEST (a_cancelled_search_gives_nothing)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  ck_assert_ptr_null (solve ("[Game]\n", RITH_TASK_WIN, 3, cancellable));
}

static GPtrArray *
exercises_of (const char *text, GError **error)
{
  g_autoptr (RithPuzzleSet) set = set_of (text);
  g_autoptr (GPtrArray) searches = rith_puzzle_set_list_searches (set);

  rith_solutions_find (searches, NULL);
  return rith_puzzle_set_list_exercises (set, searches, error);
}

RITH_TEST (a_worksheet_has_every_solution_and_not_just_the_stored_one)
{
  g_autoptr (GPtrArray) exercises =
      exercises_of (ASSAULT "[Puzzle]\ncount=2\nsolution=b7-b8\n" TWO_WAYS, NULL);
  const RithExercise *second = exercises->pdata[1];

  rith_assert_contains (second->question,
                        "White to move. Win in two moves.\nRules: Standard.\nWin with");
  ck_assert_uint_eq (second->solutions->len, 2);
}

RITH_TEST (a_win_that_cannot_be_forced_is_not_printed)
{
  g_autoptr (GError) error = NULL;

  ck_assert_ptr_null (exercises_of (
      ASSAULT
      "[Puzzle]\ncount=2\nsolution=c4-c5\n[Position]\n16=bC3 . . . . . . .\n4=. . wC2 . . . . .\n",
      &error));
  ck_assert_str_eq (error->message, "Puzzle 2 has no solution");
}

RITH_TEST (rules_without_a_name_are_spelt_out)
{
  g_autoptr (RithPuzzleSet) set = set_of (AMBUSH "[Rules]\ncapture-by-power=true\n");
  g_autofree char *text = rith_lesson_dup_description (puzzle_of (set, 0));

  rith_assert_contains (text, "Power");
}
