#include "model/format/rith-short-text.h"

#include "model/format/rith-key-file.h"
#include "rules/rith-options.h"

static gboolean
starts_as (RithGame *game, RithVariant *variant)
{
  RithPosition start = *rith_variant_get_start (variant);

  rith_rules_prepare (rith_game_get_rules (game), &start);
  return rith_position_equal (&start, rith_game_get_start (game));
}

static gboolean
shares_option (RithGame *game, RithVariant *variant, const RithOption *option)
{
  return rith_option_get (option, rith_game_get_rules (game)) ==
         rith_option_get (option, rith_variant_get_rules (variant));
}

/* How many lines the game needs beside the variant's name. */
static guint
count_differences (RithGame *game, RithVariant *variant)
{
  guint count = starts_as (game, variant) ? 0 : RITH_N_FILES;

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    count += shares_option (game, variant, option) ? 0 : 1;
  return count;
}

static RithVariant *
find_nearest_variant (RithGame *game)
{
  GListModel *variants = rith_variant_list_built_in ();
  RithVariant *nearest = rith_variant_get_standard ();

  if (rith_variant_get_id (rith_game_get_variant (game)) != NULL)
    return rith_game_get_variant (game);
  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      /* The list keeps it alive. */
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);

      if (count_differences (game, variant) < count_differences (game, nearest))
        nearest = variant;
    }
  return nearest;
}

static char *
shorten (RithGame *game, gboolean keeps_position)
{
  g_autofree char *whole = rith_document_to_text (RITH_DOCUMENT (game));
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) titles = NULL;
  RithVariant *base = find_nearest_variant (game);

  g_key_file_load_from_data (file, whole, (gsize) -1, G_KEY_FILE_KEEP_TRANSLATIONS, NULL);
  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    if (shares_option (game, base, option))
      g_key_file_remove_key (file, RITH_GROUP_RULES, option->key, NULL);
  g_key_file_set_value (file, RITH_GROUP_RULES, "variant", rith_variant_get_id (base));
  if (!keeps_position && starts_as (game, base))
    g_key_file_remove_group (file, RITH_GROUP_POSITION, NULL);

  g_key_file_remove_key (file, RITH_GROUP_HEADER, "version", NULL);
  g_key_file_remove_key (file, RITH_GROUP_HEADER, "kind", NULL);
  titles = g_key_file_get_keys (file, RITH_GROUP_HEADER, NULL, NULL);
  if (titles != NULL && titles[0] == NULL)
    g_key_file_remove_group (file, RITH_GROUP_HEADER, NULL);
  return g_key_file_to_data (file, NULL, NULL);
}

char *
rith_short_text_of_game (RithGame *game)
{
  return shorten (game, FALSE);
}

char *
rith_short_text_of_position (RithVariant *variant, const RithPosition *position)
{
  g_autoptr (RithLayout) layout = rith_layout_new (NULL, position, TRUE);
  g_autoptr (RithGame) game = rith_game_new (variant, layout);

  return shorten (game, TRUE);
}

RithDocument *
rith_short_text_read (const char *text, GError **error)
{
  g_autoptr (GError) as_file = NULL;
  RithDocument *document = rith_document_new_from_text (text, -1, &as_file);

  /* With a group in it, the text is a file, and a fault anywhere in it counts. */
  if (document == NULL && strchr (text, '[') == NULL)
    document = (RithDocument *) rith_layout_new_from_position_text (text, NULL);
  if (document == NULL)
    g_propagate_error (error, g_steal_pointer (&as_file));
  return document;
}
