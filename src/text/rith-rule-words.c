#include "text/rith-rule-words.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-minor.h"

static void
append_item (GString *list, const char *item)
{
  /* Translators: what stands between the items of a list. */
  g_string_append (g_string_append (list, list->len > 0 ? C_ ("list", ", ") : ""), item);
}

static char *
describe_sum (const RithRules *rules)
{
  const guint *target = rules->target_value;

  if (target[RITH_WHITE] == target[RITH_BLACK])
    return g_strdup_printf (_ ("Prisoners worth %u or more."), target[RITH_WHITE]);
  return g_strdup_printf (_ ("Prisoners worth %u or more for White, %u for Black."),
                          target[RITH_WHITE], target[RITH_BLACK]);
}

static char *
describe_minor (const RithRules *rules, RithReason victory)
{
  guint pieces = rules->target_pieces;
  guint digits = rules->target_digits;
  const char *sentences[4] = { NULL };
  g_autofree char *sum = describe_sum (rules);
  g_autofree char *exactly = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "In exactly %u piece.", "In exactly %u pieces.", pieces),
      pieces);
  g_autofree char *at_most = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "With at most %u digit.", "With at most %u digits.", digits),
      digits);
  guint count = 0;

  if (victory == RITH_REASON_CORPORE)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u prisoner of any value.",
                                         "%u prisoners of any value.", pieces),
                            pieces);

  sentences[count++] = sum;
  if (rith_minor_counts_pieces (victory))
    sentences[count++] = exactly;
  if (rith_minor_counts_digits (victory))
    sentences[count] = at_most;
  return g_strjoin (" ", sentences[0], sentences[1], sentences[2], NULL);
}

char *
rith_victory_describe_goal (const RithRules *rules, RithReason victory)
{
  if (victory == RITH_REASON_MAGNA)
    return g_strdup (_ ("Three values in a progression."));
  if (victory == RITH_REASON_MAJOR)
    return g_strdup (_ ("Four values that show two kinds of progression."));
  if (victory == RITH_REASON_GRAND)
    return g_strdup (_ ("Four values that show all three kinds of progression."));
  return describe_minor (rules, victory);
}

char *
rith_option_describe_list (const RithOption *option, const RithRules *rules)
{
  GString *list = g_string_new (NULL);

  for (const RithChoice *choice = option->choices; choice->key != NULL; choice++)
    if ((rith_option_get (option, rules) & choice->value) != 0)
      append_item (list, _ (choice->title));
  return g_string_free (list, FALSE);
}

guint
rith_rules_compare (const RithRules *a, const RithRules *b, char **titles)
{
  g_autoptr (GString) list = g_string_new (NULL);
  guint count = 0;

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    if (rith_option_get (option, a) != rith_option_get (option, b))
      {
        append_item (list, _ (option->title));
        count++;
      }

  if (titles != NULL)
    *titles = g_strdup (list->str);
  return count;
}
