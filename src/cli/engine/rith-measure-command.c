/* rithmo measure: the figures that the variant chooser shows. */

#include <glib/gi18n.h>

#include "cli/engine/rith-effort.h"
#include "cli/rith-command.h"
#include "disk/rith-write.h"
#include "model/trial/rith-trial.h"
#include "model/trial/rith-variant-figures.h"
#include "rules/rith-error.h"

#define MOST_GAMES 1000000

static void
measure (GKeyFile *file, RithVariant *variant, guint n_games, guint jobs)
{
  g_autoptr (RithLine) start =
      rith_line_new (rith_variant_get_rules (variant), rith_variant_get_start (variant));
  RithMatch match = rith_match_between_levels (start, RITH_TRIAL_LEVEL, RITH_TRIAL_LEVEL, n_games,
                                               RITH_TRIAL_PLAYING);
  g_autoptr (RithStandings) standings = NULL;

  g_fprintf (stderr, "%s\n", rith_variant_get_id (variant));
  match.jobs = jobs;
  standings = rith_standings_of_match (&match);
  rith_variant_figures_store (file, variant, standings);
}

/* All of them, if there are no @names. */
static gboolean
list_variants (char **names, GPtrArray *variants, GError **error)
{
  GListModel *all = rith_variant_list_built_in ();

  for (guint i = 0; names[0] == NULL && i < g_list_model_get_n_items (all); i++)
    g_ptr_array_add (variants, g_list_model_get_item (all, i));
  for (guint i = 0; names[i] != NULL; i++)
    {
      RithVariant *variant = rith_variant_find_built_in (names[i]);

      if (variant == NULL)
        return rith_fail (error, RITH_ERROR_INVALID, _ ("There is no built-in variant “%s”"),
                          names[i]);
      g_ptr_array_add (variants, g_object_ref (variant));
    }
  return TRUE;
}

static gboolean
read_earlier (GKeyFile *file, const char *path, GError **error)
{
  if (!g_file_test (path, G_FILE_TEST_EXISTS) ||
      g_key_file_load_from_file (file, path, G_KEY_FILE_KEEP_COMMENTS, error))
    return TRUE;

  g_prefix_error (error, "%s: ", path);
  return FALSE;
}

gboolean
rith_command_measure (char ***words, GError **error)
{
  g_autofree char *games_text = NULL;
  g_autofree char *jobs_text = NULL;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &games_text, N_ ("Play this many games"), "N" },
    { "jobs", 0, 0, G_OPTION_ARG_STRING, &jobs_text, N_ ("Play this many games at once"), "N" },
    { NULL },
  };
  g_autoptr (GPtrArray) variants = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;
  int n_games = RITH_TRIAL_GAMES;
  int jobs = 1;

  if (!rith_command_parse (words, entries, 1, G_MAXINT, error) ||
      !rith_effort_parse_number ("--games", games_text, 1, MOST_GAMES, &n_games, error) ||
      !rith_effort_parse_number ("--jobs", jobs_text, 1, RITH_MAX_JOBS, &jobs, error) ||
      !list_variants (*words + 2, variants, error) || !read_earlier (file, (*words)[1], error))
    return FALSE;

  for (guint i = 0; i < variants->len; i++)
    measure (file, variants->pdata[i], (guint) n_games, (guint) jobs);
  text = g_key_file_to_data (file, NULL, NULL);
  return rith_write_file ((*words)[1], text, -1, error);
}
