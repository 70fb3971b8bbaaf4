#include "app/preferences/rith-appearance-page.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/rith-app-settings.h"
#include "app/widgets/rith-rows.h"

#define SAMPLE_CELL 34

struct _RithAppearancePage
{
  AdwPreferencesPage parent_instance;
};

typedef struct
{
  const char *key; /* or for a radio button, the key's value */
  const char *title;
  const char *help;
} Setting;

static const Setting styles[] = {
  { "system", N_ ("Follow the System") },
  /* Translators: a style with a pale background. */
  { "light", N_ ("Light") },
  { "dark", N_ ("Dark") },
  { NULL },
};

static const Setting labels[] = {
  { "coordinates", N_ ("Coordinates"), N_ ("Letters and numbers along the board’s edge") },
  { "roman-numerals", N_ ("Roman Numerals"),
    N_ ("Pieces bear their values as in the manuscripts") },
  { NULL },
};

G_DEFINE_FINAL_TYPE (RithAppearancePage, rith_appearance_page, ADW_TYPE_PREFERENCES_PAGE)

static AdwPreferencesGroup *
add_group (RithAppearancePage *self, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (self), group);
  return group;
}

static void
add_switches (AdwPreferencesGroup *group, const Setting *settings)
{
  for (const Setting *setting = settings; setting->key != NULL; setting++)
    adw_preferences_group_add (
        group, rith_setting_row_new (setting->key, _ (setting->title), _ (setting->help)));
}

/* A row whose radio button sets a key, through the action of that name, to a value. */
static AdwActionRow *
add_radio (AdwPreferencesGroup *group, const char *action, const char *value, const char *title)
{
  GtkWidget *radio = gtk_check_button_new ();
  GtkWidget *row = rith_control_row_new (title, NULL, radio);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (radio), "s", value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (radio), action);
  adw_preferences_group_add (group, row);
  return ADW_ACTION_ROW (row);
}

/* Every shape, for both sides. */
static GtkWidget *
sample_new (const RithPieceSet *set)
{
  const RithFraming corner = { RITH_STANCE_UPRIGHT, FALSE, { 0, 0, 4, 2 } };
  static const guint values[RITH_N_SIDES][RITH_PYRAMID + 1] = { { 4, 6, 15, 91 },
                                                                { 9, 12, 28, 190 } };
  RithPosition position;
  GtkWidget *sample;

  rith_position_init (&position);
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    for (RithShape shape = RITH_CIRCLE; shape <= RITH_PYRAMID; shape++)
      {
        RithPiece piece;

        if (!rith_piece_standard_pyramid (side, values[side][shape], &piece))
          piece = rith_piece_plain (side, shape, values[side][shape]);
        rith_position_add (&position, &piece, rith_square_at (shape, side), NULL);
      }

  sample = rith_diagram_new (&position, SAMPLE_CELL);
  rith_diagram_set_framing (RITH_DIAGRAM (sample), &corner);
  g_object_set (sample, "piece-set", rith_piece_set_get_id (set), "valign", GTK_ALIGN_CENTER, NULL);
  rith_widget_set_accessible_label (sample, _ ("Sample pieces"));
  return sample;
}

static void
add_actions (RithAppearancePage *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) style = g_settings_create_action (rith_app_settings (), "color-scheme");
  g_autoptr (GAction) set = g_settings_create_action (rith_app_settings (), "piece-set");

  g_action_map_add_action (G_ACTION_MAP (actions), style);
  g_action_map_add_action (G_ACTION_MAP (actions), set);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "appearance", G_ACTION_GROUP (actions));
}

static void
rith_appearance_page_class_init (RithAppearancePageClass *klass)
{
}

static void
rith_appearance_page_init (RithAppearancePage *self)
{
  AdwPreferencesGroup *style_group = add_group (self, _ ("Style"));
  AdwPreferencesGroup *board_group = add_group (self, _ ("Board and Pieces"));

  add_actions (self);
  for (const Setting *style = styles; style->key != NULL; style++)
    add_radio (style_group, "appearance.color-scheme", style->key, _ (style->title));

  for (guint i = 0; i < rith_piece_set_count (); i++)
    {
      const RithPieceSet *set = rith_piece_set_get (i);
      AdwActionRow *row = add_radio (board_group, "appearance.piece-set",
                                     rith_piece_set_get_id (set), rith_piece_set_get_name (set));

      adw_action_row_add_suffix (row, sample_new (set));
      gtk_widget_add_css_class (GTK_WIDGET (row), "pictured");
    }
  add_switches (board_group, labels);
  adw_preferences_group_add (
      add_group (self, ""),
      rith_setting_row_new ("sounds", _ ("Sounds"),
                            _ ("Quiet tones for a move, a capture and the end")));
}
