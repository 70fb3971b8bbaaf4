#include "model/learn/rith-set-exercises.h"

#include <glib/gi18n-lib.h>

#include "model/learn/rith-solutions.h"
#include "rules/rith-error.h"
#include "teach/rith-exercise.h"
#include "text/rith-words.h"

GPtrArray *
rith_puzzle_set_list_searches (RithPuzzleSet *set)
{
  GListModel *puzzles = rith_puzzle_set_get_puzzles (set);
  GPtrArray *searches = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < g_list_model_get_n_items (puzzles); i++)
    {
      g_autoptr (RithLesson) puzzle = g_list_model_get_item (puzzles, i);

      g_ptr_array_add (searches, rith_solutions_new (rith_lesson_get_rules (puzzle),
                                                     rith_lesson_get_position (puzzle),
                                                     rith_lesson_get_task (puzzle)));
    }
  return searches;
}

static RithExercise *
make_exercise (RithLesson *puzzle, const RithSolutions *solutions)
{
  g_autofree char *question = rith_lesson_dup_question (puzzle);
  g_autofree char *description = rith_lesson_dup_description (puzzle);
  g_autoptr (GString) text = g_string_new (rith_side_to_move_title (solutions->position.turn));

  g_string_append_printf (text, ". %s", question);
  /* An author's question may speak of the mark, which the diagram lacks. */
  if (solutions->task.square != RITH_NO_SQUARE &&
      rith_lesson_get_text (puzzle, RITH_LESSON_TEXT_TASK)[0] != '\0')
    g_string_append_printf (text, " %s: %s.", _ ("The marked square"),
                            rith_square_name (solutions->task.square));
  if (description[0] != '\0')
    g_string_append_printf (text, "\n%s", description);
  return rith_exercise_new_on_board (&solutions->rules, &solutions->position, text->str,
                                     rith_lesson_get_text (puzzle, RITH_LESSON_TEXT_HINT),
                                     &solutions->moves);
}

GPtrArray *
rith_puzzle_set_list_exercises (RithPuzzleSet *set, const GPtrArray *searches, GError **error)
{
  g_autoptr (GPtrArray) exercises =
      g_ptr_array_new_with_free_func ((GDestroyNotify) rith_exercise_free);

  if (searches->len == 0)
    {
      g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("This set has no puzzles"));
      return NULL;
    }

  for (guint i = 0; i < searches->len; i++)
    {
      g_autoptr (RithLesson) puzzle = g_list_model_get_item (rith_puzzle_set_get_puzzles (set), i);
      const RithSolutions *solutions = searches->pdata[i];

      if (solutions->moves.count == 0)
        {
          g_set_error (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("Puzzle %u has no solution"),
                       i + 1);
          return NULL;
        }
      g_ptr_array_add (exercises, make_exercise (puzzle, solutions));
    }
  return g_steal_pointer (&exercises);
}
