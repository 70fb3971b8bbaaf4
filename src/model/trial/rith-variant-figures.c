#include "model/trial/rith-variant-figures.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "model/trial/rith-trial-words.h"
#include "variants-resources.h"

/* A variant is named as an even one if White's share was this near to a half, with no more than
 * this share of draws. */
#define EVEN_MARGIN 0.05
#define EVEN_DRAWS 0.1

void
rith_variant_figures_store (GKeyFile *file, RithVariant *variant, const RithStandings *standings)
{
  const char *id = rith_variant_get_id (variant);

  g_key_file_set_uint64 (file, id, "white-wins", standings->white.wins);
  g_key_file_set_uint64 (file, id, "draws", standings->white.draws);
  g_key_file_set_uint64 (file, id, "black-wins", standings->white.losses);
  g_key_file_set_uint64 (file, id, "total-moves", standings->total_moves);
}

gboolean
rith_variant_find_figures (RithVariant *variant, RithVariantFigures *figures)
{
  const char *id = rith_variant_get_id (variant);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GBytes) text = g_resource_lookup_data (
      rith_variants_get_resource (), APP_PATH "/self-play.ini", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (id == NULL || !g_key_file_load_from_bytes (file, text, G_KEY_FILE_NONE, NULL) ||
      !g_key_file_has_group (file, id))
    return FALSE;

  figures->white = (RithPoints){ (guint) g_key_file_get_uint64 (file, id, "white-wins", NULL),
                                 (guint) g_key_file_get_uint64 (file, id, "draws", NULL),
                                 (guint) g_key_file_get_uint64 (file, id, "black-wins", NULL) };
  figures->moves = g_key_file_get_double (file, id, "total-moves", NULL) /
                   rith_points_count_games (&figures->white);
  return TRUE;
}

static double
share_drawn (const RithVariantFigures *figures)
{
  return (double) figures->white.draws / rith_points_count_games (&figures->white);
}

char *
rith_variant_summarise_figures (RithVariant *variant)
{
  RithVariantFigures figures;
  double share, low, high;

  if (!rith_variant_find_figures (variant, &figures))
    return NULL;

  share = rith_points_share (&figures.white, &low, &high);
  /* Translators: the last two numbers are the range in which the true percentage probably lies. */
  return g_strdup_printf (_ ("About %.0f moves · White scores %.0f%% (%.0f–%.0f)"), figures.moves,
                          100 * share, floor (100 * low), ceil (100 * high));
}

static char *
list_even_variants (void)
{
  GListModel *variants = rith_variant_list_built_in ();
  GString *titles = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);
      RithVariantFigures figures;

      if (rith_variant_find_figures (variant, &figures) && share_drawn (&figures) <= EVEN_DRAWS &&
          fabs (rith_points_share (&figures.white, NULL, NULL) - 0.5) <= EVEN_MARGIN)
        g_string_append_printf (titles, "%s%s", titles->len > 0 ? "; " : "",
                                rith_variant_get_title (variant));
    }
  return g_string_free (titles, FALSE);
}

char *
rith_variant_describe_figures (RithVariant *variant)
{
  g_autofree char *score = NULL;
  g_autofree char *even = NULL;
  RithVariantFigures figures;
  RithBalance balance;
  GString *text;

  if (!rith_variant_find_figures (variant, &figures))
    return NULL;

  text = g_string_new (NULL);
  score = rith_score_describe (&figures.white);
  g_string_printf (text,
                   _ ("When the computer plays itself at level %d, games average %.0f moves and "
                      "%.0f%% are drawn."),
                   RITH_TRIAL_LEVEL, figures.moves, 100 * share_drawn (&figures));
  g_string_append_printf (text, " %s", score);

  balance = rith_points_judge (&figures.white);
  if (balance == RITH_BALANCE_WHITE || balance == RITH_BALANCE_BLACK)
    {
      even = list_even_variants ();
      g_string_append_c (text, ' ');
      /* Translators: a list of variants. */
      g_string_append_printf (text,
                              _ ("For an even contest, change sides with Rematch after each game, "
                                 "or choose a more even variant: %s."),
                              even);
    }
  return g_string_free (text, FALSE);
}
