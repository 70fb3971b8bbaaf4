#include "model/format/rith-reader.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "model/format/rith-key-file.h"
#include "model/format/rith-movetext.h"
#include "model/format/rith-position-text.h"
#include "model/rith-game.h"
#include "rules/rith-error.h"
#include "rules/rith-options.h"

typedef enum
{
  KIND_GAME,
  KIND_VARIANT,
  KIND_LAYOUT,
} Kind;

/* What a game and a variant have in common. */
typedef struct
{
  RithVariant *base; /* borrowed */
  RithRules rules;
  RithLayout *layout; /* NULL if the file has no position */
} Setup;

RithVariant *
rith_find_variant (GListModel *variants, const char *id)
{
  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);

      /* The list keeps it alive. */
      if (id == NULL || rith_variant_is_called (variant, id))
        return variant;
    }
  return NULL;
}

static gboolean
read_kind (GKeyFile *file, Kind *kind, GError **error)
{
  static const char *const kinds[] = { "game", "variant", "layout", NULL };
  gboolean has_rules = g_key_file_has_group (file, RITH_GROUP_RULES);
  gboolean has_game = g_key_file_has_group (file, RITH_GROUP_GAME);
  int index = KIND_GAME;

  if (!has_game && has_rules != g_key_file_has_group (file, RITH_GROUP_POSITION))
    index = has_rules ? KIND_VARIANT : KIND_LAYOUT;
  if (!rith_key_file_get_word (file, RITH_GROUP_HEADER, "kind", kinds, &index, error))
    return FALSE;

  *kind = (Kind) index;
  if (*kind == KIND_LAYOUT && (has_rules || has_game))
    g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                         _ ("A layout has only a [Position] group"));
  else if (*kind == KIND_VARIANT && has_game)
    g_set_error_literal (error, RITH_ERROR, RITH_ERROR_INVALID,
                         _ ("A variant has no [Game] group"));
  else
    return TRUE;
  return rith_key_file_blame (error, RITH_GROUP_HEADER, "kind");
}

/* Sets a property from a key that holds free text, if the key is there. */
static gboolean
read_text (GKeyFile *file,
           const char *group,
           const char *key,
           gpointer object,
           const char *property,
           GError **error)
{
  g_autofree char *text = rith_key_file_read_text (file, group, key, error);

  if (text != NULL && text[0] != '\0')
    g_object_set (object, property, text, NULL);
  return text != NULL;
}

static gboolean
read_base (GKeyFile *file, GListModel *variants, Setup *setup, GError **error)
{
  g_autofree char *id = rith_key_file_get (file, RITH_GROUP_RULES, "variant");
  g_autofree char *excerpt = NULL;

  setup->base = rith_find_variant (variants, id);
  if (setup->base != NULL)
    setup->rules = *rith_variant_get_rules (setup->base);
  if (setup->base != NULL || id == NULL)
    return TRUE;

  excerpt = rith_excerpt (id);
  g_set_error (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("There is no built-in variant “%s”"),
               excerpt);
  return rith_key_file_blame (error, RITH_GROUP_RULES, "variant");
}

static gboolean
read_setup (GKeyFile *file, GListModel *variants, Setup *setup, GError **error)
{
  int version = 0;

  if (!rith_key_file_get_number (file, RITH_GROUP_HEADER, "version", G_MAXINT, &version, error) ||
      !read_base (file, variants, setup, error))
    return FALSE;

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    {
      g_autofree char *text = rith_key_file_get (file, RITH_GROUP_RULES, option->key);

      if (version == 1 && option->since_version_2)
        rith_option_set (option, &setup->rules, option->least);
      if (text != NULL && !rith_option_read (option, &setup->rules, text, error))
        return rith_key_file_blame (error, RITH_GROUP_RULES, option->key);
    }

  if (!g_key_file_has_group (file, RITH_GROUP_POSITION))
    return TRUE;
  setup->layout = rith_read_layout (file, error);
  return setup->layout != NULL;
}

static gboolean
read_moves (GKeyFile *file, RithGame *game, GError **error)
{
  g_autofree char *text = g_key_file_get_value (file, RITH_GROUP_GAME, "moves", NULL);

  return text == NULL || rith_movetext_read (game, text, error);
}

static gboolean
read_ending (GKeyFile *file, RithGame *game, GError **error)
{
  static const char *const endings[] = RITH_ENDING_KEYS;
  int index = -1;

  if (!rith_key_file_get_word (file, RITH_GROUP_GAME, "ended", endings, &index, error))
    return FALSE;

  if (index >= 0)
    rith_game_declare_end (game, index + 1);
  return TRUE;
}

static gboolean
read_current (GKeyFile *file, RithGame *game, GError **error)
{
  int current = (int) rith_game_get_n_turns (game);

  if (!rith_key_file_get_number (file, RITH_GROUP_GAME, "current", current, &current, error))
    return FALSE;
  rith_game_set_current (game, (guint) current);
  return TRUE;
}

static gboolean
read_player (GKeyFile *file, RithGame *game, RithSide side, GError **error)
{
  g_autofree char *level_key = g_strconcat (rith_side_key (side), "-level", NULL);
  int level = 0;

  if (!rith_key_file_get_number (file, RITH_GROUP_GAME, level_key, RITH_MAX_LEVEL, &level, error))
    return FALSE;
  rith_game_set_level (game, side, (guint) level);
  return read_text (file, RITH_GROUP_GAME, rith_side_key (side), game, rith_side_key (side), error);
}

static gboolean
read_date (GKeyFile *file, RithGame *game, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, RITH_GROUP_GAME, "date");

  return rith_game_set_date (game, text, error) ||
         rith_key_file_blame (error, RITH_GROUP_GAME, "date");
}

static gboolean
read_time (GKeyFile *file, RithGame *game, GError **error)
{
  g_autofree char *text = rith_key_file_get (file, RITH_GROUP_GAME, "time-control");
  RithTimeControl control;
  int used = 0;

  if (!rith_time_control_parse (text, &control, error))
    return rith_key_file_blame (error, RITH_GROUP_GAME, "time-control");
  if (!rith_key_file_get_number (file, RITH_GROUP_GAME, "time-used", G_MAXINT, &used, error))
    return FALSE;
  rith_game_set_time_control (game, control);
  rith_game_set_time_used (game, (gint64) used * 1000);
  return TRUE;
}

static gboolean
read_results (GKeyFile *file, RithGame *game, GError **error)
{
  int white = 0;
  int black = 0;
  int draws = 0;

  if (!rith_key_file_get_number (file, RITH_GROUP_GAME, "white-wins", RITH_MAX_RESULTS, &white,
                                 error) ||
      !rith_key_file_get_number (file, RITH_GROUP_GAME, "black-wins", RITH_MAX_RESULTS, &black,
                                 error) ||
      !rith_key_file_get_number (file, RITH_GROUP_GAME, "draws", RITH_MAX_RESULTS, &draws, error))
    return FALSE;
  rith_game_set_earlier_results (game,
                                 (RithResults){ { (guint) white, (guint) black }, (guint) draws });
  return TRUE;
}

static RithVariant *
read_game_variant (GKeyFile *file, const Setup *setup)
{
  g_autofree char *name = rith_key_file_get_text (file, RITH_GROUP_RULES, RITH_KEY_VARIANT_NAME);

  if (name == NULL && rith_rules_equal (&setup->rules, rith_variant_get_rules (setup->base)))
    return g_object_ref (setup->base);
  return rith_variant_new (name, &setup->rules, rith_variant_get_start (setup->base));
}

static RithGame *
read_game (GKeyFile *file, const Setup *setup, GError **error)
{
  g_autoptr (RithVariant) variant = read_game_variant (file, setup);
  g_autoptr (RithGame) game = rith_game_new (variant, setup->layout);

  if (!read_player (file, game, RITH_WHITE, error) ||
      !read_player (file, game, RITH_BLACK, error) || !read_date (file, game, error) ||
      !read_moves (file, game, error) || !read_ending (file, game, error) ||
      !read_current (file, game, error) || !read_time (file, game, error) ||
      !read_results (file, game, error))
    return NULL;
  return g_steal_pointer (&game);
}

RithGame *
rith_read_game (GKeyFile *file, GError **error)
{
  g_autoptr (RithLayout) layout = NULL;
  Setup setup = { 0 };

  if (!read_setup (file, rith_variant_list_built_in (), &setup, error))
    return NULL;
  layout = setup.layout;
  return read_game (file, &setup, error);
}

static RithVariant *
make_variant (GKeyFile *file, const Setup *setup)
{
  g_autofree char *name = rith_key_file_get_text (file, RITH_GROUP_RULES, RITH_KEY_VARIANT_NAME);
  RithPosition start;

  if (setup->base == NULL)
    return rith_variant_new (name, &setup->rules, rith_layout_get_position (setup->layout));

  rith_variant_lay_out (setup->base, setup->layout, &start);
  return rith_variant_new (name, &setup->rules, &start);
}

static gpointer
read_body (GKeyFile *file, GListModel *variants, GError **error)
{
  g_autoptr (RithLayout) layout = NULL;
  Setup setup = { 0 };
  Kind kind;

  if (!read_kind (file, &kind, error) || !read_setup (file, variants, &setup, error))
    return NULL;

  layout = setup.layout;
  if (kind == KIND_GAME)
    return read_game (file, &setup, error);
  if (kind == KIND_VARIANT)
    return make_variant (file, &setup);
  return layout != NULL ? g_object_ref (layout)
                        : rith_layout_new (NULL, rith_variant_get_start (setup.base), FALSE);
}

RithDocument *
rith_read_document (const char *text, gsize length, GListModel *variants, GError **error)
{
  g_autoptr (GPtrArray) extras = NULL;
  g_autoptr (GKeyFile) file = rith_key_file_parse (text, length, NULL, &extras, error);
  g_autoptr (RithDocument) document = file != NULL ? read_body (file, variants, error) : NULL;

  if (document == NULL || !read_text (file, RITH_GROUP_HEADER, "name", document, "name", error) ||
      !read_text (file, RITH_GROUP_HEADER, "description", document, "description", error))
    return NULL;
  rith_document_set_extras (document, extras);
  return g_steal_pointer (&document);
}

/**
 * rith_document_new_from_text:
 * @text: the contents of a `.rith` file
 * @length: its length in bytes, or -1 if it ends with a nul
 *
 * An error names the place in the text and the cause.
 *
 * Returns: (transfer full): a game, a variant or a layout
 */
RithDocument *
rith_document_new_from_text (const char *text, gssize length, GError **error)
{
  g_return_val_if_fail (text != NULL, NULL);

  return rith_read_document (text, length < 0 ? strlen (text) : (gsize) length,
                             rith_variant_list_built_in (), error);
}
