#include "model/learn/rith-attempt.h"

#include <glib/gi18n-lib.h>

#include "teach/rith-forced-win.h"
#include "text/rith-words.h"

/* How long a defence holds out if it is never overcome. */
#define FOR_EVER G_MAXUINT

static const RithRules *
rules_of (const RithAttempt *attempt)
{
  return rith_lesson_get_rules (attempt->lesson);
}

/* Takes @remark. */
static void
enter (RithAttempt *attempt, RithAttemptState state, char *remark)
{
  attempt->state = state;
  g_free (attempt->remark);
  attempt->remark = remark;
}

RithAttempt *
rith_attempt_new (RithLesson *lesson)
{
  RithAttempt *attempt = g_new0 (RithAttempt, 1);
  const RithTask *task = rith_lesson_get_task (lesson);

  attempt->lesson = g_object_ref (lesson);
  attempt->position = *rith_lesson_get_position (lesson);
  attempt->moves_left = task->type == RITH_TASK_WIN ? task->count : 1;
  attempt->remark = g_strdup ("");
  return attempt;
}

void
rith_attempt_free (RithAttempt *attempt)
{
  g_clear_pointer (&attempt->last, rith_try_free);
  g_object_unref (attempt->lesson);
  g_free (attempt->remark);
  g_free (attempt);
}

static void
make_move (RithAttempt *attempt, const RithMove *move)
{
  g_clear_pointer (&attempt->last, rith_try_free);
  attempt->before = attempt->position;
  attempt->last = rith_try_new (rules_of (attempt), &attempt->before, move);
  attempt->position = attempt->last->after;
}

/* Finds the enemy's answer that puts a win off longest, and returns the moves that the win then
 * takes, or FOR_EVER if that is more than @most. */
static guint
find_defence (const RithAttempt *attempt, guint most, RithMove *defence)
{
  guint longest = 0;
  RithMoveList list;

  rith_moves_generate (rules_of (attempt), &attempt->position, &list);
  for (guint i = 0; i < list.count && longest != FOR_EVER; i++)
    {
      g_autoptr (RithTry) reply =
          rith_try_new (rules_of (attempt), &attempt->position, &list.moves[i]);
      guint length = 0;

      if (reply->outcome.reason == RITH_REASON_NONE)
        length = rith_forced_win_find (rules_of (attempt), &reply->after, most, NULL);
      if (length == 0 || length > longest)
        {
          longest = length == 0 ? FOR_EVER : length;
          *defence = list.moves[i];
        }
    }
  return longest;
}

/* The proofs of four values are easier to read one a line than in a sentence. */
static char *
describe_victory (const RithTry *trial)
{
  const RithHarmony *harmony = &trial->outcome.harmony;
  g_autofree char *proofs = NULL;

  if (!rith_reason_is_harmony (trial->outcome.reason) || harmony->size == 3)
    return rith_outcome_explain (&trial->outcome, trial->rules);
  proofs = rith_harmony_prove (harmony);
  return g_strjoin ("\n", rith_kinds_title (harmony->kinds), proofs, NULL);
}

static char *
describe_success (const RithAttempt *attempt)
{
  RithTaskType type = rith_lesson_get_task (attempt->lesson)->type;
  g_autofree char *captures = rith_report_describe_captures (attempt->last->report, "\n");
  g_autofree char *victory = type == RITH_TASK_WIN ? describe_victory (attempt->last) : NULL;

  if (type == RITH_TASK_SHELTER)
    return rith_report_describe_escape (attempt->last->report);
  return g_strstrip (g_strjoin ("\n", captures, victory, NULL));
}

static char *
describe_defence (const RithAttempt *attempt, const RithMove *defence)
{
  g_autoptr (RithTry) reply = rith_try_new (rules_of (attempt), &attempt->position, defence);
  g_autofree char *move = rith_report_describe (reply->report);

  /* Translators: %s is a move in sentences, such as "Black moved the triangle 12 from c5 to c8." */
  return g_strdup_printf (reply->outcome.reason != RITH_REASON_NONE
                              ? _ ("The enemy then wins first. %s")
                              : _ ("The enemy then has an answer that holds out too long. %s"),
                          move);
}

void
rith_attempt_play (RithAttempt *attempt, const RithMove *move)
{
  const RithTask *task = rith_lesson_get_task (attempt->lesson);
  RithMove defence;

  g_return_if_fail (attempt->state == RITH_ATTEMPT_TO_MOVE);

  make_move (attempt, move);
  if (rith_task_is_met (task, attempt->last))
    enter (attempt, RITH_ATTEMPT_SOLVED, describe_success (attempt));
  else if (attempt->moves_left == 1)
    enter (attempt, RITH_ATTEMPT_MISSED, rith_task_explain_miss (task, attempt->last));
  else if (find_defence (attempt, attempt->moves_left - 1, &defence) == FOR_EVER)
    enter (attempt, RITH_ATTEMPT_MISSED, describe_defence (attempt, &defence));
  else
    enter (attempt, RITH_ATTEMPT_TO_REPLY, rith_report_describe (attempt->last->report));
}

void
rith_attempt_reply (RithAttempt *attempt)
{
  RithMove defence;

  g_return_if_fail (attempt->state == RITH_ATTEMPT_TO_REPLY);

  find_defence (attempt, --attempt->moves_left, &defence);
  make_move (attempt, &defence);
  enter (attempt, RITH_ATTEMPT_TO_MOVE, rith_report_describe (attempt->last->report));
}

void
rith_attempt_take_back (RithAttempt *attempt)
{
  g_return_if_fail (attempt->state == RITH_ATTEMPT_MISSED);

  g_clear_pointer (&attempt->last, rith_try_free);
  attempt->position = attempt->before;
  enter (attempt, RITH_ATTEMPT_TO_MOVE, g_strdup (""));
}

RithMove
rith_attempt_suggest (const RithAttempt *attempt)
{
  RithMove move = *rith_lesson_get_solution (attempt->lesson);

  if (!rith_position_equal (&attempt->position, rith_lesson_get_position (attempt->lesson)))
    rith_forced_win_find (rules_of (attempt), &attempt->position, attempt->moves_left, &move);
  return move;
}
