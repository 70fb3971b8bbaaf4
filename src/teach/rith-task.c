#include "teach/rith-task.h"

#include <glib/gi18n-lib.h>

#include "teach/rith-miss.h"
#include "text/rith-words.h"

RithTry *
rith_try_new (const RithRules *rules, const RithPosition *before, const RithMove *move)
{
  RithTry *trial = g_new0 (RithTry, 1);

  trial->rules = rules;
  trial->before = before;
  trial->report = rith_preview (rules, before, move, &trial->after);
  if (rith_victory_find (rules, &trial->after, before->turn, &trial->outcome) == RITH_REASON_NONE &&
      !rith_moves_exist (rules, &trial->after))
    trial->outcome = (RithOutcome){ rith_result_win_for (before->turn), RITH_REASON_BLOCKED };
  return trial;
}

void
rith_try_free (RithTry *trial)
{
  rith_report_free (trial->report);
  g_free (trial);
}

static guint
count_wanted_captures (const RithGoal *goal, const RithReport *report)
{
  guint count = 0;

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithThreat *threat = &rith_report_get_capture (report, i)->threat;

      if ((goal->capture == RITH_ANY_CAPTURE || goal->capture == threat->kind) &&
          (goal->square == RITH_NO_SQUARE || goal->square == threat->victim))
        count++;
    }
  return count;
}

gboolean
rith_goal_is_met (const RithGoal *goal, const RithTry *trial)
{
  switch (goal->type)
    {
    case RITH_GOAL_REACH:
      return trial->report->move.to == goal->square;
    case RITH_GOAL_CAPTURE:
      return count_wanted_captures (goal, trial->report) >= goal->count;
    case RITH_GOAL_SHELTER:
      return rith_report_get_n_escapes (trial->report) > 0;
    case RITH_GOAL_WIN:
    default:
      return trial->outcome.reason != RITH_REASON_NONE;
    }
}

void
rith_goal_find_moves (const RithGoal *goal,
                      const RithRules *rules,
                      const RithPosition *position,
                      RithMoveList *list)
{
  guint kept = 0;

  rith_moves_generate (rules, position, list);
  for (guint i = 0; i < list->count; i++)
    {
      g_autoptr (RithTry) trial = rith_try_new (rules, position, &list->moves[i]);

      if (rith_goal_is_met (goal, trial))
        list->moves[kept++] = list->moves[i];
    }
  list->count = kept;
}

static char *
explain_reach (const RithGoal *goal, const RithMove *move)
{
  RithDirection direction;
  int steps =
      rith_move_is_entering (move) ? 0 : rith_square_line_to (move->from, move->to, &direction);

  if (steps == 0)
    return g_strdup_printf (_ ("That move ends on %s, not on %s."), rith_square_name (move->to),
                            rith_square_name (goal->square));
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "That move of %d square ends on %s, not on %s.",
                   "That move of %d squares ends on %s, not on %s.", (gulong) steps),
      steps, rith_square_name (move->to), rith_square_name (goal->square));
}

static char *
explain_capture (const RithGoal *goal, const RithTry *trial)
{
  g_autofree char *captures = rith_report_describe_captures (trial->report, ". ");
  guint made = count_wanted_captures (goal, trial->report);

  if (captures[0] == '\0')
    return rith_miss_explain (trial, goal->capture);
  if (made > 0)
    /* Translators: %s is a capture, such as "Assault 4 × 3 = 12". */
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s. That is %u capture, not %u.",
                                         "%s. That is %u captures, not %u.", made),
                            captures, made, goal->count);
  /* Translators: %s is a capture, such as "Assault 4 × 3 = 12". */
  return g_strdup_printf (_ ("%s. That is a capture, but not the one that the task asks for."),
                          captures);
}

char *
rith_goal_explain_miss (const RithGoal *goal, const RithTry *trial)
{
  switch (goal->type)
    {
    case RITH_GOAL_REACH:
      return explain_reach (goal, &trial->report->move);
    case RITH_GOAL_CAPTURE:
      return explain_capture (goal, trial);
    case RITH_GOAL_SHELTER:
      return g_strdup_printf (_ ("No threat stands against the %u on %s."),
                              trial->report->mover.value,
                              rith_square_name (trial->report->move.to));
    case RITH_GOAL_WIN:
    default:
      return rith_shortfall_explain (trial, goal->kind);
    }
}
