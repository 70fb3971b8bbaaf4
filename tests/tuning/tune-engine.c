/* Tunes the evaluation's weights by self-play, or tries some against the built-in ones.
 * docs/dev/engine.md has the method. */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "engine/rith-standings.h"
#include "engine/rith-weights.h"
#include "model/rith-game.h"

/* A pair of games that is won outright moves each weight by this share of its step, at first. */
#define RATE 0.12

typedef struct
{
  const char *name;
  size_t offset;
  int step; /* how far it is tried on either side of its value */
  int most;
} Weight;

#define WEIGHT(name, step, most)                                                                   \
  {                                                                                                \
#name, offsetof(RithWeights, name), step, most                                                 \
  }

static const Weight table[] = {
  WEIGHT (rank, 2, 30),           WEIGHT (advanced, 5, 100),    WEIGHT (reserve, 15, 200),
  WEIGHT (ample, 100, 2000),      WEIGHT (surplus, 12, 100),    WEIGHT (harmony, 20, 400),
  WEIGHT (capture_ease, 3, 64),   WEIGHT (minor, 150, 3000),    WEIGHT (minor_finish, 200, 3000),
  WEIGHT (figure, 15, 200),       WEIGHT (figure_decay, 6, 90), WEIGHT (figure_capture, 2, 30),
  WEIGHT (figure_setback, 1, 30), WEIGHT (hunt, 15, 200),       WEIGHT (hunt_needed, 25, 400),
  WEIGHT (hunt_pyramid, 40, 600), WEIGHT (hunt_decay, 6, 95),   WEIGHT (barred, 120, 2000),
  WEIGHT (barred_face, 30, 400),  WEIGHT (net, 30, 400),        WEIGHT (cornered, 50, 600),
  WEIGHT (caution, 12, 100),      WEIGHT (fade, 15, 90),
};

#define N_WEIGHTS G_N_ELEMENTS (table)

G_STATIC_ASSERT (N_WEIGHTS * sizeof (int) == sizeof (RithWeights));

static int n_pairs = 100;
static int n_nodes = 2000;
static int seed = 1;
static gboolean compares;
static char **settings;
static char **files;

static const GOptionEntry options[] = {
  { "pairs", 0, 0, G_OPTION_ARG_INT, &n_pairs, "Play so many pairs of games for each file", "N" },
  { "nodes", 0, 0, G_OPTION_ARG_INT, &n_nodes, "Visit so many positions for a move", "N" },
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed the random choices", "N" },
  { "set", 0, 0, G_OPTION_ARG_STRING_ARRAY, &settings, "Start from another weight", "NAME=N" },
  { "compare", 0, 0, G_OPTION_ARG_NONE, &compares, "Only play against the built-in weights", NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, "FILE…" },
  G_OPTION_ENTRY_NULL,
};

static int *
field (RithWeights *weights, guint index)
{
  return G_STRUCT_MEMBER_P (weights, table[index].offset);
}

static gboolean
apply_setting (RithWeights *weights, const char *setting, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (setting, "=", 2);
  gint64 value = 0;

  for (guint i = 0; i < N_WEIGHTS && g_strv_length (parts) == 2; i++)
    if (g_str_equal (parts[0], table[i].name))
      {
        if (!g_ascii_string_to_signed (parts[1], 10, 0, table[i].most, &value, error))
          return FALSE;
        *field (weights, i) = (int) value;
        return TRUE;
      }
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "“%s” sets no weight", setting);
  return FALSE;
}

static gboolean
load_game (GPtrArray *games, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  RithGame *game = rith_game_load (file, error);

  if (game != NULL)
    g_ptr_array_add (games, game);
  return game != NULL;
}

/* The first player's points. */
static RithPoints
play (RithGame *game, const RithWeights *first, const RithWeights *second, int pairs, guint32 draw)
{
  RithMatch match = {
    .start = rith_game_get_line (game),
    .players = { { .nodes = (guint) n_nodes, .weights = first },
                 { .nodes = (guint) n_nodes, .weights = second } },
    .opening_moves = RITH_USUAL_OPENING,
    .paired = TRUE,
    .seed = draw,
    .n_games = 2 * (guint) pairs,
  };
  g_autoptr (RithStandings) standings = rith_standings_of_match (&match);

  return standings->first;
}

static void
print_points (const char *title, const RithPoints *points)
{
  double low;
  double high;
  double share = rith_points_share (points, &low, &high);

  printf ("%s: %.1f%% (%.1f to %.1f), +%u =%u -%u\n", title, 100 * share, 100 * low, 100 * high,
          points->wins, points->draws, points->losses);
}

static void
compare (GPtrArray *games, const RithWeights *weights)
{
  RithPoints all = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      RithPoints points =
          play (games->pdata[i], weights, &rith_tuned_weights, n_pairs, (guint32) seed);

      print_points (files[i], &points);
      all = (RithPoints){ all.wins + points.wins, all.draws + points.draws,
                          all.losses + points.losses };
    }
  print_points ("all", &all);
}

/* One round of SPSA: two players lean opposite ways in every weight, and @values follow the winner.
 */
static void
tune_once (double *values, RithGame *game, GRand *rand, double rate)
{
  RithWeights one;
  RithWeights other;
  int leans[N_WEIGHTS];
  RithPoints points;

  for (guint i = 0; i < N_WEIGHTS; i++)
    {
      int value = (int) lround (values[i]);

      leans[i] = g_rand_boolean (rand) ? table[i].step : -table[i].step;
      *field (&one, i) = CLAMP (value + leans[i], 0, table[i].most);
      *field (&other, i) = CLAMP (value - leans[i], 0, table[i].most);
    }

  points = play (game, &one, &other, 1, g_rand_int (rand));
  for (guint i = 0; i < N_WEIGHTS; i++)
    {
      values[i] += rate * leans[i] * ((double) points.wins - points.losses) / 2;
      values[i] = CLAMP (values[i], 0, table[i].most);
    }
}

static void
tune (GPtrArray *games, RithWeights *start)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed ((guint32) seed);
  guint n_rounds = (guint) n_pairs * games->len;
  double values[N_WEIGHTS];

  for (guint i = 0; i < N_WEIGHTS; i++)
    values[i] = *field (start, i);
  for (guint round = 0; round < n_rounds; round++)
    tune_once (values, games->pdata[round % games->len], rand, RATE * (1 - 0.5 * round / n_rounds));
  for (guint i = 0; i < N_WEIGHTS; i++)
    printf ("  .%s = %ld,\n", table[i].name, lround (values[i]));
}

static gboolean
read_arguments (char **argv, RithWeights *weights, GPtrArray *games, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;
  if (files == NULL || n_pairs < 1 || n_nodes < 1)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   "It takes at least one file, one pair of games and one position for a move");
      return FALSE;
    }

  for (guint i = 0; settings != NULL && settings[i] != NULL; i++)
    if (!apply_setting (weights, settings[i], error))
      return FALSE;
  for (guint i = 0; files[i] != NULL; i++)
    if (!load_game (games, files[i], error))
      return FALSE;
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GError) error = NULL;
  RithWeights weights = rith_tuned_weights;

  if (!read_arguments (argv, &weights, games, &error))
    {
      fprintf (stderr, "%s\n", error->message);
      return 1;
    }

  if (compares)
    compare (games, &weights);
  else
    tune (games, &weights);
  return 0;
}
