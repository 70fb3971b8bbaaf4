#include "cli/engine/rith-effort.h"

#include <glib/gi18n.h>

#include "engine/rith-level.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"

#define USUAL_SECONDS 1
#define LEAST_SECONDS 0.001
#define MOST_SECONDS 86400.0

void
rith_effort_clear (RithEffort *effort)
{
  g_free (effort->time);
  g_free (effort->nodes);
  g_free (effort->depth);
  g_free (effort->threads);
  g_free (effort->seed);
}

void
rith_effort_list_options (RithEffort *effort, GOptionEntry *entries)
{
  const GOptionEntry own[RITH_N_EFFORT_OPTIONS] = {
    { "time", 0, 0, G_OPTION_ARG_STRING, &effort->time, N_ ("Think for this long about a move"),
      N_ ("SECONDS") },
    { "nodes", 0, 0, G_OPTION_ARG_STRING, &effort->nodes,
      N_ ("Visit this many positions for a move"), "N" },
    { "depth", 0, 0, G_OPTION_ARG_STRING, &effort->depth, N_ ("Look this many moves ahead"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &effort->threads, N_ ("Think on this many threads"),
      "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &effort->seed,
      N_ ("Seed the random choices with this number"), "N" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (own); i++)
    entries[i] = own[i];
}

gboolean
rith_effort_parse_number (
    const char *option, const char *text, int least, int most, int *number, GError **error)
{
  if (text == NULL || rith_number_parse (text, least, most, number, error))
    return TRUE;

  g_prefix_error (error, "%s: ", option);
  return FALSE;
}

/* Takes a decimal point or a decimal comma, whatever the locale. */
static gboolean
parse_seconds (const char *text, double *seconds, GError **error)
{
  g_autofree char *pointed = NULL;
  char *end;

  if (text == NULL)
    return TRUE;

  pointed = g_strdelimit (g_strdup (text), ",", '.');
  *seconds = g_ascii_strtod (pointed, &end);
  if (*end == '\0' && *seconds >= LEAST_SECONDS && *seconds <= MOST_SECONDS)
    return TRUE;
  return rith_fail (error, RITH_ERROR_INVALID, _ ("--time: Give a number of seconds from %g to %g"),
                    LEAST_SECONDS, MOST_SECONDS);
}

static gboolean
parse_player (const char *option, const char *player, RithLimits *limits, GError **error)
{
  int level;

  *limits = (RithLimits){ .seconds = USUAL_SECONDS };
  if (g_ascii_strcasecmp (player, "plain") == 0)
    limits->style = RITH_STYLE_PLAIN;
  else if (g_ascii_strcasecmp (player, "random") == 0)
    limits->style = RITH_STYLE_RANDOM;
  else if (rith_number_parse (player, 1, RITH_N_LEVELS, &level, NULL))
    *limits = rith_level_limits ((guint) level);
  else if (g_ascii_strcasecmp (player, "full") != 0)
    /* Translators: the three quoted words are typed as they are. */
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("%s: Give a level from 1 to %d, “full”, “plain” or “random”"), option,
                      RITH_N_LEVELS);
  return TRUE;
}

/* 0 is no limit. */
static guint64
tighter (guint64 one, guint64 other)
{
  return one == 0 || other == 0 ? MAX (one, other) : MIN (one, other);
}

gboolean
rith_effort_get_limits (const RithEffort *effort,
                        const char *option,
                        const char *player,
                        RithLimits *limits,
                        GError **error)
{
  double seconds = 0;
  int nodes = 0;
  int depth = 0;
  int threads = 1;
  int seed = 0;

  if (!parse_player (option, player, limits, error) ||
      !parse_seconds (effort->time, &seconds, error) ||
      !rith_effort_parse_number ("--nodes", effort->nodes, 1, G_MAXINT, &nodes, error) ||
      !rith_effort_parse_number ("--depth", effort->depth, 1, RITH_MAX_DEPTH, &depth, error) ||
      !rith_effort_parse_number ("--threads", effort->threads, 1, RITH_MAX_THREADS, &threads,
                                 error) ||
      !rith_effort_parse_number ("--seed", effort->seed, 0, G_MAXINT, &seed, error))
    return FALSE;

  limits->nodes = tighter (limits->nodes, (guint64) nodes);
  limits->depth = (guint) tighter (limits->depth, (guint64) depth);
  if (seconds > 0 || limits->nodes > 0 || limits->depth > 0)
    limits->seconds = seconds;
  limits->threads = (guint) threads;
  limits->seed = (guint32) seed;
  return TRUE;
}
