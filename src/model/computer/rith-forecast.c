#include "model/computer/rith-forecast.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "analysis/rith-numbers.h"
#include "analysis/rith-planner.h"
#include "model/rith-narration.h"
#include "rules/rith-notation.h"
#include "text/rith-plan-words.h"
#include "text/rith-words.h"

/* A lead of this score is about three quarters of the way to a certain win. */
#define CLEAR_LEAD 500.0

#define SHOWN_MOVES 6

/* A capture serves a plan only if that is among the best so many. */
#define N_PLANS 3

double
rith_score_to_advantage (int score)
{
  if (rith_score_is_decided (score))
    return score > 0 ? 1 : -1;
  return tanh (score / CLEAR_LEAD);
}

void
rith_forecast_shorten (RithSearchResult *choice)
{
  if (!rith_score_is_decided (choice->score))
    choice->length = MIN (choice->length, SHOWN_MOVES);
}

RithLine *
rith_forecast_follow (const RithLine *line, const RithSearchResult *choice)
{
  RithLine *copy = rith_line_copy (line);

  for (guint i = 0;
       i < choice->length && rith_line_get_outcome (copy)->result == RITH_RESULT_ONGOING; i++)
    rith_line_push (copy, &choice->line[i], NULL);
  return copy;
}

RithReport *
rith_forecast_find_capture (const RithLine *line,
                            const RithSearchResult *choice,
                            RithSide side,
                            guint *from)
{
  g_autoptr (RithReport) report = rith_report_new ();
  RithPosition position = *rith_line_get_position (line);

  for (guint i = 0; i < choice->length; i++)
    if (rith_play (rith_line_get_rules (line), &position, &choice->line[i], NULL, report) &&
        i >= *from && rith_report_get_n_captures (report) > 0 &&
        rith_report_get_capture (report, 0)->victim.side != side)
      {
        *from = i;
        return g_steal_pointer (&report);
      }
  return NULL;
}

static GArray *
list_plans (const RithRules *rules, const RithPosition *position, RithSide side, guint count)
{
  g_autoptr (RithPlanner) planner = rith_planner_new (rules, position, side);

  return rith_planner_list (planner, NULL, count);
}

gboolean
rith_forecast_find_plan (const RithRules *rules,
                         const RithPosition *position,
                         RithSide side,
                         RithPlan *plan)
{
  g_autoptr (GArray) plans = list_plans (rules, position, side, 1);

  if (plans->len > 0)
    *plan = g_array_index (plans, RithPlan, 0);
  return plans->len > 0;
}

/* The value of a term of @plan that @report captures, or 0. */
static guint
find_term_taken (const RithPlan *plan, const RithReport *report)
{
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    for (guint term = 0; term < plan->harmony.size; term++)
      if (rith_step_captures (&plan->steps[term]) &&
          plan->harmony.values[term] == rith_report_get_capture (report, i)->taken.value)
        return plan->harmony.values[term];
  return 0;
}

char *
rith_forecast_describe_purpose (const RithRules *rules,
                                const RithPosition *position,
                                const RithReport *report)
{
  g_autoptr (GArray) plans = NULL;
  RithSide side;

  if (rith_report_get_n_captures (report) == 0)
    return NULL;

  side = rith_side_other (rith_report_get_capture (report, 0)->victim.side);
  plans = list_plans (rules, position, side, N_PLANS);
  for (guint i = 0; i < plans->len; i++)
    {
      guint value = find_term_taken (&g_array_index (plans, RithPlan, i), report);
      g_autofree char *name = rith_plan_name (&g_array_index (plans, RithPlan, i));

      if (value != 0)
        /* Translators: a piece's value, and a progression such as "4 6 8". */
        return g_strdup_printf (_ ("The %u counts towards %s."), value, name);
    }
  return NULL;
}

char *
rith_forecast_name_victory (const RithOutcome *outcome)
{
  return rith_reason_is_harmony (outcome->reason)
             ? rith_values_to_string (outcome->harmony.values, outcome->harmony.size)
             : g_strdup (rith_reason_title (outcome->reason));
}

static int
score_for_white (const RithLine *line, const RithSearchResult *choice)
{
  return rith_line_get_position (line)->turn == RITH_WHITE ? choice->score : -choice->score;
}

/* The winner's own turns. A ransom that loses whatever is paid leaves him none, but counts as one.
 */
static guint
count_turns (int score)
{
  return MAX ((rith_score_moves_left (score) + 1) / 2, 1);
}

static char *
describe_win_distance (int score, GStrv names)
{
  const char *player = rith_names_get (names, score > 0 ? RITH_WHITE : RITH_BLACK);

  if (player != NULL)
    /* Translators: a player's name. Here and below, the number is of the winner's turns. */
    return g_strdup_printf (_ ("%s wins in %u"), player, count_turns (score));
  return g_strdup_printf (score > 0 ? _ ("White wins in %u") : _ ("Black wins in %u"),
                          count_turns (score));
}

static char *
describe_win (int score, const RithOutcome *outcome, GStrv names)
{
  g_autofree char *win = describe_win_distance (score, names);
  g_autofree char *victory =
      outcome->result != RITH_RESULT_ONGOING ? rith_forecast_name_victory (outcome) : NULL;

  return g_strjoin (": ", win, victory, NULL);
}

static char *
describe_take (const RithReport *report, RithSide side, GStrv names)
{
  guint value = rith_report_get_capture (report, 0)->taken.value;

  if (rith_names_get (names, side) != NULL)
    /* Translators: a player's name, and a piece's value. */
    return g_strdup_printf (_ ("%s takes the %u"), names[side], value);
  return g_strdup_printf (side == RITH_WHITE ? _ ("White takes the %u") : _ ("Black takes the %u"),
                          value);
}

/* Each side's first capture, in the order of play; NULL if there is none. */
static char *
describe_takes (const RithLine *line, const RithSearchResult *choice, GStrv names)
{
  g_autofree char *white = NULL;
  g_autofree char *black = NULL;
  guint when[RITH_N_SIDES] = { 0 };

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    {
      g_autoptr (RithReport) report = rith_forecast_find_capture (line, choice, side, &when[side]);

      if (report != NULL)
        *(side == RITH_WHITE ? &white : &black) = describe_take (report, side, names);
    }
  if (white == NULL || black == NULL)
    return g_strdup (white != NULL ? white : black);
  return when[RITH_WHITE] < when[RITH_BLACK] ? g_strjoin (" · ", white, black, NULL)
                                             : g_strjoin (" · ", black, white, NULL);
}

static char *
describe_aim (const RithLine *end, RithSide side, GStrv names)
{
  g_autofree char *name = NULL;
  RithPlan plan;

  if (!rith_forecast_find_plan (rith_line_get_rules (end), rith_line_get_position (end), side,
                                &plan))
    return g_strdup (_ ("Nothing is captured"));
  name = rith_plan_name (&plan);
  if (rith_names_get (names, side) != NULL)
    /* Translators: a player's name, and a plan such as "4 6 8". */
    return g_strdup_printf (_ ("%s aims at %s"), names[side], name);
  /* Translators: %s is a plan, such as "4 6 8". */
  return g_strdup_printf (side == RITH_WHITE ? _ ("White aims at %s") : _ ("Black aims at %s"),
                          name);
}

char *
rith_forecast_describe (const RithLine *line, const RithSearchResult *choice, GStrv names)
{
  g_autoptr (RithLine) end = rith_forecast_follow (line, choice);
  const RithOutcome *outcome = rith_line_get_outcome (end);
  char *takes;

  if (rith_score_is_decided (choice->score))
    return describe_win (score_for_white (line, choice), outcome, names);
  if (outcome->result == RITH_RESULT_DRAW)
    return g_strdup (rith_result_title (outcome->result));
  takes = describe_takes (line, choice, names);
  return takes != NULL ? takes : describe_aim (end, rith_line_get_position (line)->turn, names);
}

char *
rith_forecast_write_score (const RithLine *line, const RithSearchResult *choice)
{
  int score = score_for_white (line, choice);
  double lead = round (ABS (score) / 10.0) / 10;

  if (rith_score_is_decided (score))
    return g_strdup_printf ("#%s%u", score > 0 ? "" : "−", count_turns (score));
  return g_strdup_printf ("%s%.1f", lead == 0 ? "" : score > 0 ? "+" : "−", lead);
}

char *
rith_forecast_write_moves (const RithSearchResult *choice, guint from)
{
  GString *text = g_string_new (NULL);

  for (guint i = from; i < choice->length; i++)
    {
      g_autofree char *notation = rith_move_to_string (&choice->line[i]);

      g_string_append_printf (text, "%s%s", i > from ? " " : "", notation);
    }
  return g_string_free (text, FALSE);
}
