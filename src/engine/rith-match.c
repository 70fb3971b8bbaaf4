#include "engine/rith-match.h"

#include <math.h>

/* The normal deviate that leaves 2.5% on each side. */
#define DEVIATE 1.96

struct _RithMatch
{
  RithLine *start;
  RithLimits players[2];
  RithEngine *engines[2];
  guint opening_moves;
  guint32 seed;
  guint n_games;
  RithStandings standings;
};

RithMatch *
rith_match_new (const RithLine *start, const RithLimits *players, guint opening_moves, guint32 seed)
{
  RithMatch *match = g_new (RithMatch, 1);

  *match = (RithMatch){
    .start = rith_line_copy (start),
    .players = { players[0], players[1] },
    .engines = { rith_engine_new (), rith_engine_new () },
    .opening_moves = opening_moves,
    .seed = seed,
  };
  return match;
}

void
rith_match_free (RithMatch *match)
{
  rith_line_free (match->start);
  rith_engine_free (match->engines[0]);
  rith_engine_free (match->engines[1]);
  g_free (match);
}

static gboolean
is_over (const RithLine *line)
{
  return rith_line_get_outcome (line)->result != RITH_RESULT_ONGOING;
}

static guint32
draw_seed (const RithMatch *match, guint number)
{
  return (guint32) rith_scramble ((guint64) match->seed << 32 | number);
}

static void
play_move (RithEngine *engine, RithLine *line, RithLimits limits, guint32 seed)
{
  RithSearchResult choice;

  limits.seed = seed + rith_line_get_length (line);
  rith_engine_search (engine, line, &limits, &choice);
  rith_line_push (line, &choice.line[0], NULL);
}

/* It stops short of a move that would end the game. */
static RithLine *
play_opening (RithMatch *match)
{
  RithLine *line = rith_line_copy (match->start);

  for (guint i = 0; i < match->opening_moves && !is_over (line); i++)
    {
      play_move (match->engines[0], line, (RithLimits){ .style = RITH_STYLE_RANDOM },
                 draw_seed (match, match->n_games / 2));
      if (is_over (line))
        {
          rith_line_truncate (line, rith_line_get_length (line) - 1);
          break;
        }
    }
  return line;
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
count_game (RithMatch *match, const RithLine *line, RithSide first_side)
{
  const RithOutcome *outcome = rith_line_get_outcome (line);
  RithStandings *standings = &match->standings;
  guint length = rith_line_get_length (line);

  count_points (&standings->first, outcome->result, first_side);
  count_points (&standings->white, outcome->result, RITH_WHITE);
  standings->endings[outcome->reason]++;
  standings->total_moves += length;
  standings->shortest = match->n_games == 0 ? length : MIN (standings->shortest, length);
  standings->longest = MAX (standings->longest, length);
  match->n_games++;
}

RithLine *
rith_match_play (RithMatch *match)
{
  RithSide first_side = match->n_games % 2 == 0 ? RITH_WHITE : RITH_BLACK;
  RithLine *line = play_opening (match);
  guint last_move = rith_line_get_length (line) + RITH_MAX_MATCH_MOVES;

  rith_engine_forget (match->engines[0]);
  rith_engine_forget (match->engines[1]);
  while (!is_over (line) && rith_line_get_length (line) < last_move)
    {
      guint player = rith_line_get_position (line)->turn == first_side ? 0 : 1;

      play_move (match->engines[player], line, match->players[player],
                 draw_seed (match, ~match->n_games));
    }

  count_game (match, line, first_side);
  return line;
}

const RithStandings *
rith_match_get_standings (const RithMatch *match)
{
  return &match->standings;
}

/* Wilson's interval, which stays honest at 0% and 100%. Draws only make it a little too wide. */
double
rith_points_share (const RithPoints *points, double *low, double *high)
{
  double games = MAX (points->wins + points->draws + points->losses, 1);
  double share = (points->wins + points->draws / 2.0) / games;
  double pull = DEVIATE * DEVIATE / games;
  double centre = (share + pull / 2) / (1 + pull);
  double reach = sqrt (pull * share * (1 - share) + pull * pull / 4) / (1 + pull);

  *low = MAX (centre - reach, 0);
  *high = MIN (centre + reach, 1);
  return share;
}
