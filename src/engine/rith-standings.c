#include "engine/rith-standings.h"

#include <math.h>

/* The normal deviate that leaves 2.5% on each side. */
#define DEVIATE 1.96

/* An agent stands where it did before the move, unless it is the piece that moved. */
static void
involve_threat (RithSet *ids,
                const RithThreat *threat,
                const RithPosition *before,
                const RithMove *move)
{
  rith_set_add (ids, before->ids[threat->victim]);
  for (guint i = 0; i < threat->n_agents; i++)
    rith_set_add (ids, threat->agents[i] == move->to ? rith_move_find_piece (move, before)
                                                     : before->ids[threat->agents[i]]);
}

static void
note_move (RithGameFacts *facts, const RithReport *report, const RithPosition *before)
{
  for (guint i = 0; i < rith_report_get_n_captures (report); i++)
    {
      const RithCapture *capture = rith_report_get_capture (report, i);

      facts->captures[capture->threat.kind]++;
      rith_set_add (&facts->involved, capture->taken_id);
      /* A payment's agents were noted with the demand. */
      if (!rith_move_is_payment (&report->move))
        involve_threat (&facts->involved, &capture->threat, before, &report->move);
    }
  for (guint i = 0; i < rith_report_get_n_demands (report); i++)
    involve_threat (&facts->involved, rith_report_get_demand (report, i), before, &report->move);
}

RithGameFacts
rith_game_facts_gather (const RithLine *game)
{
  g_autoptr (RithReport) report = rith_report_new ();
  const RithOutcome *outcome = rith_line_get_outcome (game);
  RithPosition position = *rith_line_get_start (game);
  RithGameFacts facts = { 0 };

  for (guint i = 0; i < rith_line_get_length (game); i++)
    {
      RithPosition before = position;

      rith_play (rith_line_get_rules (game), &position, rith_line_get_move (game, i), NULL, report);
      note_move (&facts, report, &before);
    }
  if (rith_reason_is_victory (outcome->reason))
    rith_set_merge (&facts.involved, outcome->tally.pieces);
  return facts;
}

RithStandings *
rith_standings_new (void)
{
  RithStandings *standings = g_new0 (RithStandings, 1);

  standings->lengths = g_array_new (FALSE, TRUE, sizeof (guint));
  standings->harmonies = g_array_new (FALSE, FALSE, sizeof (RithHarmonyWins));
  return standings;
}

void
rith_standings_free (RithStandings *standings)
{
  g_array_unref (standings->lengths);
  g_array_unref (standings->harmonies);
  g_free (standings);
}

static void
count_points (RithPoints *points, RithResult result, RithSide side)
{
  if (result == rith_result_win_for (side))
    points->wins++;
  else if (result == rith_result_win_for (rith_side_other (side)))
    points->losses++;
  else
    points->draws++;
}

static void
count_length (RithStandings *standings, guint length)
{
  standings->total_moves += length;
  standings->shortest = standings->n_games == 0 ? length : MIN (standings->shortest, length);
  standings->longest = MAX (standings->longest, length);
  g_array_set_size (standings->lengths, standings->longest + 1);
  g_array_index (standings->lengths, guint, length)++;
}

static int
compare_wins (gconstpointer a, gconstpointer b)
{
  const RithHarmonyWins *one = a;
  const RithHarmonyWins *other = b;

  if (one->wins != other->wins)
    return one->wins > other->wins ? -1 : 1;
  return rith_harmony_compare (&one->harmony, &other->harmony);
}

static void
count_harmony (GArray *harmonies, const RithHarmony *harmony)
{
  guint i = 0;

  while (i < harmonies->len &&
         rith_harmony_compare (&g_array_index (harmonies, RithHarmonyWins, i).harmony, harmony) !=
             0)
    i++;
  if (i == harmonies->len)
    g_array_append_vals (harmonies, &(RithHarmonyWins){ *harmony, 0 }, 1);
  g_array_index (harmonies, RithHarmonyWins, i).wins++;
  g_array_sort (harmonies, compare_wins);
}

RithGameFacts
rith_standings_add (RithStandings *standings, const RithLine *game)
{
  const RithOutcome *outcome = rith_line_get_outcome (game);
  RithGameFacts facts = rith_game_facts_gather (game);

  count_points (&standings->first, outcome->result, rith_match_first_side (standings->n_games));
  count_points (&standings->white, outcome->result, RITH_WHITE);
  count_length (standings, rith_line_get_length (game));
  standings->endings[outcome->reason]++;
  if (rith_reason_is_harmony (outcome->reason))
    count_harmony (standings->harmonies, &outcome->harmony);
  for (guint kind = 0; kind < RITH_N_CAPTURE_KINDS; kind++)
    standings->facts.captures[kind] += facts.captures[kind];
  rith_set_merge (&standings->facts.involved, facts.involved);
  standings->n_games++;
  return facts;
}

static gboolean
count_game (guint number, RithLine *game, gpointer standings)
{
  rith_standings_add (standings, game);
  rith_line_free (game);
  return TRUE;
}

RithStandings *
rith_standings_of_match (const RithMatch *match)
{
  RithStandings *standings = rith_standings_new ();

  rith_match_play (match, count_game, standings);
  return standings;
}

double
rith_standings_mean_length (const RithStandings *standings)
{
  return (double) standings->total_moves / MAX (standings->n_games, 1);
}

guint
rith_standings_length_at (const RithStandings *standings, double share)
{
  guint length = standings->shortest;
  guint passed = g_array_index (standings->lengths, guint, length);

  while (length < standings->longest && passed < share * standings->n_games)
    passed += g_array_index (standings->lengths, guint, ++length);
  return length;
}

guint
rith_standings_count_captures (const RithStandings *standings)
{
  guint count = 0;

  for (guint kind = 0; kind < RITH_N_CAPTURE_KINDS; kind++)
    count += standings->facts.captures[kind];
  return count;
}

guint
rith_points_count_games (const RithPoints *points)
{
  return points->wins + points->draws + points->losses;
}

/* Wilson's interval, which stays honest at 0% and 100%. Draws only make it a little too wide. */
double
rith_points_share (const RithPoints *points, double *low, double *high)
{
  double games = MAX (rith_points_count_games (points), 1);
  double share = (points->wins + points->draws / 2.0) / games;
  double pull = DEVIATE * DEVIATE / games;
  double centre = (share + pull / 2) / (1 + pull);
  double reach = sqrt (pull * share * (1 - share) + pull * pull / 4) / (1 + pull);

  if (low != NULL)
    *low = MAX (centre - reach, 0);
  if (high != NULL)
    *high = MIN (centre + reach, 1);
  return share;
}

RithBalance
rith_points_judge (const RithPoints *white)
{
  double low;
  double high;

  rith_points_share (white, &low, &high);
  if (low >= 0.5 - RITH_FAIR_MARGIN && high <= 0.5 + RITH_FAIR_MARGIN)
    return RITH_BALANCE_FAIR;
  if (low > 0.5)
    return RITH_BALANCE_WHITE;
  return high < 0.5 ? RITH_BALANCE_BLACK : RITH_BALANCE_UNKNOWN;
}
