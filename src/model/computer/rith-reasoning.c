/* Each explain function gives one kind of reason for a move, or NULL if that is not why. */

#include "model/computer/rith-reasoning.h"

#include <glib/gi18n-lib.h>

#include "analysis/rith-planner.h"
#include "analysis/rith-takings.h"
#include "model/computer/rith-forecast.h"
#include "rules/rith-notation.h"
#include "text/rith-plan-words.h"
#include "text/rith-words.h"

/* A capture further down the expected line than this is too uncertain to be given as a reason. */
#define FORESIGHT 3

/* So is a plan that has this many better ones, and a capture more of the piece's moves away. */
#define N_PLANS 3
#define NEAR_CAPTURE 4

typedef struct
{
  const RithLine *line;
  const RithSearchResult *choice;
  const RithRules *rules;
  const RithPosition *before;
  RithPosition after;
  RithReport *report;
  RithSide side;
  char *notation;
} Case;

static char *
describe_captures (const RithReport *report)
{
  return rith_report_describe_captures (report, "; ");
}

/* Finds a move with which @side would win, were it his turn. */
static gboolean
find_winning_move (const RithRules *rules,
                   const RithPosition *position,
                   RithSide side,
                   RithMove *move,
                   RithOutcome *outcome)
{
  RithPosition scratch = *position;
  RithMoveList list;
  RithUndo undo;

  rith_position_suppose_turn (&scratch, side);
  rith_moves_generate (rules, &scratch, &list);
  for (guint i = 0; i < list.count; i++)
    {
      *move = list.moves[i];
      rith_play (rules, &scratch, move, &undo, NULL);
      if (!rith_position_owes_ransom (&scratch) &&
          rith_victory_find (rules, &scratch, side, outcome) != RITH_REASON_NONE)
        return TRUE;
      rith_take_back (&scratch, &undo);
    }
  return FALSE;
}

/* Finds a move with which @side would capture one of @victims, were it his turn. */
static RithReport *
find_capture (const RithRules *rules, const RithPosition *position, RithSide side, RithSet victims)
{
  g_autoptr (RithReport) report = rith_report_new ();
  RithPosition scratch = *position;
  RithMoveList list;
  RithUndo undo;

  rith_position_suppose_turn (&scratch, side);
  rith_moves_generate (rules, &scratch, &list);
  for (guint i = 0; i < list.count; i++)
    {
      rith_play (rules, &scratch, &list.moves[i], &undo, report);
      rith_take_back (&scratch, &undo);
      for (guint c = 0; c < rith_report_get_n_captures (report); c++)
        if (rith_set_has (victims, rith_report_get_capture (report, c)->threat.victim))
          return g_steal_pointer (&report);
    }
  return NULL;
}

static char *
explain_win (const Case *move)
{
  const RithSearchResult *choice = move->choice;
  g_autoptr (RithLine) line = NULL;
  g_autofree char *ending = NULL;
  guint turns;

  if (!rith_score_is_win (choice->score))
    return NULL;

  line = rith_forecast_follow (move->line, choice);
  ending = rith_outcome_explain (rith_line_get_outcome (line), move->rules);

  turns = rith_score_moves_left (choice->score) / 2;
  if (turns == 0)
    /* Translators: a move, and a sentence that says how the game is won. */
    return g_strdup_printf (_ ("%s wins at once. %s"), move->notation, ending);

  return g_strchomp (g_strdup_printf (
      /* Translators: a move, and a sentence that says how the game would be won. */
      g_dngettext (GETTEXT_PACKAGE, "%s forces a win in %u more turn. %s",
                   "%s forces a win in %u more turns. %s", turns),
      move->notation, turns, ending));
}

static char *
explain_loss (const Case *move)
{
  if (!rith_score_is_loss (move->choice->score))
    return NULL;
  return g_strdup_printf (_ ("%s holds out longest, but the other side can force a win."),
                          move->notation);
}

static gboolean
ends_in_a_repeat (const RithLine *line)
{
  guint length = rith_line_get_length (line);

  for (guint i = 0; i < length; i++)
    if (rith_line_get_hash (line, i) == rith_line_get_hash (line, length))
      return TRUE;
  return FALSE;
}

/* The search takes a line that comes back to a position for a draw, without playing it out. */
static char *
explain_draw (const Case *move)
{
  g_autoptr (RithLine) line = NULL;
  g_autofree char *ending = NULL;

  if (move->choice->score != 0)
    return NULL;

  line = rith_forecast_follow (move->line, move->choice);
  if (rith_line_get_outcome (line)->result != RITH_RESULT_DRAW)
    return ends_in_a_repeat (line)
               ? g_strdup_printf (_ ("%s heads for a draw by repeating the position."),
                                  move->notation)
               : NULL;

  ending = rith_outcome_explain (rith_line_get_outcome (line), move->rules);
  return g_strdup_printf (rith_line_get_length (line) == rith_line_get_length (move->line) + 1
                              /* Translators: a move, and a sentence that says why it is a draw. */
                              ? _ ("%s draws at once. %s")
                              /* Translators: a move, and a sentence that says why it is a draw. */
                              : _ ("%s leads to a draw. %s"),
                          move->notation, ending);
}

static char *
explain_defence (const Case *move)
{
  RithSide enemy = rith_side_other (move->side);
  g_autofree char *notation = NULL;
  g_autofree char *ending = NULL;
  RithOutcome outcome;
  RithMove threat;

  if (find_winning_move (move->rules, &move->after, enemy, &threat, &outcome) ||
      !find_winning_move (move->rules, move->before, enemy, &threat, &outcome))
    return NULL;

  notation = rith_move_to_string (&threat);
  ending = rith_outcome_explain (&outcome, move->rules);
  /* Translators: two moves, and a sentence that says how the game would be won. */
  return g_strdup_printf (_ ("%s stops the other side from winning with %s. %s"), move->notation,
                          notation, ending);
}

static char *
explain_payment (const Case *move)
{
  if (!rith_move_is_payment (&move->report->move))
    return NULL;
  /* Translators: a move, and the value of the piece that it gives. */
  return g_strdup_printf (_ ("%s gives the %u, the ransom that costs least."), move->notation,
                          move->report->mover.value);
}

/* Takes @reason, and adds what a piece that @report captures is wanted for. */
static char *
add_purpose (const Case *move, const RithReport *report, char *reason)
{
  g_autofree char *first = reason;
  g_autofree char *purpose = rith_forecast_describe_purpose (move->rules, move->before, report);

  return g_strjoin (" ", first, purpose, NULL);
}

static char *
explain_capture (const Case *move)
{
  g_autofree char *captures = describe_captures (move->report);

  if (captures[0] == '\0')
    return NULL;
  return add_purpose (move, move->report,
                      /* Translators: a move, and a capture such as "Assault 4 × 3 = 12". */
                      g_strdup_printf (_ ("%s captures: %s."), move->notation, captures));
}

static char *
explain_threat_to_win (const Case *move)
{
  g_autofree char *notation = NULL;
  g_autofree char *ending = NULL;
  RithOutcome outcome;
  RithMove threat;

  if (!find_winning_move (move->rules, &move->after, move->side, &threat, &outcome))
    return NULL;

  notation = rith_move_to_string (&threat);
  ending = rith_outcome_explain (&outcome, move->rules);
  /* Translators: two moves, and a sentence that says how the game would be won. */
  return g_strdup_printf (_ ("%s threatens to win with %s. %s"), move->notation, notation, ending);
}

/* The squares, as they were before the move, of @side's pieces that are in danger in @position. */
static RithSet
find_endangered (const Case *move, const RithPosition *position, RithSide side)
{
  return rith_position_squares_of (
      move->before,
      rith_position_ids_on (position, rith_find_endangered (move->rules, position, side)));
}

static char *
explain_rescue (const Case *move)
{
  RithSet saved = rith_set_difference (find_endangered (move, move->before, move->side),
                                       find_endangered (move, &move->after, move->side));
  g_autoptr (RithReport) threat =
      find_capture (move->rules, move->before, rith_side_other (move->side), saved);
  g_autofree char *notation = NULL;
  g_autofree char *captures = NULL;

  if (threat == NULL)
    return NULL;

  notation = rith_move_to_string (&threat->move);
  captures = describe_captures (threat);
  /* Translators: two moves, and a capture such as "Assault 4 × 3 = 12". */
  return g_strdup_printf (_ ("%s guards against %s, which would capture: %s."), move->notation,
                          notation, captures);
}

static char *
describe_preparation (const Case *move, const RithReport *next)
{
  g_autofree char *notation = rith_move_to_string (&next->move);
  g_autofree char *captures = describe_captures (next);

  return add_purpose (move, next,
                      /* Translators: two moves, and a capture such as "Assault 4 × 3 = 12". */
                      g_strdup_printf (_ ("%s prepares %s, which would capture: %s."),
                                       move->notation, notation, captures));
}

static char *
explain_threat_to_capture (const Case *move)
{
  RithSide enemy = rith_side_other (move->side);
  RithSet exposed = rith_set_difference (find_endangered (move, &move->after, enemy),
                                         find_endangered (move, move->before, enemy));
  g_autoptr (RithReport) threat = find_capture (move->rules, &move->after, move->side, exposed);

  return threat != NULL ? describe_preparation (move, threat) : NULL;
}

static char *
explain_expected_capture (const Case *move)
{
  g_autoptr (RithReport) report = rith_report_new ();
  RithPosition position = move->after;

  for (guint i = 1; i < MIN (move->choice->length, FORESIGHT); i++)
    if (rith_play (move->rules, &position, &move->choice->line[i], NULL, report) &&
        report->mover.side == move->side && !rith_move_is_payment (&report->move))
      return describe_preparation (move, report);
  return NULL;
}

/* Says what the moved piece does for a plan that was @before, and is now nearer. */
static char *
describe_progress (const Case *move, const RithPlan *before, const RithPlan *plan)
{
  RithPieceId mover = rith_move_find_piece (&move->report->move, move->before);
  g_autofree char *name = rith_plan_name (plan);
  g_autofree char *moves = rith_plan_describe_moves (plan);
  guint value = move->report->mover.value;

  for (guint i = 0; i < MIN (before->n_steps, plan->n_steps); i++)
    {
      const RithStep *old = &before->steps[i];
      const RithStep *new = &plan->steps[i];

      if (old->source.id != new->source.id || old->moves <= new->moves)
        continue;
      if (rith_step_captures (new))
        /* Translators: here and below, a move, pieces' values, a plan such as "4 6 8", and "5
         * moves". */
        return g_strdup_printf (_ ("%s moves the %u toward capturing the %u, for %s: %s to go."),
                                move->notation, value, new->source.value, name, moves);
      if (old->source.id == mover && old->source.way == RITH_WAY_ADVANCE)
        return g_strdup_printf (
            new->moves == 0 ? _ ("%s takes the %u into the enemy half, for %s: %s to go.")
                            : _ ("%s brings the %u nearer the enemy half, for %s: %s to go."),
            move->notation, value, name, moves);
    }
  return g_strdup_printf (_ ("%s moves the %u to bring %s nearer: %s to go."), move->notation,
                          value, name, moves);
}

static char *
explain_plan (const Case *move)
{
  g_autoptr (RithPlanner) before = rith_planner_new (move->rules, move->before, move->side);
  g_autoptr (RithPlanner) after = rith_planner_new (move->rules, &move->after, move->side);
  g_autoptr (GArray) plans = rith_planner_list (after, NULL, N_PLANS);

  for (guint i = 0; i < plans->len; i++)
    {
      const RithPlan *plan = &g_array_index (plans, RithPlan, i);
      RithPlan earlier = *plan;

      if (rith_planner_renew (before, &earlier) && earlier.moves > plan->moves)
        return describe_progress (move, &earlier, plan);
    }
  return NULL;
}

static char *
explain_hindrance (const Case *move)
{
  RithSide enemy = rith_side_other (move->side);
  g_autofree char *name = NULL;
  RithPlan before;
  RithPlan after;

  if (!rith_forecast_find_plan (move->rules, move->before, enemy, &before) ||
      !rith_forecast_find_plan (move->rules, &move->after, enemy, &after) ||
      after.moves <= before.moves)
    return NULL;

  name = rith_plan_name (&before);
  /* Translators: a move, a piece's value, and a plan such as "4 6 8". */
  return g_strdup_printf (_ ("%s moves the %u to set back the other side’s plan, %s."),
                          move->notation, move->report->mover.value, name);
}

/* The piece's nearest capture that can be played out; of RITH_NEVER moves if there is none. */
static RithTaking
find_nearest_taking (const RithRules *rules, const RithPosition *position, RithPieceId id)
{
  g_autoptr (GArray) takings = rith_takings_list_by (rules, position, id);

  for (guint i = 0; i < takings->len; i++)
    if (g_array_index (takings, RithTaking, i).length > 0)
      return g_array_index (takings, RithTaking, i);
  return (RithTaking){ .moves = RITH_NEVER };
}

static char *
explain_approach (const Case *move)
{
  RithPieceId id = rith_move_find_piece (&move->report->move, move->before);
  RithTaking taking = find_nearest_taking (move->rules, &move->after, id);
  g_autofree char *capture = NULL;

  if (taking.moves > NEAR_CAPTURE ||
      taking.moves >= find_nearest_taking (move->rules, move->before, id).moves)
    return NULL;

  capture = rith_threat_describe (&taking.threat);
  return g_strdup_printf (
      /* Translators: a move, a piece's value, and a capture such as "Assault 4 × 3 = 12". */
      g_dngettext (GETTEXT_PACKAGE, "%s brings the %u within %u move of a capture: %s.",
                   "%s brings the %u within %u moves of a capture: %s.", taking.moves),
      move->notation, move->report->mover.value, taking.moves, capture);
}

static gboolean
goes_forward (const Case *move)
{
  const RithMove *made = &move->report->move;
  int ranks = rith_square_rank (made->to) - rith_square_rank (made->from);

  return !rith_move_is_entering (made) &&
         !rith_size_in_enemy_half (move->after.size, made->from, move->side) &&
         (move->side == RITH_WHITE ? ranks > 0 : ranks < 0);
}

static char *
explain_quiet_move (const Case *move)
{
  guint value = move->report->mover.value;

  if (rith_move_is_entering (&move->report->move))
    /* Translators: here and below, a move and a piece's value. */
    return g_strdup_printf (_ ("%s brings the %u into play."), move->notation, value);
  if (goes_forward (move))
    return g_strdup_printf (_ ("%s brings the %u forward, nearer to the enemy’s pieces."),
                            move->notation, value);
  return g_strdup_printf (
      _ ("%s waits with the %u; the computer finds no capture or advance that does better."),
      move->notation, value);
}

RithHint *
rith_reason_about (const RithLine *line, const RithSearchResult *choice)
{
  /* The weightiest first. */
  static char *(*const explainers[]) (const Case *move) = {
    explain_win,
    explain_loss,
    explain_draw,
    explain_payment,
    explain_defence,
    explain_capture,
    explain_threat_to_win,
    explain_rescue,
    explain_threat_to_capture,
    explain_expected_capture,
    explain_plan,
    explain_hindrance,
    explain_approach,
    explain_quiet_move,
  };
  g_autofree char *notation = rith_move_to_string (&choice->line[0]);
  g_autoptr (RithReport) report = NULL;
  g_autofree char *reason = NULL;
  Case move = {
    .line = line,
    .choice = choice,
    .rules = rith_line_get_rules (line),
    .before = rith_line_get_position (line),
    .side = rith_line_get_position (line)->turn,
    .notation = notation,
  };

  move.report = report = rith_preview (move.rules, move.before, &choice->line[0], &move.after);
  for (guint i = 0; reason == NULL; i++)
    reason = explainers[i](&move);
  return rith_hint_new (&choice->line[0], reason);
}
