#include "rules/rith-options.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "rules/rith-notation.h"

#define EMPTY_LIST "none"

static const RithChoice switch_choices[] = { { "false", FALSE }, { "true", TRUE }, { NULL } };

const RithOption *
rith_option_find (const char *key)
{
  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    if (g_ascii_strcasecmp (option->key, key) == 0)
      return option;
  return NULL;
}

gboolean
rith_option_applies (const RithOption *option, const RithRules *rules)
{
  return option->applies == NULL || option->applies (rules);
}

int
rith_option_get (const RithOption *option, const RithRules *rules)
{
  return G_STRUCT_MEMBER (int, rules, option->offset);
}

void
rith_option_set (const RithOption *option, RithRules *rules, int value)
{
  G_STRUCT_MEMBER (int, rules, option->offset) = value;
}

static const RithChoice *
choices_of (const RithOption *option)
{
  return option->type == RITH_OPTION_SWITCH ? switch_choices : option->choices;
}

char *
rith_option_write (const RithOption *option, const RithRules *rules)
{
  int value = rith_option_get (option, rules);
  GString *text;

  if (option->type == RITH_OPTION_NUMBER)
    return g_strdup_printf ("%d", value);
  if (option->type == RITH_OPTION_LIST && value == 0)
    return g_strdup (EMPTY_LIST);

  text = g_string_new (NULL);
  for (const RithChoice *choice = choices_of (option); choice->key != NULL; choice++)
    if (option->type == RITH_OPTION_LIST ? (value & choice->value) != 0 : value == choice->value)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ";" : "", choice->key);
  return g_string_free (text, FALSE);
}

static gboolean
read_choice (const RithOption *option, const char *text, int *value, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);
  g_autofree char *excerpt = NULL;

  for (const RithChoice *choice = choices_of (option); choice->key != NULL; choice++)
    {
      if (g_ascii_strcasecmp (choice->key, text) == 0)
        {
          *value = choice->value;
          return TRUE;
        }
      g_string_append_printf (known, "%s%s", known->len > 0 ? ", " : "", choice->key);
    }

  excerpt = rith_excerpt (text);
  return rith_fail (error, RITH_ERROR_INVALID, _ ("“%s” is not one of: %s"), excerpt, known->str);
}

static gboolean
read_list (const RithOption *option, const char *text, int *value, GError **error)
{
  g_auto (RithItems) items = rith_items (text);
  guint count = 0;
  gboolean says_none = FALSE;

  for (*value = 0; rith_items_next (&items); count++)
    {
      int bit = 0;

      if (option->least == 0 && g_ascii_strcasecmp (items.item, EMPTY_LIST) == 0)
        says_none = TRUE;
      else if (!read_choice (option, items.item, &bit, error))
        return FALSE;
      *value |= bit;
    }

  if (says_none && *value != 0)
    return rith_fail (error, RITH_ERROR_INVALID, _ ("“none” cannot be listed with anything else"));
  if (count == 0 && option->least == 0)
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("The list is empty; write “none” if that is meant"));
  return count > 0 || read_choice (option, "", value, error);
}

gboolean
rith_option_read (const RithOption *option, RithRules *rules, const char *text, GError **error)
{
  gboolean valid;
  int value = 0;

  if (option->type == RITH_OPTION_NUMBER)
    valid = rith_number_parse (text, option->least, option->most, &value, error);
  else if (option->type == RITH_OPTION_LIST)
    valid = read_list (option, text, &value, error);
  else
    valid = read_choice (option, text, &value, error);

  if (valid)
    rith_option_set (option, rules, value);
  return valid;
}
