#include "app/games/rith-new-game-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/rith-app-options.h"
#include "app/rith-app-settings.h"
#include "app/widgets/rith-rows.h"
#include "model/trial/rith-variant-figures.h"
#include "rules/rith-notation.h"
#include "text/rith-rule-words.h"
#include "text/rith-words.h"

struct _RithNewGameDialog
{
  AdwWindow parent_instance;

  RithDiagram *picture;
  AdwPreferencesGroup *game_group;
  AdwPreferencesGroup *players_group;

  AdwComboRow *variant_row;
  AdwComboRow *layout_row;
  AdwComboRow *victory_row;
  GtkWidget *note_row;
  AdwComboRow *clock_row;
  AdwComboRow *level_rows[RITH_N_SIDES];
  GtkEditable *name_rows[RITH_N_SIDES];

  /* What the items of the rows stand for. */
  GPtrArray *variants;
  GPtrArray *layouts;   /* the first, the variant's own, is NULL */
  GPtrArray *victories; /* values of the key "victory" */
  GPtrArray *clocks;    /* values of the key "time-control" */
};

static guint new_game_signal;

G_DEFINE_FINAL_TYPE (RithNewGameDialog, rith_new_game_dialog, ADW_TYPE_WINDOW)

static gpointer
selected_in (AdwComboRow *row, GPtrArray *items)
{
  return items->pdata[adw_combo_row_get_selected (row)];
}

static char *
describe_victories (const RithRules *rules)
{
  if (rules->victories == 0)
    return g_strdup (_ ("No victory ends the game."));
  if ((rules->victories & (rules->victories - 1)) == 0)
    return rith_victory_describe_goal (rules, g_bit_nth_lsf (rules->victories, -1));
  return rith_option_describe_list (rith_option_find ("victories"), rules);
}

static void
show_choices (RithNewGameDialog *self)
{
  g_autoptr (RithVariant) variant =
      rith_variant_played_for (selected_in (self->variant_row, self->variants),
                               selected_in (self->victory_row, self->victories));
  const RithRules *rules = rith_variant_get_rules (variant);
  g_autofree char *victories = describe_victories (rules);
  RithLayout *layout = selected_in (self->layout_row, self->layouts);
  g_autofree char *figures = layout == NULL ? rith_variant_summarise_figures (variant) : NULL;
  g_autoptr (GPtrArray) notes = NULL;
  RithPosition start;

  rith_variant_lay_out (variant, layout, &start);
  notes = rith_rules_list_warnings (rules, &start);
  rith_diagram_set_position (self->picture, &start);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->variant_row), figures != NULL ? figures : "");
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->victory_row), victories);
  rith_rules_warning_row_update (self->note_row, notes, NULL);
}

static char *
side_setting (RithSide side, const char *suffix)
{
  return g_strconcat (rith_side_key (side), suffix, NULL);
}

static void
start_game (RithNewGameDialog *self)
{
  GSettings *settings = rith_app_settings ();

  rith_new_game_options_set_variant (rith_app_options (),
                                     selected_in (self->variant_row, self->variants));
  rith_new_game_options_set_layout (rith_app_options (),
                                    selected_in (self->layout_row, self->layouts));
  g_settings_set_string (settings, "victory", selected_in (self->victory_row, self->victories));
  g_settings_set_string (settings, "time-control", selected_in (self->clock_row, self->clocks));
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      g_autofree char *level_key = side_setting (side, "-level");
      g_autofree char *name_key = side_setting (side, "-name");

      g_settings_set_uint (settings, level_key,
                           adw_combo_row_get_selected (self->level_rows[side]));
      g_settings_set_string (settings, name_key, gtk_editable_get_text (self->name_rows[side]));
    }

  g_signal_emit (self, new_game_signal, 0);
  gtk_window_close (GTK_WINDOW (self));
}

/* The players and the clocks stay as they are. */
static void
choose_quick_game (RithNewGameDialog *self)
{
  guint position = 0;

  g_ptr_array_find (self->variants, rith_variant_find_built_in (RITH_QUICK_VARIANT), &position);
  adw_combo_row_set_selected (self->variant_row, position);
  adw_combo_row_set_selected (self->layout_row, 0);
  adw_combo_row_set_selected (self->victory_row, 0);
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

static AdwComboRow *
add_combo (AdwPreferencesGroup *group, const char *title)
{
  GtkWidget *row = rith_combo_row_new (title, NULL);

  adw_preferences_group_add (group, row);
  return ADW_COMBO_ROW (row);
}

static void
offer (AdwComboRow *row, GPtrArray *items, gconstpointer item, const char *title, gboolean chosen)
{
  g_ptr_array_add (items, (gpointer) item);
  rith_combo_row_append (row, title);
  if (chosen)
    adw_combo_row_set_selected (row, items->len - 1);
}

/* All at once, since there may be thousands. */
static void
offer_documents (AdwComboRow *row, GPtrArray *items, GListModel *documents, gconstpointer chosen)
{
  guint first = items->len;
  guint count = g_list_model_get_n_items (documents);
  g_autofree const char **titles = g_new0 (const char *, count + 1);
  guint position;

  for (guint i = 0; i < count; i++)
    {
      RithDocument *document = g_list_model_get_item (documents, i);

      g_ptr_array_add (items, document);
      titles[i] = RITH_IS_VARIANT (document) ? rith_variant_get_title (RITH_VARIANT (document))
                                             : rith_document_get_name (document);
    }
  gtk_string_list_splice (GTK_STRING_LIST (adw_combo_row_get_model (row)), first, 0, titles);
  if (g_ptr_array_find (items, chosen, &position))
    adw_combo_row_set_selected (row, position);
}

static void
offer_variants (RithNewGameDialog *self, RithNewGameOptions *choices)
{
  self->variant_row = add_combo (self->game_group, _ ("Variant"));
  self->variants = g_ptr_array_new_with_free_func (g_object_unref);
  offer_documents (self->variant_row, self->variants, rith_new_game_options_get_variants (choices),
                   rith_new_game_options_get_variant (choices));
}

static void
unref_layout (gpointer layout)
{
  g_clear_object (&layout);
}

static void
offer_layouts (RithNewGameDialog *self, RithNewGameOptions *choices)
{
  self->layout_row = add_combo (self->game_group, _ ("Layout"));
  self->layouts = g_ptr_array_new_with_free_func (unref_layout);
  offer (self->layout_row, self->layouts, NULL, _ ("As in the variant"), TRUE);
  offer_documents (self->layout_row, self->layouts, rith_new_game_options_get_layouts (choices),
                   rith_new_game_options_get_layout (choices));
}

static void
offer_victories (RithNewGameDialog *self)
{
  g_autofree char *last = g_settings_get_string (rith_app_settings (), "victory");

  self->victory_row = add_combo (self->game_group, _ ("Victory"));
  self->victories = g_ptr_array_new ();
  offer (self->victory_row, self->victories, "", _ ("As in the variant"), TRUE);
  for (const RithChoice *choice = rith_option_find ("victories")->choices; choice->key != NULL;
       choice++)
    offer (self->victory_row, self->victories, choice->key, _ (choice->title),
           g_str_equal (choice->key, last));
  offer (self->victory_row, self->victories, "none", _ ("Free Study"), g_str_equal (last, "none"));
}

static void
offer_clock (RithNewGameDialog *self, RithTimeControl control, gboolean chosen)
{
  g_autofree char *title = rith_time_control_describe (control);

  offer (self->clock_row, self->clocks, rith_time_control_write (control), title, chosen);
}

static void
offer_clocks (RithNewGameDialog *self)
{
  static const RithTimeControl usual[] = { { 0, 0 },   { 180, 2 },   { 300, 3 },
                                           { 600, 5 }, { 1200, 10 }, { 2700, 30 } };
  g_autofree char *text = g_settings_get_string (rith_app_settings (), "time-control");
  RithTimeControl last = { 0 };

  rith_time_control_parse (text, &last, NULL);
  self->clock_row = add_combo (self->players_group, _ ("Clocks"));
  self->clocks = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < G_N_ELEMENTS (usual); i++)
    offer_clock (self, usual[i],
                 usual[i].seconds == last.seconds && usual[i].increment == last.increment);
  if (last.seconds > 0 && adw_combo_row_get_selected (self->clock_row) == 0)
    offer_clock (self, last, TRUE);
}

static gboolean
is_person (GBinding *binding, const GValue *level, GValue *result, gpointer user_data)
{
  g_value_set_boolean (result, g_value_get_uint (level) == 0);
  return TRUE;
}

static void
offer_player (RithNewGameDialog *self, RithSide side, const char *name_title)
{
  g_autofree char *level_key = side_setting (side, "-level");
  g_autofree char *name_key = side_setting (side, "-name");
  g_autofree char *name = g_settings_get_string (rith_app_settings (), name_key);
  AdwComboRow *level_row = add_combo (self->players_group, rith_side_title (side));
  GtkWidget *name_row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", name_title, "text", name,
                                      "activates-default", TRUE, NULL);

  rith_combo_row_append (level_row, _ ("A person"));
  for (guint level = 1; level <= RITH_MAX_LEVEL; level++)
    {
      g_autofree char *title = g_strdup_printf (_ ("Computer, level %u"), level);

      rith_combo_row_append (level_row, title);
    }
  adw_combo_row_set_selected (level_row, g_settings_get_uint (rith_app_settings (), level_key));

  rith_widget_set_accessible_label (gtk_editable_get_delegate (GTK_EDITABLE (name_row)),
                                    name_title);
  adw_preferences_group_add (self->players_group, name_row);
  g_object_bind_property_full (level_row, "selected", name_row, "visible", G_BINDING_SYNC_CREATE,
                               is_person, NULL, NULL, NULL);
  self->level_rows[side] = level_row;
  self->name_rows[side] = GTK_EDITABLE (name_row);
}

static void
on_selected (RithNewGameDialog *self, GParamSpec *pspec, AdwComboRow *row)
{
  /* A row selects nothing as it is disposed. */
  if (adw_combo_row_get_selected (row) != GTK_INVALID_LIST_POSITION)
    show_choices (self);
}

static void
rith_new_game_dialog_finalize (GObject *object)
{
  RithNewGameDialog *self = RITH_NEW_GAME_DIALOG (object);

  g_ptr_array_unref (self->variants);
  g_ptr_array_unref (self->layouts);
  g_ptr_array_unref (self->victories);
  g_ptr_array_unref (self->clocks);

  G_OBJECT_CLASS (rith_new_game_dialog_parent_class)->finalize (object);
}

static void
rith_new_game_dialog_class_init (RithNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_new_game_dialog_finalize;
  new_game_signal = g_signal_new ("new-game", RITH_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (RITH_TYPE_DIAGRAM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/rith-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RithNewGameDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, RithNewGameDialog, game_group);
  gtk_widget_class_bind_template_child (widget_class, RithNewGameDialog, players_group);
  gtk_widget_class_bind_template_callback (widget_class, start_game);
  gtk_widget_class_bind_template_callback (widget_class, choose_quick_game);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rith_new_game_dialog_init (RithNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  offer_variants (self, rith_app_options ());
  offer_layouts (self, rith_app_options ());
  offer_victories (self);
  self->note_row = rith_rules_warning_row_new ();
  adw_preferences_group_add (self->game_group, self->note_row);
  offer_player (self, RITH_WHITE, _ ("White’s Name"));
  offer_player (self, RITH_BLACK, _ ("Black’s Name"));
  offer_clocks (self);

  g_signal_connect_swapped (self->variant_row, "notify::selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->layout_row, "notify::selected", G_CALLBACK (on_selected), self);
  g_signal_connect_swapped (self->victory_row, "notify::selected", G_CALLBACK (on_selected), self);
  show_choices (self);
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
}

GtkWindow *
rith_new_game_dialog_new (GtkWindow *parent)
{
  return g_object_new (RITH_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);
}
