/**
 * RithVariant:
 *
 * A set of rules with a starting position. Only its name and description can change, and not
 * even those of a built-in one.
 */

#include "model/rith-variant.h"

#include <glib/gi18n-lib.h>

#include "model/rith-boxed.h"
#include "model/rith-property.h"
#include "rules/rith-error.h"
#include "rules/rith-options.h"

struct _RithVariant
{
  RithDocument parent_instance;
  const char *id;
  const char *english_title; /* of a built-in one */
  RithRules rules;
  RithPosition start;
};

enum
{
  PROP_ID = 1,
  PROP_RULES,
  PROP_START,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (RithVariant, rith_variant, RITH_TYPE_DOCUMENT)

static void
rith_variant_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithVariant *self = RITH_VARIANT (object);

  if (id == PROP_ID)
    g_value_set_static_string (value, self->id);
  else if (id == PROP_RULES)
    g_value_set_boxed (value, &self->rules);
  else
    g_value_set_boxed (value, &self->start);
}

/* What a constructor leaves out is as in the standard game. */
static void
rith_variant_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithVariant *self = RITH_VARIANT (object);
  gconstpointer given = g_value_get_boxed (value);

  if (id == PROP_RULES)
    self->rules = given != NULL ? *(const RithRules *) given : rith_variant_get_standard ()->rules;
  else
    self->start =
        given != NULL ? *(const RithPosition *) given : rith_variant_get_standard ()->start;
}

static void
rith_variant_class_init (RithVariantClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamSpec *properties[N_PROPS] = {
    [PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, RITH_READ_ONLY),
    [PROP_RULES] = g_param_spec_boxed ("rules", NULL, NULL, RITH_TYPE_RULES, RITH_CONSTRUCT_ONLY),
    [PROP_START] =
        g_param_spec_boxed ("start", NULL, NULL, RITH_TYPE_POSITION, RITH_CONSTRUCT_ONLY),
  };

  object_class->get_property = rith_variant_get_property;
  object_class->set_property = rith_variant_set_property;
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
rith_variant_init (RithVariant *self)
{
}

/**
 * rith_variant_new:
 * @name: (nullable): its name
 * @rules: its rules
 * @start: its starting position
 */
RithVariant *
rith_variant_new (const char *name, const RithRules *rules, const RithPosition *start)
{
  g_return_val_if_fail (rules != NULL && start != NULL, NULL);

  return g_object_new (RITH_TYPE_VARIANT, "name", name, "rules", rules, "start", start, NULL);
}

/**
 * rith_variant_with_option:
 * @key: an option, such as `siege-edges`
 * @value: its value as files spell it
 *
 * Returns: (transfer full): a variant without a name that differs from this one in that option
 */
RithVariant *
rith_variant_with_option (RithVariant *self, const char *key, const char *value, GError **error)
{
  const RithOption *option;
  RithRules rules;

  g_return_val_if_fail (RITH_IS_VARIANT (self), NULL);
  g_return_val_if_fail (key != NULL && value != NULL, NULL);

  option = rith_option_find (key);
  if (option == NULL)
    {
      g_set_error (error, RITH_ERROR, RITH_ERROR_INVALID, _ ("There is no option “%s”"), key);
      return NULL;
    }

  rules = self->rules;
  return rith_option_read (option, &rules, value, error)
             ? rith_variant_new (NULL, &rules, &self->start)
             : NULL;
}

/**
 * rith_variant_get_id:
 *
 * Returns: (nullable): what files call a built-in variant; %NULL for any other
 */
const char *
rith_variant_get_id (RithVariant *self)
{
  g_return_val_if_fail (RITH_IS_VARIANT (self), NULL);

  return self->id;
}

void
rith_variant_make_built_in (RithVariant *self, const char *id)
{
  RithDocument *document = RITH_DOCUMENT (self);

  self->id = id;
  self->english_title = g_intern_string (rith_document_get_name (document));
  rith_document_set_name (document, _ (self->english_title));
  rith_document_set_description (document, _ (rith_document_get_description (document)));
  rith_document_freeze (document);
}

static const char *
skip_punctuation (const char *text)
{
  while (*text == ' ' || g_ascii_ispunct (*text))
    text++;
  return text;
}

static gboolean
have_same_letters (const char *one, const char *other)
{
  for (;; one++, other++)
    {
      one = skip_punctuation (one);
      other = skip_punctuation (other);
      if (*one == '\0' || g_ascii_tolower (*one) != g_ascii_tolower (*other))
        return *one == *other;
    }
}

gboolean
rith_variant_is_called (RithVariant *self, const char *name)
{
  return self->id != NULL &&
         (have_same_letters (self->id, name) || have_same_letters (self->english_title, name));
}

static const char *
find_default_title (RithVariant *self)
{
  GListModel *built_in = rith_variant_list_built_in ();

  for (guint i = 0; i < g_list_model_get_n_items (built_in); i++)
    {
      /* The list keeps it alive. */
      g_autoptr (RithVariant) other = g_list_model_get_item (built_in, i);

      if (rith_rules_equal (&self->rules, &other->rules) &&
          rith_position_equal (&self->start, &other->start))
        return rith_document_get_name (RITH_DOCUMENT (other));
    }
  return _ ("Custom Rules");
}

/**
 * rith_variant_get_title:
 *
 * Returns: its name; without one, that of a built-in variant that is the same, or “Custom Rules”
 */
const char *
rith_variant_get_title (RithVariant *self)
{
  const char *name = rith_document_get_name (RITH_DOCUMENT (self));

  return name[0] != '\0' ? name : find_default_title (self);
}

/**
 * rith_variant_get_rules:
 *
 * Returns: (transfer none): the rules
 */
const RithRules *
rith_variant_get_rules (RithVariant *self)
{
  g_return_val_if_fail (RITH_IS_VARIANT (self), NULL);

  return &self->rules;
}

/**
 * rith_variant_get_start:
 *
 * Returns: (transfer none): the starting position
 */
const RithPosition *
rith_variant_get_start (RithVariant *self)
{
  g_return_val_if_fail (RITH_IS_VARIANT (self), NULL);

  return &self->start;
}

/**
 * rith_variant_lay_out:
 * @layout: (nullable): the pieces; %NULL for the variant's own
 * @start: (out caller-allocates): where a game of this variant starts with them
 */
void
rith_variant_lay_out (RithVariant *self, RithLayout *layout, RithPosition *start)
{
  g_return_if_fail (RITH_IS_VARIANT (self));

  *start = layout != NULL ? *rith_layout_get_position (layout) : self->start;
  if (layout != NULL && !rith_layout_get_sets_turn (layout))
    start->turn = self->start.turn;
}

/**
 * rith_variant_with_layout: (skip)
 * @layout: (nullable): %NULL for the variant's own
 *
 * Returns: (transfer full): the same variant, starting from @layout
 */
RithVariant *
rith_variant_with_layout (RithVariant *self, RithLayout *layout)
{
  RithDocument *document = RITH_DOCUMENT (self);
  RithPosition start;
  RithVariant *copy;

  if (layout == NULL)
    return g_object_ref (self);

  rith_variant_lay_out (self, layout, &start);
  copy = rith_variant_new (rith_document_get_name (document), &self->rules, &start);
  rith_document_set_description (RITH_DOCUMENT (copy), rith_document_get_description (document));
  rith_document_set_extras (RITH_DOCUMENT (copy), rith_document_get_extras (document));
  return copy;
}

/**
 * rith_variant_list_options:
 *
 * Returns: (transfer full): the key of every option, in the order in which files list them
 */
char **
rith_variant_list_options (void)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    g_strv_builder_add (keys, option->key);
  return g_strv_builder_end (keys);
}

/**
 * rith_variant_dup_option:
 * @key: an option, such as `victories`
 *
 * Returns: (transfer full) (nullable): its value as files spell it; %NULL for an unknown key
 */
char *
rith_variant_dup_option (RithVariant *self, const char *key)
{
  const RithOption *option;

  g_return_val_if_fail (RITH_IS_VARIANT (self), NULL);
  g_return_val_if_fail (key != NULL, NULL);

  option = rith_option_find (key);
  return option != NULL ? rith_option_write (option, &self->rules) : NULL;
}

/**
 * rith_rules_new:
 *
 * Returns: (transfer full): the standard rules
 */
RithRules *
rith_rules_new (void)
{
  return g_memdup2 (rith_variant_get_rules (rith_variant_get_standard ()), sizeof (RithRules));
}
