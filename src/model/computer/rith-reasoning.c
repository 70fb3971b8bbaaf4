/* Each explain function gives one kind of reason for a move, or NULL if that is not why. */

#include "model/computer/rith-reasoning.h"

#include <glib/gi18n-lib.h>

#include "analysis/rith-catalogue.h"
#include "rules/rith-notation.h"
#include "text/rith-words.h"

/* A capture further down the expected line than this is too uncertain to be given as a reason. */
#define FORESIGHT 3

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

/* The harmony that a piece could take part in of which the side holds most already. */
typedef struct
{
  const Case *move;
  RithValueIndex value_index;
  RithHarmony best;
  guint best_merit;
} Aim;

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

/* The game with the moves that the search expects. */
static RithLine *
follow_choice (const Case *move)
{
  RithLine *line = rith_line_copy (move->line);

  for (guint i = 0;
       i < move->choice->length && rith_line_get_outcome (line)->result == RITH_RESULT_ONGOING; i++)
    rith_line_push (line, &move->choice->line[i], NULL);
  return line;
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

  line = follow_choice (move);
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

  line = follow_choice (move);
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

static char *
explain_capture (const Case *move)
{
  g_autofree char *captures = describe_captures (move->report);

  if (captures[0] == '\0')
    return NULL;
  /* Translators: a move, and a capture such as "Assault 4 × 3 = 12". */
  return g_strdup_printf (_ ("%s captures: %s."), move->notation, captures);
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

  /* Translators: two moves, and a capture such as "Assault 4 × 3 = 12". */
  return g_strdup_printf (_ ("%s prepares %s, which would capture: %s."), move->notation, notation,
                          captures);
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

/* Held values count for most, then those that need no capture. */
static guint
merit_of_term (const Aim *aim, guint value)
{
  const RithPosition *position = &aim->move->after;

  RITH_SET_FOREACH (id, rith_victory_pool (aim->move->rules, position, aim->move->side))
    if (position->pieces[id].value == value)
      return 4;
  RITH_SET_FOREACH (id, position->army[aim->move->side])
    if (position->pieces[id].value == value)
      return 2;
  return 1;
}

static gboolean
consider_aim (const RithHarmony *harmony, gpointer user_data)
{
  Aim *aim = user_data;
  const Case *move = aim->move;
  gboolean has_mover = FALSE;
  gboolean has_prisoner = !move->rules->harmony_needs_prisoner || move->report->mover.prisoner;
  guint merit = 0;

  for (guint i = 0; i < harmony->size; i++)
    {
      const RithHolding *holding = rith_value_index_find (&aim->value_index, harmony->values[i]);

      if (holding->value == move->report->mover.value)
        has_mover = TRUE;
      else if ((holding->usable_as_prisoner & 1U << move->side) != 0)
        has_prisoner = TRUE;
      merit += merit_of_term (aim, holding->value);
    }

  if (has_mover && has_prisoner && merit > aim->best_merit &&
      rith_harmony_listed_grade (harmony, move->rules) != RITH_REASON_NONE)
    {
      aim->best = *harmony;
      aim->best_merit = merit;
    }
  return FALSE;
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
explain_advance (const Case *move)
{
  const RithRules *rules = move->rules;
  g_autofree Aim *aim = g_new0 (Aim, 1);
  g_autofree char *progression = NULL;
  guint values[RITH_MAX_SOURCES];
  guint count = 0;

  if (!goes_forward (move) ||
      (rules->harmony != RITH_POOL_ADVANCED && rules->harmony != RITH_POOL_BOARD))
    return NULL;

  aim->move = move;
  rith_value_index_init (&aim->value_index, rules, &move->after);
  for (guint i = 0; i < aim->value_index.count; i++)
    if ((aim->value_index.holdings[i].usable & 1U << move->side) != 0)
      values[count++] = aim->value_index.holdings[i].value;
  rith_harmonies_foreach (values, count, rith_rules_lists (rules, RITH_REASON_MAGNA) ? 3 : 4,
                          rules->four_term_proportion, consider_aim, aim);
  if (aim->best_merit == 0)
    return NULL;

  progression = rith_outcome_explain (
      &(RithOutcome){ .reason = rith_harmony_grade (&aim->best), .harmony = aim->best }, rules);
  return g_strdup_printf (
      rith_size_in_enemy_half (move->after.size, move->report->move.to, move->side)
          /* Translators: a move, a value, and a sentence on a progression. */
          ? _ ("%s takes the %u into the enemy half, where it counts toward a harmony. %s")
          /* Translators: a move, a value, and a sentence on a progression. */
          : _ ("%s brings the %u nearer the enemy half, where it will count toward a harmony. %s"),
      move->notation, move->report->mover.value, progression);
}

static char *
explain_quiet_move (const Case *move)
{
  if (rith_move_is_entering (&move->report->move))
    return g_strdup_printf (_ ("%s brings another piece into play."), move->notation);
  if (goes_forward (move))
    return g_strdup_printf (_ ("%s brings a piece forward, nearer to the enemy’s."),
                            move->notation);
  return g_strdup_printf (
      _ ("%s regroups; the computer finds no capture or advance that does better."),
      move->notation);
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
    explain_advance,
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
