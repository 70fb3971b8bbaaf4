/* Each explain function gives one kind of consequence, or NULL if the lines do not show it. */

#include "model/computer/rith-consequence.h"

#include <glib/gi18n-lib.h>

#include "model/computer/rith-forecast.h"
#include "rules/rith-notation.h"
#include "text/rith-plan-words.h"
#include "text/rith-words.h"

typedef struct
{
  const RithLine *line;
  const RithRules *rules;
  RithSide side;
  const RithSearchResult *best;
  RithSearchResult *played;
  RithLine *best_end;
  RithLine *played_end;
  char *notation;
  GStrv names;
} Case;

static char *
describe_agents (const RithReport *report, const RithThreat *threat)
{
  guint first = threat->operands[0] != 0 ? threat->operands[0] : report->mover.value;
  guint second = threat->operands[1];

  switch (threat->kind)
    {
    case RITH_CAPTURE_ASSAULT:
      /* Translators: here and below, what follows "b3-b6 lets". The numbers are pieces' values. */
      return g_strdup_printf (_ ("the %u assault the %u"), first, threat->struck);
    case RITH_CAPTURE_AMBUSH:
      return g_strdup_printf (_ ("the %u and the %u ambush the %u"), first, second, threat->struck);
    case RITH_CAPTURE_PROGRESSION:
      return g_strdup_printf (_ ("the %u and the %u take the %u"), first, second, threat->struck);
    case RITH_CAPTURE_SIEGE:
      return g_strdup_printf (_ ("the other side besiege the %u"), threat->struck);
    default:
      return g_strdup_printf (_ ("the %u take the %u"), first, threat->struck);
    }
}

/* "the 9 assault the 36 (9 × 4 = 36)", or for a move that captures nothing, "the 9 go to c8". */
static char *
describe_deed (const RithReport *report)
{
  const RithThreat *threat;
  g_autofree char *agents = NULL;
  g_autofree char *deed = NULL;
  g_autofree char *arithmetic = NULL;

  if (rith_report_get_n_captures (report) == 0)
    /* Translators: what follows "b3-b6 lets", with a piece's value and a square. */
    return g_strdup_printf (_ ("the %u go to %s"), report->mover.value,
                            rith_square_name (report->move.to));

  threat = &rith_report_get_capture (report, 0)->threat;
  agents = describe_agents (report, threat);
  if (threat->kind != RITH_CAPTURE_ENCOUNTER)
    arithmetic = rith_threat_write_arithmetic (threat);
  deed = arithmetic != NULL ? g_strdup_printf ("%s (%s)", agents, arithmetic)
                            : g_steal_pointer (&agents);
  return threat->struck != rith_report_get_capture (report, 0)->victim.value
             ? g_strdup_printf (_ ("%s, a face of the pyramid"), deed)
             : g_steal_pointer (&deed);
}

/* The report of the enemy's answer, if that ends the game. */
static RithReport *
find_winning_answer (const Case *move)
{
  const RithMove *moves = move->played->line;
  RithPosition position = *rith_line_get_position (move->line);

  if (rith_line_get_length (move->played_end) != rith_line_get_length (move->line) + 2 ||
      rith_line_get_outcome (move->played_end)->result == RITH_RESULT_ONGOING)
    return NULL;
  rith_play (move->rules, &position, &moves[0], NULL, NULL);
  return position.turn != move->side && !rith_move_is_payment (&moves[1])
             ? rith_preview (move->rules, &position, &moves[1], NULL)
             : NULL;
}

static char *
explain_loss_at_once (const Case *move)
{
  const RithOutcome *outcome = rith_line_get_outcome (move->played_end);
  g_autoptr (RithReport) answer = find_winning_answer (move);
  g_autofree char *victory = NULL;
  g_autofree char *deed = NULL;

  if (answer == NULL || !rith_score_is_loss (move->played->score))
    return NULL;

  deed = describe_deed (answer);
  victory = rith_forecast_name_victory (outcome);
  return g_strdup_printf (rith_reason_is_harmony (outcome->reason)
                              /* Translators: a move, "the 9 assault the 36", and "16 36 81". */
                              ? _ ("%s lets %s, which completes %s.")
                              /* Translators: a move, "the 9 assault the 36", and a victory. */
                              : _ ("%s lets %s, which wins: %s."),
                          move->notation, deed, victory);
}

static char *
explain_loss (const Case *move)
{
  g_autoptr (RithReport) capture = NULL;
  g_autofree char *win = NULL;
  g_autofree char *deed = NULL;
  guint when = 0;

  if (!rith_score_is_loss (move->played->score))
    return NULL;

  win = rith_forecast_describe (move->line, move->played, move->names);
  capture =
      rith_forecast_find_capture (move->line, move->played, rith_side_other (move->side), &when);
  if (capture == NULL)
    /* Translators: a move, and "White wins in 3: 4 6 8". */
    return g_strdup_printf (_ ("%s loses by force. %s."), move->notation, win);
  deed = describe_deed (capture);
  /* Translators: a move, "the 9 assault the 36", and "White wins in 3: 4 6 8". */
  return g_strdup_printf (_ ("%s lets %s. %s."), move->notation, deed, win);
}

static char *
explain_missed_win (const Case *move)
{
  g_autofree char *better = NULL;
  g_autofree char *win = NULL;

  if (!rith_score_is_win (move->best->score))
    return NULL;

  better = rith_move_to_string (&move->best->line[0]);
  win = rith_forecast_describe (move->line, move->best, move->names);
  move->played->length = MIN (move->played->length, 2);
  /* Translators: two moves, and "White wins in 3: 4 6 8". */
  return g_strdup_printf (_ ("%s lets a win go. With %s, %s."), move->notation, better, win);
}

static char *
explain_draw (const Case *move)
{
  const RithOutcome *outcome = rith_line_get_outcome (move->played_end);
  g_autofree char *ending = NULL;

  if (outcome->result != RITH_RESULT_DRAW)
    return NULL;
  ending = rith_outcome_explain (outcome, move->rules);
  return g_strdup_printf (_ ("%s leads to a draw. %s"), move->notation, ending);
}

static gboolean
takes_value (const Case *move, const RithSearchResult *choice, RithSide side, guint value)
{
  for (guint when = 0;; when++)
    {
      g_autoptr (RithReport) report = rith_forecast_find_capture (move->line, choice, side, &when);

      if (report == NULL || rith_report_get_capture (report, 0)->taken.value == value)
        return report != NULL;
    }
}

/* A capture by @side that @choice has, and @other lacks. @when receives its move's number. */
static RithReport *
find_extra_capture (const Case *move,
                    const RithSearchResult *choice,
                    const RithSearchResult *other,
                    RithSide side,
                    guint *when)
{
  for (*when = 0;; ++*when)
    {
      g_autoptr (RithReport) report = rith_forecast_find_capture (move->line, choice, side, when);

      if (report == NULL ||
          !takes_value (move, other, side, rith_report_get_capture (report, 0)->taken.value))
        return g_steal_pointer (&report);
    }
}

/* Takes @sentence. */
static char *
add_purpose (const Case *move, const RithReport *capture, char *sentence)
{
  g_autofree char *first = sentence;
  g_autofree char *purpose =
      rith_forecast_describe_purpose (move->rules, rith_line_get_position (move->line), capture);

  return g_strjoin (" ", first, purpose, NULL);
}

static char *
explain_lost_piece (const Case *move)
{
  guint when;
  g_autoptr (RithReport) capture =
      find_extra_capture (move, move->played, move->best, rith_side_other (move->side), &when);
  g_autofree char *deed = NULL;

  if (capture == NULL)
    return NULL;

  move->played->length = when + 1;
  deed = describe_deed (capture);
  /* Translators: a move, and "the 9 assault the 36". */
  return add_purpose (move, capture, g_strdup_printf (_ ("%s lets %s."), move->notation, deed));
}

static char *
explain_missed_capture (const Case *move)
{
  guint when;
  g_autoptr (RithReport) capture =
      find_extra_capture (move, move->best, move->played, move->side, &when);
  g_autofree char *threat = NULL;

  if (capture == NULL)
    return NULL;

  threat = rith_threat_describe (&rith_report_get_capture (capture, 0)->threat);
  return add_purpose (move, capture,
                      /* Translators: a move, and a capture such as "Assault 4 × 3 = 12". */
                      g_strdup_printf (_ ("%s passes up a capture: %s."), move->notation, threat));
}

/* Finds @side's best plan at the end of one line, if it has none as near at the end of the other.
 */
static gboolean
find_nearer_plan (const RithLine *end, const RithLine *other, RithSide side, RithPlan *plan)
{
  const RithRules *rules = rith_line_get_rules (end);
  RithPlan rival;

  return rith_forecast_find_plan (rules, rith_line_get_position (end), side, plan) &&
         (!rith_forecast_find_plan (rules, rith_line_get_position (other), side, &rival) ||
          rival.moves > plan->moves);
}

static char *
explain_enemy_plan (const Case *move)
{
  g_autofree char *name = NULL;
  g_autofree char *moves = NULL;
  RithPlan plan;

  if (!find_nearer_plan (move->played_end, move->best_end, rith_side_other (move->side), &plan))
    return NULL;
  name = rith_plan_name (&plan);
  moves = rith_plan_describe_moves (&plan);
  /* Translators: a move, "5 moves", and a plan such as "4 6 8". */
  return g_strdup_printf (_ ("%s lets the other side come within %s of %s."), move->notation, moves,
                          name);
}

static char *
explain_own_plan (const Case *move)
{
  g_autofree char *name = NULL;
  RithPlan plan;

  if (!find_nearer_plan (move->best_end, move->played_end, move->side, &plan))
    return NULL;
  name = rith_plan_name (&plan);
  /* Translators: a move, and a plan such as "4 6 8". */
  return g_strdup_printf (_ ("%s loses time on the way to %s."), move->notation, name);
}

static char *
explain_estimate (const Case *move)
{
  g_autofree char *best = rith_forecast_write_score (move->line, move->best);
  g_autofree char *played = rith_forecast_write_score (move->line, move->played);

  move->played->length = MIN (move->played->length, 2);
  /* Translators: a move, and two scores such as "+1.2". */
  return g_strdup_printf (_ ("%s worsens the position: the computer’s score goes from %s to %s."),
                          move->notation, best, played);
}

char *
rith_consequence_describe (const RithLine *line,
                           const RithSearchResult *best,
                           RithSearchResult *played,
                           GStrv names)
{
  /* The weightiest first. */
  static char *(*const explainers[]) (const Case *move) = {
    explain_loss_at_once, explain_loss,       explain_missed_win,
    explain_draw,         explain_lost_piece, explain_missed_capture,
    explain_enemy_plan,   explain_own_plan,   explain_estimate,
  };
  g_autofree char *notation = rith_move_to_string (&played->line[0]);
  g_autoptr (RithLine) best_end = rith_forecast_follow (line, best);
  g_autoptr (RithLine) played_end = NULL;
  Case move = {
    line,
    rith_line_get_rules (line),
    rith_line_get_position (line)->turn,
    best,
    played,
    best_end,
    .notation = notation,
    .names = names,
  };
  char *sentence = NULL;

  rith_forecast_shorten (played);
  move.played_end = played_end = rith_forecast_follow (line, played);
  for (guint i = 0; sentence == NULL; i++)
    sentence = explainers[i](&move);
  return sentence;
}
