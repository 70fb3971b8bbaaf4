#include "teach/rith-exercise.h"

#include "rules/rith-notation.h"
#include "teach/rith-try.h"
#include "text/rith-words.h"

RithExercise *
rith_exercise_new (const char *question, const char *hint)
{
  RithExercise *exercise = g_new0 (RithExercise, 1);

  exercise->question = g_strdup (question);
  exercise->hint = hint != NULL && hint[0] != '\0' ? g_strdup (hint) : NULL;
  exercise->solutions = g_ptr_array_new_with_free_func (g_free);
  exercise->moves = g_array_new (FALSE, FALSE, sizeof (RithMove));
  return exercise;
}

static char *
describe_solution (const RithRules *rules, const RithPosition *position, const RithMove *move)
{
  g_autoptr (RithTry) trial = rith_try_new (rules, position, move);
  g_autofree char *notation = rith_move_to_string (move);
  g_autofree char *captures = rith_report_describe_captures (trial->report, ". ");
  g_autofree char *victory = rith_outcome_explain (&trial->outcome, rules);
  GString *text = g_string_new (notation);

  if (captures[0] != '\0')
    g_string_append_printf (text, ": %s.", captures);
  if (victory[0] != '\0')
    g_string_append_printf (text, "%s%s. %s", captures[0] != '\0' ? " " : ": ",
                            rith_reason_title (trial->outcome.reason), victory);
  return g_string_free (text, FALSE);
}

RithExercise *
rith_exercise_new_on_board (const RithRules *rules,
                            const RithPosition *position,
                            const char *question,
                            const char *hint,
                            const RithMoveList *solutions)
{
  RithExercise *exercise = rith_exercise_new (question, hint);

  exercise->position = g_memdup2 (position, sizeof *position);
  g_array_append_vals (exercise->moves, solutions->moves, solutions->count);
  for (guint i = 0; i < solutions->count; i++)
    g_ptr_array_add (exercise->solutions,
                     describe_solution (rules, position, &solutions->moves[i]));
  return exercise;
}

void
rith_exercise_free (RithExercise *exercise)
{
  g_free (exercise->question);
  g_free (exercise->hint);
  g_ptr_array_unref (exercise->solutions);
  g_free (exercise->position);
  g_array_unref (exercise->moves);
  g_free (exercise);
}
