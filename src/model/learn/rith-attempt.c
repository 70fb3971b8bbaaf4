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

static guint
find_defence (const RithRules *rules, const RithPosition *position, guint most, RithMove *defence);

/* The moves that a win takes after the enemy's @reply. A payment leaves him the turn, and what it
 * wins, it wins for the player. */
static guint
measure_reply (const RithTry *reply, guint most)
{
  gboolean ends = reply->outcome.reason != RITH_REASON_NONE;
  RithMove next;
  guint length;

  if (rith_move_is_payment (&reply->report->move))
    return ends ? 0 : find_defence (reply->rules, &reply->after, most, &next);
  if (ends || most == 0)
    return FOR_EVER;
  length = rith_forced_win_find (reply->rules, &reply->after, most, NULL);
  return length > 0 ? length : FOR_EVER;
}

/* Finds the enemy's answer that puts a win off longest, and returns the moves that the win then
 * takes, or FOR_EVER if that is more than @most. */
static guint
find_defence (const RithRules *rules, const RithPosition *position, guint most, RithMove *defence)
{
  guint longest = 0;
  RithMoveList list;

  rith_moves_generate (rules, position, &list);
  for (guint i = 0; i < list.count && longest != FOR_EVER; i++)
    {
      g_autoptr (RithTry) reply = rith_try_new (rules, position, &list.moves[i]);
      guint length = measure_reply (reply, most);

      if (i == 0 || length > longest)
        {
          longest = length;
          *defence = list.moves[i];
        }
    }
  return longest;
}

/* Whether the player still wins in time. If not, the attempt's defence is what stops him. */
static gboolean
plan_defence (RithAttempt *attempt)
{
  return find_defence (rules_of (attempt), &attempt->position, attempt->moves_left - 1,
                       &attempt->defence) != FOR_EVER;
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
describe_defence (const RithAttempt *attempt)
{
  g_autoptr (RithTry) reply =
      rith_try_new (rules_of (attempt), &attempt->position, &attempt->defence);
  g_autofree char *move = rith_report_describe (reply->report);

  /* Translators: %s is a move in sentences, such as "Black moved the triangle 12 from c5 to c8." */
  return g_strdup_printf (reply->outcome.reason != RITH_REASON_NONE
                              ? _ ("The enemy then wins first. %s")
                              : _ ("The enemy then has an answer that holds out too long. %s"),
                          move);
}

/* Says what was last played, if anything, and why the player owes a ransom, if he does. */
static void
give_turn (RithAttempt *attempt)
{
  g_autofree char *move =
      attempt->last != NULL ? rith_report_describe (attempt->last->report) : g_strdup ("");
  g_autofree char *demand = rith_ransom_describe (rules_of (attempt), &attempt->position);

  enter (attempt, RITH_ATTEMPT_TO_MOVE, g_strstrip (g_strjoin ("\n", move, demand, NULL)));
}

/* A payment uses up no move, and the player keeps the turn. */
static void
judge_payment (RithAttempt *attempt)
{
  if (attempt->last->outcome.reason != RITH_REASON_NONE)
    enter (attempt, RITH_ATTEMPT_MISSED, g_strdup (_ ("That ransom wins the game for the enemy.")));
  else if (rith_forced_win_find (rules_of (attempt), &attempt->position, attempt->moves_left,
                                 NULL) == 0)
    enter (attempt, RITH_ATTEMPT_MISSED,
           g_strdup (_ ("Without that piece you cannot win in time.")));
  else
    give_turn (attempt);
}

/* Whether the enemy has yet to pay or to move before a win is settled. */
static gboolean
awaits_enemy (const RithAttempt *attempt)
{
  return rith_lesson_get_task (attempt->lesson)->type == RITH_TASK_WIN &&
         attempt->last->outcome.reason == RITH_REASON_NONE &&
         (attempt->moves_left > 1 || rith_position_owes_ransom (&attempt->position));
}

void
rith_attempt_play (RithAttempt *attempt, const RithMove *move)
{
  const RithTask *task = rith_lesson_get_task (attempt->lesson);

  g_return_if_fail (attempt->state == RITH_ATTEMPT_TO_MOVE);

  make_move (attempt, move);
  if (rith_move_is_payment (move))
    judge_payment (attempt);
  else if (!awaits_enemy (attempt))
    {
      if (rith_task_is_met (task, attempt->last))
        enter (attempt, RITH_ATTEMPT_SOLVED, describe_success (attempt));
      else
        enter (attempt, RITH_ATTEMPT_MISSED, rith_task_explain_miss (task, attempt->last));
    }
  else if (plan_defence (attempt))
    enter (attempt, RITH_ATTEMPT_TO_REPLY, rith_report_describe (attempt->last->report));
  else
    enter (attempt, RITH_ATTEMPT_MISSED, describe_defence (attempt));
}

void
rith_attempt_reply (RithAttempt *attempt)
{
  g_return_if_fail (attempt->state == RITH_ATTEMPT_TO_REPLY);

  make_move (attempt, &attempt->defence);
  if (!rith_move_is_payment (&attempt->defence))
    {
      attempt->moves_left--;
      give_turn (attempt);
    }
  else if (attempt->last->outcome.reason != RITH_REASON_NONE)
    enter (attempt, RITH_ATTEMPT_SOLVED, describe_success (attempt));
  else
    {
      plan_defence (attempt);
      enter (attempt, RITH_ATTEMPT_TO_REPLY, rith_report_describe (attempt->last->report));
    }
}

void
rith_attempt_take_back (RithAttempt *attempt)
{
  g_return_if_fail (attempt->state == RITH_ATTEMPT_MISSED);

  g_clear_pointer (&attempt->last, rith_try_free);
  attempt->position = attempt->before;
  give_turn (attempt);
}

RithMove
rith_attempt_suggest (const RithAttempt *attempt)
{
  RithMove move = *rith_lesson_get_solution (attempt->lesson);

  if (!rith_position_equal (&attempt->position, rith_lesson_get_position (attempt->lesson)))
    rith_forced_win_find (rules_of (attempt), &attempt->position, attempt->moves_left, &move);
  return move;
}
