#include "model/trial/rith-trial-words.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "rules/rith-notation.h"
#include "text/rith-words.h"

#define SECONDS_PER_MOVE 20

/* From one game in so many, draws are part of the verdict. */
#define OFTEN_DRAWN 4

/* Less than one capture in so many games is not given as an average. */
#define RARELY 10

/* More idle pieces than this are counted and not named. */
#define MOST_NAMED 6

/* Takes over the two sentences. */
static char *
join (char *first, char *second)
{
  char *both = g_strjoin (" ", first, second, NULL);

  g_free (first);
  g_free (second);
  return both;
}

/* An interval is rounded outward. */
static void
find_percentages (const RithPoints *points, double *share, double *low, double *high)
{
  *share = 100 * rith_points_share (points, low, high);
  *low = floor (100 * *low);
  *high = ceil (100 * *high);
}

const char *
rith_balance_title (const RithPoints *white)
{
  switch (rith_points_judge (white))
    {
    case RITH_BALANCE_FAIR:
      return white->draws * OFTEN_DRAWN >= rith_points_count_games (white)
                 ? _ ("Fair, but Often Drawn")
                 : _ ("Fair");
    case RITH_BALANCE_WHITE:
      return _ ("Favours White");
    case RITH_BALANCE_BLACK:
      return _ ("Favours Black");
    default:
      return _ ("Too Few Games to Say");
    }
}

char *
rith_score_describe (const RithPoints *white)
{
  guint games = rith_points_count_games (white);
  double share, low, high;

  find_percentages (white, &share, &low, &high);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "White scores %.0f%% in %u game, and in the long run probably between %.0f%% "
                   "and %.0f%%.",
                   "White scores %.0f%% in %u games, and in the long run probably between %.0f%% "
                   "and %.0f%%.",
                   games),
      share, games, low, high);
}

char *
rith_draws_describe (const RithStandings *standings)
{
  guint draws = standings->white.draws;

  if (draws == 0)
    return g_strdup (_ ("No game was drawn."));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u game of %u was drawn.",
                                       "%u games of %u were drawn.", draws),
                          draws, standings->n_games);
}

char *
rith_lengths_describe (const RithStandings *standings)
{
  double mean = rith_standings_mean_length (standings);
  guint minutes = (guint) MAX (round (mean * SECONDS_PER_MOVE / 60), 1);

  return join (
      g_strdup_printf (_ ("Counting both sides’ moves, a game averages %.0f, and four in five have "
                          "from %u to %u."),
                       mean, rith_standings_length_at (standings, 0.1),
                       rith_standings_length_at (standings, 0.9)),
      g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "That is about %u minute, if a move takes %d seconds.",
                       "That is about %u minutes, if a move takes %d seconds.", minutes),
          minutes, SECONDS_PER_MOVE));
}

char *
rith_captures_describe (const RithStandings *standings)
{
  guint count = rith_standings_count_captures (standings);

  if (count == 0)
    return g_strdup (_ ("Nothing was ever captured."));
  if (count * RARELY < standings->n_games)
    return g_strdup_printf (_ ("Captures are rare: %u in all the games."), count);
  return g_strdup_printf (_ ("A game has %.1f captures on average."),
                          (double) count / standings->n_games);
}

RithSet
rith_idle_pieces_find (const RithStandings *standings, const RithPosition *start)
{
  return rith_set_difference (rith_position_occupied (start),
                              rith_position_squares_of (start, standings->facts.involved));
}

char *
rith_idle_pieces_describe (const RithStandings *standings, const RithPosition *start)
{
  RithSet idle = rith_idle_pieces_find (standings, start);
  guint count = rith_set_size (idle);
  g_autoptr (GString) names = g_string_new (NULL);
  char *sentence;

  if (count == 0)
    return g_strdup (_ ("Every piece captured, was captured or counted in a victory, in one game "
                        "at least."));

  sentence = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE,
                   "%u piece never captured, was never captured and never counted in a victory.",
                   "%u pieces never captured, were never captured and never counted in a victory.",
                   count),
      count);
  if (count > MOST_NAMED)
    return sentence;

  RITH_SET_FOREACH (square, idle)
    {
      g_autofree char *piece = rith_piece_describe (rith_position_piece_at (start, square));

      g_string_append_printf (names, "%s%s", names->len > 0 ? "; " : "", piece);
    }
  /* Translators: a list of pieces. */
  return join (sentence, g_strdup_printf (_ ("Marked: %s."), names->str));
}

char *
rith_skill_describe (const RithPoints *upper)
{
  double share, low, high;

  find_percentages (upper, &share, &low, &high);
  return join (
      g_strdup (low > 50 ? _ ("Skill pays.") : _ ("The games do not show that skill pays.")),
      g_strdup_printf (_ ("Level %d scores %.0f%% against level %d, and in the long run "
                          "probably between %.0f%% and %.0f%%."),
                       RITH_TRIAL_LEVEL, share, RITH_TRIAL_LEVEL - 1, low, high));
}

char *
rith_start_proof_describe (const RithStartProof *proof, const RithLine *start)
{
  guint n = proof->n_moves;
  g_autofree char *move = NULL;
  char *sentence;

  if (proof->result == RITH_RESULT_ONGOING)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "Neither side can force a win within %u move.",
                                         "Neither side can force a win within %u moves.", n),
                            n);

  sentence =
      g_strdup_printf (proof->result == RITH_RESULT_WHITE
                           ? g_dngettext (GETTEXT_PACKAGE, "White can force a win in %u move.",
                                          "White can force a win in %u moves.", n)
                           : g_dngettext (GETTEXT_PACKAGE, "Black can force a win in %u move.",
                                          "Black can force a win in %u moves.", n),
                       n);
  if (proof->result != rith_result_win_for (rith_line_get_position (start)->turn))
    return sentence;

  move = rith_move_to_string (&proof->first);
  return join (sentence, g_strdup_printf (_ ("It begins with %s."), move));
}

char *
rith_suggestion_describe (const RithSuggestion *suggestion, const RithPoints *before)
{
  const RithStandings *confirmed = suggestion->confirmed;
  double share, low, high;
  char *verdict;

  if (confirmed == NULL)
    return g_strdup (_ ("No small change fits this design."));

  find_percentages (&confirmed->white, &share, &low, &high);
  verdict = g_strdup_printf (
      suggestion->is_fairer
          ? _ ("Changes tried: %u. This was the best.")
          : _ ("Changes tried: %u. Even this one, the best, did not prove fairer."),
      suggestion->n_tried);
  return join (verdict,
               g_strdup_printf (_ ("In %u fresh games White scores %.0f%% (probably %.0f%% to "
                                   "%.0f%%) in place of %.0f%%, with %.0f%% drawn and %.0f moves "
                                   "on average."),
                                confirmed->n_games, share, low, high,
                                100 * rith_points_share (before, NULL, NULL),
                                100.0 * confirmed->white.draws / confirmed->n_games,
                                rith_standings_mean_length (confirmed)));
}

char *
rith_trial_describe_stage (RithTrial *trial)
{
  switch (rith_trial_get_stage (trial))
    {
    case RITH_TRIAL_PLAYING:
      return g_strdup_printf (_ ("Level %d is playing itself…"), RITH_TRIAL_LEVEL);
    case RITH_TRIAL_COMPARING:
      return g_strdup_printf (_ ("Level %d is playing level %d…"), RITH_TRIAL_LEVEL,
                              RITH_TRIAL_LEVEL - 1);
    case RITH_TRIAL_SOLVING:
      return g_strdup (_ ("Looking for a forced win…"));
    case RITH_TRIAL_ADJUSTING:
      return g_strdup (_ ("Trying small changes…"));
    case RITH_TRIAL_CONFIRMING:
      return g_strdup (_ ("Confirming the best on fresh games…"));
    default:
      return g_strdup ("");
    }
}

char *
rith_match_game_describe (const RithLine *game)
{
  RithResult result = rith_line_get_outcome (game)->result;
  guint length = rith_line_get_length (game);

  /* Translators: first comes "White wins", "Black wins" or "Draw". */
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s in %u move", "%s in %u moves", length),
      rith_result_title (result != RITH_RESULT_ONGOING ? result : RITH_RESULT_DRAW), length);
}
