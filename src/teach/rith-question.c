#include "teach/rith-question.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-strike.h"

/* The position before the move has every agent in its place, but for the piece that moves. */
static void
list_numbers (const RithTry *trial, RithSquare square, RithFace *numbers)
{
  const RithReport *report = trial->report;

  rith_rules_numbers (trial->rules,
                      square == report->move.to ? &report->mover
                                                : rith_position_piece_at (trial->before, square),
                      numbers);
}

static RithQuestion
ask_calculation (const RithTry *trial, const RithThreat *threat)
{
  RithQuestion question = { RITH_QUESTION_CALCULATION, *threat, trial->rules->ambush_operations };

  list_numbers (trial, threat->agents[0], question.numbers[0]);
  if (threat->kind == RITH_CAPTURE_AMBUSH)
    {
      list_numbers (trial, threat->agents[1], question.numbers[1]);
      return question;
    }

  question.numbers[1][0].value = threat->operands[1];
  question.operations = rith_assault_operations (trial->rules);
  return question;
}

static void
add_question (GArray *questions, const RithTry *trial, const RithThreat *threat)
{
  guint values[] = { threat->operands[0], threat->operands[1], threat->struck };
  RithQuestion question = { RITH_QUESTION_EXPONENT, *threat };

  if (threat->kind == RITH_CAPTURE_ENCOUNTER || threat->kind == RITH_CAPTURE_SIEGE)
    return;

  if (threat->kind == RITH_CAPTURE_PROGRESSION)
    {
      question.type = RITH_QUESTION_KINDS;
      rith_values_sort_unique (values, G_N_ELEMENTS (values));
      rith_harmony_init (&question.harmony, values, G_N_ELEMENTS (values), FALSE);
    }
  else if (threat->kind != RITH_CAPTURE_POWER)
    question = ask_calculation (trial, threat);
  g_array_append_val (questions, question);
}

GArray *
rith_questions_list (const RithTry *trial)
{
  GArray *questions = g_array_new (FALSE, FALSE, sizeof (RithQuestion));
  RithQuestion kinds = { RITH_QUESTION_KINDS, .harmony = trial->outcome.harmony };

  if (rith_move_is_payment (&trial->report->move))
    return questions;

  for (guint i = 0; i < rith_report_get_n_captures (trial->report); i++)
    add_question (questions, trial, &rith_report_get_capture (trial->report, i)->threat);
  for (guint i = 0; i < rith_report_get_n_demands (trial->report); i++)
    add_question (questions, trial, rith_report_get_demand (trial->report, i));
  if (rith_reason_is_harmony (trial->outcome.reason))
    g_array_append_val (questions, kinds);
  return questions;
}

guint
rith_question_get_base (const RithQuestion *question)
{
  return MIN (question->threat.operands[0], question->threat.struck);
}

guint
rith_question_get_result (const RithQuestion *question)
{
  const RithThreat *threat = &question->threat;

  return threat->kind == RITH_CAPTURE_POWER ? MAX (threat->operands[0], threat->struck)
                                            : threat->struck;
}

char *
rith_question_ask (const RithQuestion *question)
{
  const RithThreat *threat = &question->threat;
  const guint *v = question->harmony.values;

  if (question->type == RITH_QUESTION_CALCULATION)
    return g_strdup_printf (threat->kind == RITH_CAPTURE_AMBUSH
                                ? _ ("An ambush strikes the %u on %s. With what calculation?")
                                : _ ("An assault strikes the %u on %s. With what calculation?"),
                            threat->struck, rith_square_name (threat->victim));
  if (question->type == RITH_QUESTION_EXPONENT)
    return g_strdup_printf (
        _ ("A power strikes the %u on %s. To what power must %u be raised to make %u?"),
        threat->struck, rith_square_name (threat->victim), rith_question_get_base (question),
        rith_question_get_result (question));
  if (threat->kind == RITH_CAPTURE_PROGRESSION)
    return g_strdup_printf (_ ("A progression strikes the %u on %s. What kind is %u, %u, %u?"),
                            threat->struck, rith_square_name (threat->victim), v[0], v[1], v[2]);
  if (question->harmony.size == 3)
    return g_strdup_printf (_ ("%u, %u and %u win the game. What kind of progression are they?"),
                            v[0], v[1], v[2]);
  return g_strdup_printf (
      _ ("%u, %u, %u and %u win the game. Which kinds of progression do they show?"), v[0], v[1],
      v[2], v[3]);
}

static gboolean
has_number (const RithFace *numbers, guint value)
{
  for (guint i = 0; i < RITH_MAX_AGENT_NUMBERS && numbers[i].value != 0; i++)
    if (numbers[i].value == value)
      return TRUE;
  return FALSE;
}

static gboolean
uses_the_board (const RithQuestion *question, RithCalculation answer)
{
  gboolean may_swap =
      question->threat.kind == RITH_CAPTURE_AMBUSH || rith_operators[answer.operation].commutes;

  if ((question->operations & 1U << answer.operation) == 0)
    return FALSE;
  return (has_number (question->numbers[0], answer.first) &&
          has_number (question->numbers[1], answer.second)) ||
         (may_swap && has_number (question->numbers[1], answer.first) &&
          has_number (question->numbers[0], answer.second));
}

static char *
hint_at_calculation (const RithThreat *threat, const RithRules *rules)
{
  const char *agent = rith_square_name (threat->agents[0]);

  if (threat->kind == RITH_CAPTURE_AMBUSH)
    return g_strdup_printf (_ ("Use the numbers of your pieces on %s and %s, the larger first."),
                            agent, rith_square_name (threat->agents[1]));
  return g_strdup_printf (
      rules->assault == RITH_ASSAULT_BETWEEN
          ? _ ("Take the %u on %s, and count the empty squares between it and its victim.")
          : _ ("Take the %u on %s, and count the squares from it to its victim, both ends "
               "included."),
      threat->operands[0], agent);
}

char *
rith_question_check_calculation (const RithQuestion *question,
                                 const RithRules *rules,
                                 RithCalculation answer)
{
  gboolean comes_out = rith_calculation_result (answer) == question->threat.struck;
  g_autofree char *fault = NULL;
  g_autofree char *hint = NULL;

  if (comes_out && uses_the_board (question, answer))
    return NULL;

  fault = comes_out ? g_strdup (_ ("That is true, but it is not what happens on the board."))
                    : rith_calculation_contrast (answer, question->threat.struck);
  hint = hint_at_calculation (&question->threat, rules);
  return g_strjoin (" ", fault, hint, NULL);
}

char *
rith_question_check_exponent (const RithQuestion *question, guint answer)
{
  guint base = rith_question_get_base (question);
  guint exponent = question->threat.operands[1];

  if (answer == exponent)
    return NULL;
  return g_strdup_printf (
      answer < exponent ? _ ("That makes too little. Count how many times %u is a factor of %u.")
                        : _ ("That makes too much. Count how many times %u is a factor of %u."),
      base, rith_question_get_result (question));
}

static const char *
hint_at_kind (guint kinds)
{
  if (kinds & RITH_KIND_ARITHMETIC)
    return _ ("Look for equal differences between the numbers.");
  if (kinds & RITH_KIND_GEOMETRIC)
    return _ ("Divide each number by the one before it.");
  return _ (
      "Divide the last number by the first, and the second difference by the first difference.");
}

char *
rith_question_check_kinds (const RithQuestion *question, RithKinds answer)
{
  const RithHarmony *harmony = &question->harmony;
  guint missing = harmony->kinds & ~answer;
  g_autofree char *fault = NULL;

  if (answer == harmony->kinds)
    return NULL;
  if (missing == 0)
    return g_strdup (_ ("That is one kind too many. Try the numbers three at a time."));

  if (harmony->size == 3 && answer != 0)
    fault = rith_progression_refute (answer, harmony->values[0], harmony->values[1],
                                     harmony->values[2]);
  else
    fault = g_strdup (_ ("A kind is missing. Try the numbers three at a time."));
  return g_strjoin (" ", fault, hint_at_kind (missing), NULL);
}
