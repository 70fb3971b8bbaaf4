#include "teach/rith-task.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "text/rith-words.h"

static char *
ask_for_capture (const RithTask *task)
{
  static const char *const questions[] = {
    N_ ("Capture by encounter."), N_ ("Capture by ambush."), N_ ("Capture by assault."),
    N_ ("Capture by siege."),     N_ ("Capture by power."),  N_ ("Capture by progression."),
    N_ ("Capture a piece."),
  };
  GString *text = g_string_new (NULL);

  if (task->capture != RITH_ANY_CAPTURE || (task->count == 1 && task->square == RITH_NO_SQUARE))
    g_string_append_printf (text, "%s ", _ (questions[task->capture]));
  if (task->square != RITH_NO_SQUARE)
    g_string_append_printf (text, _ ("Capture the piece on %s."), rith_square_name (task->square));
  if (task->count > 1)
    g_string_append_printf (text, "%s%s", task->square != RITH_NO_SQUARE ? " " : "",
                            task->count == 2 ? _ ("Make two captures with one move.")
                                             : _ ("Make three captures with one move."));
  return g_strchomp (g_string_free (text, FALSE));
}

char *
rith_task_ask (const RithTask *task)
{
  static const char *const wins[RITH_MAX_TASK_MOVES] = { N_ ("Win in one move."),
                                                         N_ ("Win in two moves."),
                                                         N_ ("Win in three moves.") };

  switch (task->type)
    {
    case RITH_TASK_REACH:
      return g_strdup_printf (_ ("Move a piece to %s."), rith_square_name (task->square));
    case RITH_TASK_CAPTURE:
      return ask_for_capture (task);
    case RITH_TASK_SHELTER:
      return g_strdup (_ ("Move a piece into a threat."));
    case RITH_TASK_WIN:
    default:
      return g_strdup (_ (wins[task->count - 1]));
    }
}

gboolean
rith_task_check_position (const RithTask *task,
                          const RithRules *rules,
                          const RithPosition *position,
                          GError **error)
{
  if (rith_position_owes_ransom (position))
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("A puzzle cannot start while a ransom is owed"));
  if (task->type == RITH_TASK_WIN &&
      (rith_victory_find (rules, position, RITH_WHITE, NULL) != RITH_REASON_NONE ||
       rith_victory_find (rules, position, RITH_BLACK, NULL) != RITH_REASON_NONE))
    return rith_fail (error, RITH_ERROR_INVALID, _ ("This position is already won"));
  return TRUE;
}

static gboolean
is_wanted (const RithTask *task, const RithThreat *threat)
{
  return (task->capture == RITH_ANY_CAPTURE || task->capture == threat->kind) &&
         (task->square == RITH_NO_SQUARE || task->square == threat->victim);
}

static guint
count_wanted_captures (const RithTask *task, const RithReport *report)
{
  guint count = 0;

  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    if (is_wanted (task, &rith_report_get_capture (report, i)->threat))
      count++;
  for (guint i = 0; i < rith_report_get_n_demands (report); i++)
    if (is_wanted (task, rith_report_get_demand (report, i)))
      count++;
  return count;
}

gboolean
rith_task_is_met (const RithTask *task, const RithTry *trial)
{
  switch (task->type)
    {
    case RITH_TASK_REACH:
      return trial->report->move.to == task->square;
    case RITH_TASK_CAPTURE:
      return count_wanted_captures (task, trial->report) >= task->count;
    case RITH_TASK_SHELTER:
      return rith_report_get_n_escapes (trial->report) > 0;
    case RITH_TASK_WIN:
    default:
      return rith_find_sure_victory (trial->rules, &trial->after) != RITH_REASON_NONE;
    }
}

void
rith_task_find_moves (const RithTask *task,
                      const RithRules *rules,
                      const RithPosition *position,
                      RithMoveList *list)
{
  guint kept = 0;

  rith_moves_generate (rules, position, list);
  for (guint i = 0; i < list->count; i++)
    {
      g_autoptr (RithTry) trial = rith_try_new (rules, position, &list->moves[i]);

      if (rith_task_is_met (task, trial))
        list->moves[kept++] = list->moves[i];
    }
  list->count = kept;
}

static char *
explain_reach (const RithTask *task, const RithMove *move)
{
  RithDirection direction;
  int steps =
      rith_move_is_entering (move) ? 0 : rith_square_line_to (move->from, move->to, &direction);

  if (steps == 0)
    return g_strdup_printf (_ ("That move ends on %s, not on %s."), rith_square_name (move->to),
                            rith_square_name (task->square));
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "That move of %d square ends on %s, not on %s.",
                   "That move of %d squares ends on %s, not on %s.", (gulong) steps),
      steps, rith_square_name (move->to), rith_square_name (task->square));
}

static char *
explain_capture (const RithTask *task, const RithTry *trial)
{
  g_autofree char *captures = rith_report_describe_captures (trial->report, ". ");
  guint made = count_wanted_captures (task, trial->report);

  if (captures[0] == '\0')
    return rith_miss_explain (trial, task->capture);
  if (made > 0)
    /* Translators: %s is a capture, such as "Assault 4 × 3 = 12". */
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s. That is %u capture, not %u.",
                                         "%s. That is %u captures, not %u.", made),
                            captures, made, task->count);
  /* Translators: %s is a capture, such as "Assault 4 × 3 = 12". */
  return g_strdup_printf (_ ("%s. That is a capture, but not the one that the task asks for."),
                          captures);
}

char *
rith_task_explain_miss (const RithTask *task, const RithTry *trial)
{
  switch (task->type)
    {
    case RITH_TASK_REACH:
      return explain_reach (task, &trial->report->move);
    case RITH_TASK_CAPTURE:
      return explain_capture (task, trial);
    case RITH_TASK_SHELTER:
      return g_strdup_printf (_ ("No threat stands against the %u on %s."),
                              trial->report->mover.value,
                              rith_square_name (trial->report->move.to));
    case RITH_TASK_WIN:
    default:
      return rith_shortfall_explain (trial, task->kind);
    }
}
