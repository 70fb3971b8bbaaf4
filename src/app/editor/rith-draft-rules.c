#include "app/editor/rith-draft-rules.h"

#include <glib/gi18n-lib.h>

#include "app/preferences/rith-rule-groups.h"
#include "app/widgets/rith-rows.h"

static RithVariant *
get_variant (gpointer draft)
{
  return rith_draft_get_variant (draft);
}

static void
set_rules (gpointer draft, const RithRules *rules)
{
  rith_draft_set_rules (draft, rules);
}

static void
take_rules (RithDraft *draft, GVariant *id)
{
  rith_draft_take_rules (draft, rith_variant_find_built_in (g_variant_get_string (id, NULL)));
}

static GMenuModel *
new_variant_menu (void)
{
  GListModel *built_in = rith_variant_list_built_in ();
  GMenu *menu = g_menu_new ();

  for (guint i = 0; i < g_list_model_get_n_items (built_in); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (built_in, i);
      g_autofree char *action = g_strconcat ("rules.take::", rith_variant_get_id (variant), NULL);

      g_menu_append (menu, rith_variant_get_title (variant), action);
    }
  return G_MENU_MODEL (menu);
}

static void
show_base (AdwPreferencesRow *row, RithDraft *draft)
{
  adw_preferences_row_set_title (row, rith_draft_rules_get_title (draft));
}

static AdwPreferencesGroup *
new_base_group (RithDraft *draft)
{
  g_autoptr (GMenuModel) menu = new_variant_menu ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) take = g_simple_action_new ("take", G_VARIANT_TYPE_STRING);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, NULL);
  GtkWidget *row = rith_control_row_new (_ ("Take the Rules of a Variant"), NULL, button);
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, NULL);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ ("Start from another variant’s rules"));
  g_signal_connect_object (take, "activate", G_CALLBACK (take_rules), draft, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (take));
  gtk_widget_insert_action_group (button, "rules", G_ACTION_GROUP (actions));
  g_signal_connect_object (draft, "changed", G_CALLBACK (show_base), row, G_CONNECT_SWAPPED);
  adw_preferences_group_add (group, row);
  return group;
}

void
rith_draft_rules_fill (RithDraft *draft, AdwPreferencesPage *rules, AdwPreferencesPage *victory)
{
  RithRulesSource source = { draft, "changed", get_variant, set_rules };

  adw_preferences_page_add (rules, new_base_group (draft));
  rith_rule_groups_add (rules, &source, RITH_TOPIC_MOVES, RITH_TOPIC_PRISONERS);
  rith_rule_groups_add (victory, &source, RITH_TOPIC_VICTORY, RITH_TOPIC_VICTORY);
}

const char *
rith_draft_rules_get_title (RithDraft *draft)
{
  RithVariant *base = rith_draft_find_base (draft);

  return base != NULL ? rith_variant_get_title (base) : _ ("Custom Rules");
}
