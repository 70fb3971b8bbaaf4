#include "app/preferences/rith-aids-page.h"

#include <glib/gi18n-lib.h>

#include "app/rith-app-settings.h"
#include "app/widgets/rith-rows.h"

struct _RithAidsPage
{
  AdwPreferencesPage parent_instance;
};

/* Each has the aids of those after it. */
typedef enum
{
  PRESET_BEGINNER,
  PRESET_CLUB,
  PRESET_NONE,
  N_PRESETS
} Preset;

static const char *const preset_titles[] = { NC_ ("aids", "Beginner"), NC_ ("aids", "Club"),
                                             NC_ ("aids", "None") };

static const struct
{
  const char *key;
  Preset last; /* the last preset that has it */
  const char *title;
  const char *help;
} aids[] = {
  { "show-targets", PRESET_CLUB, N_ ("Legal Moves"),
    N_ ("Mark the squares that a piece can go to") },
  { "show-captures", PRESET_CLUB, N_ ("Capture Preview"),
    N_ ("Show what a move would capture before it is made") },
  { "show-progressions", PRESET_CLUB, N_ ("Progressions"),
    N_ ("Show each side’s ways to win, and warn when one can win next move") },
  { "show-endangered", PRESET_BEGINNER, N_ ("Pieces in Danger"),
    N_ ("Mark pieces that the enemy can capture next move") },
};

G_DEFINE_FINAL_TYPE (RithAidsPage, rith_aids_page, ADW_TYPE_PREFERENCES_PAGE)

static gboolean
is_in_use (Preset preset)
{
  for (guint i = 0; i < G_N_ELEMENTS (aids); i++)
    if (g_settings_get_boolean (rith_app_settings (), aids[i].key) != (preset <= aids[i].last))
      return FALSE;
  return TRUE;
}

/* No button is down while the switches match no preset. */
static void
show_preset (GSimpleAction *action)
{
  Preset preset = 0;

  while (preset < N_PRESETS && !is_in_use (preset))
    preset++;
  g_simple_action_set_state (action, g_variant_new_uint32 (preset));
}

static void
use_preset (GSimpleAction *action, GVariant *preset)
{
  for (guint i = 0; i < G_N_ELEMENTS (aids); i++)
    g_settings_set_boolean (rith_app_settings (), aids[i].key,
                            g_variant_get_uint32 (preset) <= aids[i].last);
}

static GtkWidget *
presets_new (void)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
      "preset", G_VARIANT_TYPE_UINT32, g_variant_new_uint32 (N_PRESETS));

  g_signal_connect (action, "activate", G_CALLBACK (use_preset), NULL);
  g_signal_connect_object (rith_app_settings (), "changed", G_CALLBACK (show_preset), action,
                           G_CONNECT_SWAPPED);
  show_preset (action);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (box, "aids", G_ACTION_GROUP (actions));

  gtk_widget_add_css_class (box, "linked");
  gtk_widget_add_css_class (box, "presets");
  for (Preset preset = 0; preset < N_PRESETS; preset++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (
          g_dpgettext2 (GETTEXT_PACKAGE, "aids", preset_titles[preset]));

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", preset);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "aids.preset");
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

static AdwPreferencesGroup *
add_group (RithAidsPage *self, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), group);
  return group;
}

static void
rith_aids_page_class_init (RithAidsPageClass *klass)
{
}

static void
rith_aids_page_init (RithAidsPage *self)
{
  AdwPreferencesGroup *group;
  GtkWidget *further;

  adw_preferences_group_add (add_group (self, _ ("How Much Help")), presets_new ());

  group = add_group (self, "");
  for (guint i = 0; i < G_N_ELEMENTS (aids); i++)
    adw_preferences_group_add (
        group, rith_setting_row_new (aids[i].key, _ (aids[i].title), _ (aids[i].help)));

  group = add_group (self, _ ("Practice"));
  adw_preferences_group_add (
      group,
      rith_setting_row_new ("work-it-out", _ ("Work It Out"),
                            _ ("Ask players for the arithmetic of their captures and victories")));
  further = rith_setting_row_new ("find-the-victim", _ ("Find the Victim"),
                                  _ ("Hide the capture marks, and ask which piece a move strikes"));
  g_settings_bind (rith_app_settings (), "work-it-out", further, "sensitive", G_SETTINGS_BIND_GET);
  adw_preferences_group_add (group, further);
}
