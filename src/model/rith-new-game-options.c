/**
 * RithNewGameOptions:
 *
 * What the next game is to be: its variant, layout, victory and players. #GSettings holds them, and
 * this turns its keys into objects.
 *
 * Besides the built-in variants and the user's saved ones there can be one custom variant, which
 * has no name yet and is kept in the settings themselves.
 */

#include "model/rith-new-game-options.h"

#include <glib/gi18n-lib.h>

#include "model/editor/rith-built-in-layouts.h"
#include "model/rith-property.h"
#include "rules/rith-notation.h"
#include "text/rith-words.h"

/* The keys "variant" and "layout" hold a built-in id, or one of these. */
#define CUSTOM_ID "custom"
#define OWN_PREFIX "own:"

struct _RithNewGameOptions
{
  GObject parent_instance;
  GSettings *settings;
  RithLibrary *own_variants;
  RithLibrary *own_layouts;
  RithVariant *custom;
  GListStore *variants;
  GListStore *layouts;
};

enum
{
  PROP_VARIANT = 1
};

static guint custom_kept_signal;

G_DEFINE_FINAL_TYPE (RithNewGameOptions, rith_new_game_options, G_TYPE_OBJECT)

static void
rith_new_game_options_finalize (GObject *object)
{
  RithNewGameOptions *self = RITH_NEW_GAME_OPTIONS (object);

  g_clear_object (&self->settings);
  g_clear_object (&self->own_variants);
  g_clear_object (&self->own_layouts);
  g_clear_object (&self->custom);
  g_clear_object (&self->variants);
  g_clear_object (&self->layouts);

  G_OBJECT_CLASS (rith_new_game_options_parent_class)->finalize (object);
}

static void
rith_new_game_options_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, rith_new_game_options_get_variant (RITH_NEW_GAME_OPTIONS (object)));
}

static void
rith_new_game_options_class_init (RithNewGameOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = rith_new_game_options_finalize;
  object_class->get_property = rith_new_game_options_get_property;
  g_object_class_install_property (
      object_class, PROP_VARIANT,
      g_param_spec_object ("variant", NULL, NULL, RITH_TYPE_VARIANT, RITH_READ_ONLY));

  /**
   * RithNewGameOptions::custom-kept:
   * @self: the options
   * @kept: the former custom variant, which is now in the library
   * @error: (nullable): why it could not be put there, in which case nothing has changed
   */
  custom_kept_signal =
      g_signal_new ("custom-kept", RITH_TYPE_NEW_GAME_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 2, RITH_TYPE_VARIANT, G_TYPE_ERROR);
}

static void
rith_new_game_options_init (RithNewGameOptions *self)
{
  self->variants = g_list_store_new (RITH_TYPE_VARIANT);
  self->layouts = g_list_store_new (RITH_TYPE_LAYOUT);
}

/* Fills @store with the built-in documents, then the user's, then @last if there is one. */
static void
gather (GListStore *store, GListModel *built_in, RithLibrary *own, gpointer last)
{
  GListModel *parts[] = { built_in, G_LIST_MODEL (own) };
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint part = 0; part < G_N_ELEMENTS (parts); part++)
    for (guint i = 0; i < g_list_model_get_n_items (parts[part]); i++)
      g_ptr_array_add (all, g_list_model_get_item (parts[part], i));
  if (last != NULL)
    g_ptr_array_add (all, g_object_ref (last));
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), all->pdata,
                       all->len);
}

static void
notify_variant (RithNewGameOptions *self)
{
  g_object_notify (G_OBJECT (self), "variant");
}

static void
gather_variants (RithNewGameOptions *self)
{
  gather (self->variants, rith_variant_list_built_in (), self->own_variants, self->custom);
  notify_variant (self);
}

static void
gather_layouts (RithNewGameOptions *self)
{
  gather (self->layouts, rith_layout_list_built_in (), self->own_layouts, NULL);
}

static void
read_custom (RithNewGameOptions *self)
{
  g_autofree char *text = g_settings_get_string (self->settings, "custom-rules");
  g_autoptr (RithDocument) document = rith_document_new_from_text (text, -1, NULL);

  g_clear_object (&self->custom);
  if (RITH_IS_VARIANT (document))
    self->custom = RITH_VARIANT (g_steal_pointer (&document));
  gather_variants (self);
}

static void
store_choice (RithNewGameOptions *self, const char *key, const char *id, gpointer document)
{
  g_autofree char *value = id != NULL
                               ? g_strdup (id)
                               : g_strconcat (OWN_PREFIX, rith_document_get_name (document), NULL);

  g_settings_set_string (self->settings, key, value);
}

static void
on_renamed (RithNewGameOptions *self, RithDocument *document, const char *former_name)
{
  const char *key = RITH_IS_VARIANT (document) ? "variant" : "layout";
  g_autofree char *chosen = g_settings_get_string (self->settings, key);
  g_autofree char *former = g_strconcat (OWN_PREFIX, former_name, NULL);

  if (g_str_equal (chosen, former))
    store_choice (self, key, NULL, document);
}

static void
follow (RithNewGameOptions *self,
        gpointer source,
        const char *signal,
        void (*handler) (RithNewGameOptions *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

/**
 * rith_new_game_options_new:
 * @settings: the application's settings
 * @variants: the user's own variants
 * @layouts: the user's own layouts
 */
RithNewGameOptions *
rith_new_game_options_new (GSettings *settings, RithLibrary *variants, RithLibrary *layouts)
{
  RithNewGameOptions *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);
  g_return_val_if_fail (RITH_IS_LIBRARY (variants) && RITH_IS_LIBRARY (layouts), NULL);

  self = g_object_new (RITH_TYPE_NEW_GAME_OPTIONS, NULL);
  self->settings = g_object_ref (settings);
  self->own_variants = g_object_ref (variants);
  self->own_layouts = g_object_ref (layouts);

  follow (self, settings, "changed::variant", notify_variant);
  follow (self, settings, "changed::custom-rules", read_custom);
  follow (self, variants, "items-changed", gather_variants);
  follow (self, layouts, "items-changed", gather_layouts);
  g_signal_connect_object (variants, "renamed", G_CALLBACK (on_renamed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (layouts, "renamed", G_CALLBACK (on_renamed), self, G_CONNECT_SWAPPED);
  read_custom (self);
  gather_layouts (self);
  return self;
}

static gpointer
find_own (RithLibrary *library, const char *id)
{
  return g_str_has_prefix (id, OWN_PREFIX) ? rith_library_find (library, id + strlen (OWN_PREFIX))
                                           : NULL;
}

/**
 * rith_new_game_options_get_variants:
 *
 * Returns: (transfer none): each #RithVariant on offer: the built-in ones, the user's, the custom
 */
GListModel *
rith_new_game_options_get_variants (RithNewGameOptions *self)
{
  g_return_val_if_fail (RITH_IS_NEW_GAME_OPTIONS (self), NULL);

  return G_LIST_MODEL (self->variants);
}

/**
 * rith_new_game_options_get_variant:
 *
 * Returns: (transfer none): the chosen variant, or the standard one if that is gone
 */
RithVariant *
rith_new_game_options_get_variant (RithNewGameOptions *self)
{
  g_autofree char *id = NULL;
  RithVariant *variant;

  g_return_val_if_fail (RITH_IS_NEW_GAME_OPTIONS (self), NULL);

  id = g_settings_get_string (self->settings, "variant");
  variant = g_str_equal (id, CUSTOM_ID) ? self->custom : find_own (self->own_variants, id);
  if (variant == NULL)
    variant = rith_variant_find_built_in (id);
  return variant != NULL ? variant : rith_variant_get_standard ();
}

static RithVariant *
find_named_twin (RithNewGameOptions *self, const RithRules *rules, const RithPosition *start)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->variants)); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (G_LIST_MODEL (self->variants), i);

      if (variant != self->custom && rith_rules_equal (rith_variant_get_rules (variant), rules) &&
          rith_position_equal (rith_variant_get_start (variant), start))
        return g_steal_pointer (&variant);
    }
  return NULL;
}

/* Puts the custom variant into the library, unless one with a name is the very same. */
static gboolean
keep_custom (RithNewGameOptions *self)
{
  const RithRules *rules = rith_variant_get_rules (self->custom);
  const RithPosition *start = rith_variant_get_start (self->custom);
  g_autoptr (RithVariant) kept = find_named_twin (self, rules, start);
  g_autoptr (GError) error = NULL;

  if (kept != NULL)
    return TRUE;

  kept = rith_variant_new (_ ("Earlier Custom Rules"), rules, start);
  rith_library_add (self->own_variants, RITH_DOCUMENT (kept), &error);
  g_signal_emit (self, custom_kept_signal, 0, kept, error);
  return error == NULL;
}

/* A variant that @edits_custom takes the place of the custom one, which is not kept. */
static void
choose (RithNewGameOptions *self, RithVariant *variant, gboolean edits_custom)
{
  gboolean is_custom = rith_variant_get_id (variant) == NULL &&
                       !rith_library_contains (self->own_variants, RITH_DOCUMENT (variant));
  gboolean replaces_custom = is_custom && variant != self->custom;

  if (replaces_custom && !edits_custom && self->custom != NULL && !keep_custom (self))
    {
      notify_variant (self);
      return;
    }

  /* Two keys may change, and nobody should hear of the state between them. */
  g_object_freeze_notify (G_OBJECT (self));
  if (replaces_custom)
    {
      g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (variant));

      g_settings_set_string (self->settings, "custom-rules", text);
    }
  store_choice (self, "variant", is_custom ? CUSTOM_ID : rith_variant_get_id (variant), variant);
  g_object_thaw_notify (G_OBJECT (self));
}

/**
 * rith_new_game_options_set_variant:
 * @variant: a built-in variant, or one on the library; any other becomes the custom one, and the
 *   former custom one goes into the library
 */
void
rith_new_game_options_set_variant (RithNewGameOptions *self, RithVariant *variant)
{
  g_return_if_fail (RITH_IS_NEW_GAME_OPTIONS (self) && RITH_IS_VARIANT (variant));

  choose (self, variant, FALSE);
}

/**
 * rith_new_game_options_adopt_variant:
 * @variant: as for rith_new_game_options_set_variant()
 *
 * Chooses a variant whole: with its own layout and victories, in place of the last game's.
 */
void
rith_new_game_options_adopt_variant (RithNewGameOptions *self, RithVariant *variant)
{
  g_return_if_fail (RITH_IS_NEW_GAME_OPTIONS (self));

  g_settings_reset (self->settings, "layout");
  g_settings_reset (self->settings, "victory");
  rith_new_game_options_set_variant (self, variant);
}

/**
 * rith_new_game_options_set_rules:
 * @rules: what to play the chosen variant's layout under
 *
 * Chooses a custom variant, unless one that has a name is the very same.
 */
void
rith_new_game_options_set_rules (RithNewGameOptions *self, const RithRules *rules)
{
  RithVariant *chosen = rith_new_game_options_get_variant (self);
  gboolean was_custom = chosen == self->custom;
  g_autoptr (RithVariant) variant = NULL;

  if (rith_rules_equal (rules, rith_variant_get_rules (chosen)))
    return;

  /* Or the victory of the last new game would overrule those that were just chosen. */
  if (rules->victories != rith_variant_get_rules (chosen)->victories)
    g_settings_reset (self->settings, "victory");

  variant = find_named_twin (self, rules, rith_variant_get_start (chosen));
  if (variant == NULL)
    variant = rith_variant_new (NULL, rules, rith_variant_get_start (chosen));
  choose (self, variant, was_custom);
  if (was_custom && !rith_new_game_options_get_is_custom (self))
    rith_new_game_options_discard_custom (self);
}

/**
 * rith_new_game_options_get_custom:
 *
 * Returns: (transfer none) (nullable): the variant without a name, chosen or not
 */
RithVariant *
rith_new_game_options_get_custom (RithNewGameOptions *self)
{
  g_return_val_if_fail (RITH_IS_NEW_GAME_OPTIONS (self), NULL);

  return self->custom;
}

/**
 * rith_new_game_options_get_is_custom:
 *
 * Returns: whether the chosen variant is the one without a name
 */
gboolean
rith_new_game_options_get_is_custom (RithNewGameOptions *self)
{
  return rith_new_game_options_get_variant (self) == self->custom;
}

void
rith_new_game_options_discard_custom (RithNewGameOptions *self)
{
  g_return_if_fail (RITH_IS_NEW_GAME_OPTIONS (self));

  g_settings_reset (self->settings, "custom-rules");
}

gboolean
rith_new_game_options_trash_custom (RithNewGameOptions *self, GError **error)
{
  g_autoptr (RithVariant) copy = rith_variant_new (rith_variant_get_title (self->custom),
                                                   rith_variant_get_rules (self->custom),
                                                   rith_variant_get_start (self->custom));

  if (!rith_library_add (self->own_variants, RITH_DOCUMENT (copy), error) ||
      !rith_library_remove (self->own_variants, RITH_DOCUMENT (copy), error))
    return FALSE;
  rith_new_game_options_discard_custom (self);
  return TRUE;
}

/**
 * rith_new_game_options_get_layouts:
 *
 * Returns: (transfer none): each #RithLayout on offer: the built-in ones, then the user's
 */
GListModel *
rith_new_game_options_get_layouts (RithNewGameOptions *self)
{
  g_return_val_if_fail (RITH_IS_NEW_GAME_OPTIONS (self), NULL);

  return G_LIST_MODEL (self->layouts);
}

/**
 * rith_new_game_options_get_layout:
 *
 * Returns: (transfer none) (nullable): the chosen layout; %NULL for the variant's own
 */
RithLayout *
rith_new_game_options_get_layout (RithNewGameOptions *self)
{
  g_autofree char *id = NULL;
  RithLayout *layout;

  g_return_val_if_fail (RITH_IS_NEW_GAME_OPTIONS (self), NULL);

  id = g_settings_get_string (self->settings, "layout");
  layout = find_own (self->own_layouts, id);
  return layout != NULL ? layout : rith_layout_find_built_in (id);
}

/**
 * rith_new_game_options_set_layout:
 * @layout: (nullable): one of those on offer; %NULL for the variant's own
 */
void
rith_new_game_options_set_layout (RithNewGameOptions *self, RithLayout *layout)
{
  g_return_if_fail (RITH_IS_NEW_GAME_OPTIONS (self));

  store_choice (self, "layout", layout != NULL ? rith_layout_get_built_in_id (layout) : "", layout);
}

/**
 * rith_variant_played_for:
 * @victory: a victory's key, such as `bonis`; `none` for free study; or empty for no change
 *
 * Returns: (transfer full): the variant with that victory as its only one
 */
RithVariant *
rith_variant_played_for (RithVariant *self, const char *victory)
{
  g_autoptr (RithVariant) changed = rith_variant_with_option (self, "victories", victory, NULL);
  g_autofree char *name = NULL;
  guint victories;

  if (changed == NULL ||
      rith_rules_equal (rith_variant_get_rules (changed), rith_variant_get_rules (self)))
    return g_object_ref (self);

  victories = rith_variant_get_rules (changed)->victories;
  /* Translators: a variant, then the victory that it is played for: “Standard, De bonis”. */
  name = g_strdup_printf (C_ ("variant and victory", "%s, %s"), rith_variant_get_title (self),
                          victories != 0 ? rith_reason_title (g_bit_nth_lsf (victories, -1))
                                         : _ ("Free Study"));
  rith_document_set_name (RITH_DOCUMENT (changed), name);
  return g_steal_pointer (&changed);
}

/**
 * rith_new_game_options_dup_played_variant:
 *
 * Returns: (transfer full): the chosen variant, played for the chosen victory
 */
RithVariant *
rith_new_game_options_dup_played_variant (RithNewGameOptions *self)
{
  g_autofree char *victory = NULL;

  g_return_val_if_fail (RITH_IS_NEW_GAME_OPTIONS (self), NULL);

  victory = g_settings_get_string (self->settings, "victory");
  return rith_variant_played_for (rith_new_game_options_get_variant (self), victory);
}

static void
seat_player (RithNewGameOptions *self, RithGame *game, RithSide side)
{
  g_autofree char *name_key = g_strconcat (rith_side_key (side), "-name", NULL);
  g_autofree char *level_key = g_strconcat (rith_side_key (side), "-level", NULL);
  g_autofree char *name = g_settings_get_string (self->settings, name_key);

  rith_game_set_level (game, side, g_settings_get_uint (self->settings, level_key));
  if (rith_game_get_level (game, side) == 0)
    rith_game_set_player (game, side, g_strstrip (name));
}

/**
 * rith_new_game_options_new_game:
 * @variant: (nullable): the rules; %NULL for the chosen variant and victory
 * @layout: (nullable): the start; %NULL for the variant's own
 *
 * Returns: (transfer full): a game between the chosen players, dated today
 */
RithGame *
rith_new_game_options_new_game (RithNewGameOptions *self, RithVariant *variant, RithLayout *layout)
{
  g_autoptr (RithVariant) played =
      variant != NULL ? g_object_ref (variant) : rith_new_game_options_dup_played_variant (self);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  g_autofree char *time = g_settings_get_string (self->settings, "time-control");
  RithGame *game = rith_game_new (played, layout);
  RithTimeControl control;

  if (rith_time_control_parse (time, &control, NULL))
    rith_game_set_time_control (game, control);
  rith_game_set_date (game, date, NULL);
  seat_player (self, game, RITH_WHITE);
  seat_player (self, game, RITH_BLACK);
  return game;
}
