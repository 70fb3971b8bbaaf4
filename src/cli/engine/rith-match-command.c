/* rithmo match: progress goes to standard error, and the results to standard output. */

#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/engine/rith-effort.h"
#include "cli/engine/rith-match-record.h"
#include "cli/rith-command.h"
#include "engine/rith-level.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "text/rith-match-words.h"
#include "text/rith-words.h"

#define USUAL_GAMES 20
#define MOST_GAMES 1000000
#define MOST_OPENING 200

typedef struct
{
  RithEffort effort;
  char *players[2];
  char *games;
  char *opening;
  char *variant;
  char *at;
  char *jobs;
  char *csv;
  char *save;
} Options;

typedef struct
{
  RithStandings *standings;
  RithMatchRecord *record;
  int n_games;
  GError **error;
} Run;

static void
options_clear (Options *options)
{
  rith_effort_clear (&options->effort);
  g_free (options->players[0]);
  g_free (options->players[1]);
  g_free (options->games);
  g_free (options->opening);
  g_free (options->variant);
  g_free (options->at);
  g_free (options->jobs);
  g_free (options->csv);
  g_free (options->save);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
parse_options (char ***words, Options *options, GError **error)
{
  GOptionEntry entries[] = {
    [RITH_N_EFFORT_OPTIONS] =
        /* Translators: the three quoted words are typed as they are. */
    { "first", 0, 0, G_OPTION_ARG_STRING, &options->players[0],
      N_ ("One player: a level from 1 to 5, “full”, “plain” or “random”"), N_ ("PLAYER") },
    { "second", 0, 0, G_OPTION_ARG_STRING, &options->players[1], N_ ("The other player"),
      N_ ("PLAYER") },
    { "games", 0, 0, G_OPTION_ARG_STRING, &options->games, N_ ("Play this many games"), "N" },
    { "opening", 0, 0, G_OPTION_ARG_STRING, &options->opening,
      N_ ("Open each pair of games with this many random moves"), "N" },
    { "variant", 0, 0, G_OPTION_ARG_STRING, &options->variant,
      N_ ("Play a built-in variant in place of a file"), N_ ("NAME") },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &options->jobs, N_ ("Play this many games at once"), "N" },
    { "csv", 0, 0, G_OPTION_ARG_FILENAME, &options->csv,
      N_ ("Write a table with a row for each game"), N_ ("FILE") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &options->save, N_ ("Save each game in this folder"),
      N_ ("FOLDER") },
    rith_command_at_option (&options->at),
    { NULL },
  };

  rith_effort_list_options (&options->effort, entries);
  if (!rith_command_parse (words, entries, 0, 1, error))
    return FALSE;

  if (options->players[0] == NULL)
    options->players[0] = g_strdup ("3");
  if (options->players[1] == NULL)
    options->players[1] = g_strdup (options->players[0]);
  return TRUE;
}

static char *
list_variant_ids (void)
{
  GListModel *variants = rith_variant_list_built_in ();
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);

      g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "", rith_variant_get_id (variant));
    }
  return g_string_free (ids, FALSE);
}

static RithGame *
find_start (const char *path, const char *at, const char *variant_id, GError **error)
{
  RithVariant *variant =
      variant_id != NULL ? rith_variant_find_built_in (variant_id) : rith_variant_get_standard ();
  g_autofree char *ids = list_variant_ids ();

  if (path != NULL && variant_id != NULL)
    g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                         _ ("Give a file or a variant, but not both"));
  else if (path == NULL && at != NULL)
    g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("--at needs a file"));
  else if (variant == NULL)
    g_set_error (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("--variant: Give one of %s"), ids);
  else
    return path != NULL ? rith_command_load (path, at, error) : rith_game_new (variant, NULL);
  return NULL;
}

/* On a terminal each line takes the place of the last. */
static void
print_progress (const RithPoints *points, int n_games)
{
  guint played = rith_points_count_games (points);
  gboolean in_place = isatty (STDERR_FILENO) && played < (guint) n_games;

  /* Translators: then come the first player's wins, draws and losses. */
  g_fprintf (stderr, _ ("Game %u of %d: +%u =%u −%u"), played, n_games, points->wins, points->draws,
             points->losses);
  g_fprintf (stderr, "%s", in_place ? "\r" : "\n");
}

static void
print_points (const char *title, const RithPoints *points)
{
  double low;
  double high;
  double share = rith_points_share (points, &low, &high);

  /* Translators: a player, his share of the points and its range, and his wins, draws and losses.
   */
  g_printf (_ ("%s: %.1f%% (95%% interval %.1f–%.1f), +%u =%u −%u"), title, 100 * share, 100 * low,
            100 * high, points->wins, points->draws, points->losses);
  g_printf ("\n");
}

static void
print_standings (const RithStandings *standings, const Options *options)
{
  /* Translators: two players, each a level's number or a word such as "random". */
  g_autofree char *pairing =
      g_strdup_printf (_ ("%s against %s"), options->players[0], options->players[1]);

  print_points (pairing, &standings->first);
  print_points (rith_side_title (RITH_WHITE), &standings->white);
  g_printf (_ ("Draws: %.1f%%"), 100.0 * standings->white.draws / standings->n_games);
  g_printf ("\n");
  g_printf (_ ("Moves in a game: %.1f on average, from %u to %u"),
            rith_standings_mean_length (standings), standings->shortest, standings->longest);
  g_printf ("\n%s\n", _ ("Endings:"));

  for (RithReason reason = RITH_REASON_NONE; reason < RITH_N_MATCH_ENDINGS; reason++)
    if (standings->endings[reason] > 0)
      g_printf ("%7u  %s\n", standings->endings[reason], rith_match_ending_title (reason));
}

static void
print_captures (const RithStandings *standings)
{
  if (rith_standings_count_captures (standings) > 0)
    g_printf ("%s\n", _ ("Captures:"));
  for (RithCaptureKind kind = 0; kind < RITH_N_CAPTURE_KINDS; kind++)
    if (standings->facts.captures[kind] > 0)
      g_printf ("%7u  %s\n", standings->facts.captures[kind], rith_capture_kind_title (kind));
}

static void
print_harmonies (const GArray *harmonies)
{
  if (harmonies->len > 0)
    g_printf ("%s\n", _ ("Winning harmonies:"));
  for (guint i = 0; i < harmonies->len; i++)
    {
      const RithHarmonyWins *entry = &g_array_index (harmonies, RithHarmonyWins, i);
      g_autofree char *title = rith_harmony_title (&entry->harmony);

      g_printf ("%7u  %s\n", entry->wins, title);
    }
}

static gboolean
take_game (guint number, RithLine *game, gpointer data)
{
  g_autoptr (RithLine) owned = game;
  Run *run = data;
  RithGameFacts facts = rith_standings_add (run->standings, owned);

  print_progress (&run->standings->first, run->n_games);
  return rith_match_record_add (run->record, number, owned, &facts, run->error);
}

/* All but its start. */
static gboolean
plan_match (const Options *options, RithMatch *match, GError **error)
{
  int n_games = USUAL_GAMES;
  int opening = RITH_USUAL_OPENING;
  int jobs = 1;

  if (!rith_effort_get_limits (&options->effort, "--first", options->players[0], &match->players[0],
                               error) ||
      !rith_effort_get_limits (&options->effort, "--second", options->players[1],
                               &match->players[1], error) ||
      !rith_effort_parse_number ("--games", options->games, 1, MOST_GAMES, &n_games, error) ||
      !rith_effort_parse_number ("--opening", options->opening, 0, MOST_OPENING, &opening, error) ||
      !rith_effort_parse_number ("--jobs", options->jobs, 1, RITH_MAX_JOBS, &jobs, error))
    return FALSE;

  match->n_games = (guint) n_games;
  match->opening_moves = (guint) opening;
  match->jobs = (guint) jobs;
  match->paired = TRUE;
  match->seed = match->players[0].seed;
  return TRUE;
}

/* A level as its digit, however it was typed: "+3" would be a formula in a spreadsheet. */
static char *
name_player (const char *typed)
{
  int level;

  if (rith_number_parse (typed, 1, RITH_N_LEVELS, &level, NULL))
    return g_strdup_printf ("%d", level);
  return g_ascii_strdown (typed, -1);
}

static gboolean
run_match (const RithMatch *match, RithVariant *variant, const Options *options, GError **error)
{
  g_autoptr (RithStandings) standings = rith_standings_new ();
  g_autofree char *first = name_player (options->players[0]);
  g_autofree char *second = name_player (options->players[1]);
  char *names[] = { first, second };
  g_autoptr (RithMatchRecord) record =
      rith_match_record_new (variant, names, match->n_games, options->csv, options->save, error);

  if (record == NULL ||
      !rith_match_play (match, take_game, &(Run){ standings, record, (int) match->n_games, error }))
    return FALSE;

  print_standings (standings, options);
  print_captures (standings);
  print_harmonies (standings->harmonies);
  return rith_match_record_finish (record, error);
}

gboolean
rith_command_match (char ***words, GError **error)
{
  g_auto (Options) options = { { NULL } };
  g_autoptr (RithGame) game = NULL;
  RithMatch match = { NULL };

  if (!parse_options (words, &options, error) || !plan_match (&options, &match, error))
    return FALSE;

  game = find_start ((*words)[1], options.at, options.variant, error);
  if (game == NULL)
    return FALSE;
  if (rith_game_is_over (game))
    return rith_fail (error, RITH_ERROR_ILLEGAL,
                      _ ("The game is over, so no match can start there"));

  match.start = rith_game_get_line (game);
  return run_match (&match, rith_game_get_variant (game), &options, error);
}
