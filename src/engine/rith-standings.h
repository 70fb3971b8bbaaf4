/* What the games of a match add up to. */

#pragma once

#include "engine/rith-match.h"

G_BEGIN_DECLS

#define RITH_N_CAPTURE_KINDS (RITH_CAPTURE_PROGRESSION + 1)
#define RITH_N_MATCH_ENDINGS (RITH_REASON_QUIET + 1)

/* Some games' points, from one point of view. */
typedef struct
{
  guint wins;
  guint draws;
  guint losses;
} RithPoints;

/* What happened in one game, from the first move of its line. */
typedef struct
{
  guint captures[RITH_N_CAPTURE_KINDS];
  RithSet involved; /* the ids that captured, were captured or counted in the victory */
} RithGameFacts;

typedef struct
{
  RithHarmony harmony;
  guint wins;
} RithHarmonyWins;

typedef struct
{
  guint n_games;
  RithPoints first; /* the first player's */
  RithPoints white;
  guint endings[RITH_N_MATCH_ENDINGS];
  guint64 total_moves;
  guint shortest;
  guint longest;
  GArray *lengths;   /* of guint: how many games had each number of moves, up to the longest */
  GArray *harmonies; /* of RithHarmonyWins, the most wins first */
  RithGameFacts facts;
} RithStandings;

typedef enum
{
  RITH_BALANCE_UNKNOWN, /* too few games to say */
  RITH_BALANCE_FAIR,
  RITH_BALANCE_WHITE,
  RITH_BALANCE_BLACK,
} RithBalance;

/* A game is fair if White's share is surely this near to a half. */
#define RITH_FAIR_MARGIN 0.1

RithGameFacts rith_game_facts_gather (const RithLine *game);

RithStandings *rith_standings_new (void);
void rith_standings_free (RithStandings *standings);

/* Counts the next game of a match, and returns its own facts. */
RithGameFacts rith_standings_add (RithStandings *standings, const RithLine *game);

/* Plays a whole match. */
RithStandings *rith_standings_of_match (const RithMatch *match);

double rith_standings_mean_length (const RithStandings *standings);

/* The least length that @share of the games, from 0 to 1, do not pass. There must be a game. */
guint rith_standings_length_at (const RithStandings *standings, double share);

guint rith_standings_count_captures (const RithStandings *standings);

guint rith_points_count_games (const RithPoints *points);

/* The share of the points won, from 0 to 1, and its 95% confidence interval. @low and @high may be
 * NULL. */
double rith_points_share (const RithPoints *points, double *low, double *high);

/* What White's points show, going by their interval. */
RithBalance rith_points_judge (const RithPoints *white);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithStandings, rith_standings_free)

G_END_DECLS
