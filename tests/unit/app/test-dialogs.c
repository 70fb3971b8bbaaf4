#include "support/rith-test-widgets.h"

#include "app/games/rith-archive-dialog.h"
#include "app/games/rith-new-game-dialog.h"
#include "app/preferences/rith-option-row.h"
#include "app/preferences/rith-preferences.h"
#include "app/rith-app-options.h"
#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-autosave.h"

#define PHONE_WIDTH 360

static const RithRules *
chosen_rules (void)
{
  return rith_variant_get_rules (rith_new_game_options_get_variant (rith_app_options ()));
}

static void
show_on_a_phone (GtkWindow *dialog)
{
  int least;

  rith_test_show (GTK_WIDGET (dialog), PHONE_WIDTH, 640);
  gtk_widget_measure (adw_window_get_content (ADW_WINDOW (dialog)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &least, NULL, NULL, NULL);
  ck_assert_int_le (least, PHONE_WIDTH);
}

/* Showing a variant must never be mistaken for the player's changing it. */
RITH_TEST (the_preferences_show_each_variant_without_altering_it)
{
  GListModel *variants = rith_variant_list_built_in ();
  GtkWindow *dialog = rith_preferences_new (NULL, chosen_rules ());

  show_on_a_phone (dialog);
  for (guint i = 0; i < g_list_model_get_n_items (variants); i++)
    {
      g_autoptr (RithVariant) variant = g_list_model_get_item (variants, i);

      rith_new_game_options_set_variant (rith_app_options (), variant);
      ck_assert_ptr_eq (rith_new_game_options_get_variant (rith_app_options ()), variant);
    }
  rith_test_close (dialog);
  ck_assert_str_eq (rith_variant_get_id (rith_new_game_options_get_variant (rith_app_options ())),
                    "selenus");
}

static void
change (GtkWidget *row, const RithOption *option)
{
  GtkWidget *control = adw_action_row_get_activatable_widget (ADW_ACTION_ROW (row));

  if (option->type == RITH_OPTION_CHOICE)
    adw_combo_row_set_selected (ADW_COMBO_ROW (row), 1);
  else if (option->type == RITH_OPTION_NUMBER)
    gtk_spin_button_spin (GTK_SPIN_BUTTON (control), GTK_SPIN_STEP_FORWARD, 1);
  else
    gtk_switch_set_active (GTK_SWITCH (control), !gtk_switch_get_active (GTK_SWITCH (control)));
}

static RithVariant *
get_variant (gpointer options)
{
  return rith_new_game_options_get_variant (options);
}

static void
set_rules (gpointer options, const RithRules *rules)
{
  rith_new_game_options_set_rules (options, rules);
}

RITH_TEST (each_row_changes_its_own_option_and_no_other)
{
  RithRulesSource source = { rith_app_options (), "notify::variant", get_variant, set_rules };

  for (const RithOption *option = rith_options_list (); option->key != NULL; option++)
    {
      g_autoptr (GtkWidget) row = g_object_ref_sink (rith_option_row_new (&source, option));
      RithRules before = *chosen_rules ();

      if (option->type == RITH_OPTION_LIST)
        continue;

      change (row, option);
      ck_assert_msg (!rith_rules_equal (&before, chosen_rules ()), "%s", option->key);
      rith_option_set (option, &before, rith_option_get (option, chosen_rules ()));
      ck_assert_msg (rith_rules_equal (&before, chosen_rules ()), "%s", option->key);
    }
}

/* The control of the row that bears @title, below @widget. */
static GtkWidget *
find_control (GtkWidget *widget, const char *title)
{
  GtkWidget *found = NULL;

  if (ADW_IS_ACTION_ROW (widget) &&
      g_str_equal (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)), title))
    found = adw_action_row_get_activatable_widget (ADW_ACTION_ROW (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_control (child, title);
  return found;
}

static AdwExpanderRow *
find_expander (GtkWidget *widget)
{
  AdwExpanderRow *found = ADW_IS_EXPANDER_ROW (widget) ? ADW_EXPANDER_ROW (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_expander (child);
  return found;
}

/* The variants get their rows only once they are on show. */
static void
open_chooser (GtkWindow *dialog)
{
  adw_expander_row_set_expanded (find_expander (GTK_WIDGET (dialog)), TRUE);
  show_on_a_phone (dialog);
  rith_test_wait_for_frame (GTK_WIDGET (dialog));
}

static RithVariant *
save_variant (const char *name, const char *switched_on)
{
  RithVariant *own =
      rith_variant_with_option (rith_variant_get_standard (), switched_on, "true", NULL);

  rith_document_set_name (RITH_DOCUMENT (own), name);
  ck_assert (rith_library_add (rith_library_get_variants (), RITH_DOCUMENT (own), NULL));
  return own;
}

RITH_TEST (the_chosen_variant_stays_marked_when_one_above_it_goes)
{
  g_autoptr (RithVariant) first = save_variant ("First", "flights");
  g_autoptr (RithVariant) second = save_variant ("Second", "siege-edges");
  GtkWindow *dialog = rith_preferences_new (NULL, chosen_rules ());
  GtkWidget *check;

  open_chooser (dialog);
  rith_new_game_options_set_variant (rith_app_options (), second);
  ck_assert (rith_library_remove (rith_library_get_variants (), RITH_DOCUMENT (first), NULL));
  rith_test_wait_for_frame (GTK_WIDGET (dialog));

  check = find_control (GTK_WIDGET (dialog), "Second");
  ck_assert_ptr_null (find_control (GTK_WIDGET (dialog), "First"));
  ck_assert (gtk_widget_is_visible (check));
  ck_assert (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)));
  ck_assert_ptr_eq (rith_new_game_options_get_variant (rith_app_options ()), second);
  rith_test_close (dialog);
}

static const struct
{
  const char *typed_steps;
  const char *focused;
  gboolean is_still_offered;
  const char *chosen;
} focus_moves[] = {
  { "3", "Ours", TRUE, "Custom Rules" },
  { "3", "Custom Rules", TRUE, "Custom Rules" },
  { "1", "Ours", TRUE, "Standard" },
  { "1", "Custom Rules", FALSE, "Standard" },
};

/* The number changes the list of variants while GTK is on its way to one of them. */
RITH_TEST_EACH (the_focus_can_go_from_a_typed_number_to_a_variant, focus_moves)
{
  g_autoptr (RithVariant) own = save_variant ("Ours", "flights");
  GtkWindow *dialog = rith_preferences_new (NULL, chosen_rules ());
  GtkWidget *steps;
  GtkWidget *check;

  open_chooser (dialog);
  steps = find_control (GTK_WIDGET (dialog), "Circle’s Steps");
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (steps), 2);
  rith_test_wait_for_frame (GTK_WIDGET (dialog));
  check = find_control (GTK_WIDGET (dialog), focus_moves[_i].focused);

  ck_assert (gtk_widget_grab_focus (steps));
  gtk_editable_set_text (GTK_EDITABLE (steps), focus_moves[_i].typed_steps);
  ck_assert (gtk_widget_grab_focus (check));
  ck_assert_int_eq (gtk_widget_is_visible (check), focus_moves[_i].is_still_offered);
  ck_assert_str_eq (
      rith_variant_get_title (rith_new_game_options_get_variant (rith_app_options ())),
      focus_moves[_i].chosen);
  rith_test_close (dialog);
}

RITH_TEST (new_game_fits_a_phone_and_enter_starts)
{
  GtkWindow *dialog = rith_new_game_dialog_new (NULL);

  show_on_a_phone (dialog);
  ck_assert_ptr_eq (gtk_window_get_focus (dialog), gtk_window_get_default_widget (dialog));
  rith_test_close (dialog);
}

static guint
count_earlier_games (void)
{
  g_autoptr (GListStore) games = rith_archive_list (rith_archive_get_default ());

  return g_list_model_get_n_items (G_LIST_MODEL (games));
}

RITH_TEST (a_deleted_game_goes_only_when_undo_is_over)
{
  g_autoptr (RithAutosave) autosave = rith_autosave_new (rith_archive_get_default ());
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), NULL);
  g_autoptr (GListStore) games = NULL;
  g_autoptr (GFileInfo) info = NULL;
  GtkWindow *dialog;

  rith_autosave_follow (autosave, game);
  ck_assert (rith_game_play_notation (game, "c4-c5", NULL));
  g_clear_object (&autosave);
  games = rith_archive_list (rith_archive_get_default ());
  info = g_list_model_get_item (G_LIST_MODEL (games), 0);

  dialog = rith_archive_dialog_new (NULL, rith_archive_get_default ());
  show_on_a_phone (dialog);
  gtk_widget_activate_action (GTK_WIDGET (dialog), "archive.delete", "^ay",
                              g_file_info_get_name (info));
  gtk_widget_activate_action (GTK_WIDGET (dialog), "archive.undo", NULL);
  gtk_widget_activate_action (GTK_WIDGET (dialog), "archive.delete", "^ay",
                              g_file_info_get_name (info));
  ck_assert_uint_eq (count_earlier_games (), 1);
  rith_test_close (dialog);
  ck_assert_uint_eq (count_earlier_games (), 0);
}

static void
count_call (guint *count)
{
  (*count)++;
}

RITH_TEST (a_toast_replaces_the_last_and_can_be_closed_at_once)
{
  GtkWidget *overlay = adw_toast_overlay_new ();
  GtkWindow *window = rith_test_show (overlay, 400, 300);
  guint dismissed = 0;

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  g_signal_connect_swapped (rith_show_offer (overlay, "First", "Undo"), "dismissed",
                            G_CALLBACK (count_call), &dismissed);
  rith_test_wait_for_frame (overlay);
  adw_toast_dismiss (rith_show_offer (overlay, "Second", "Undo"));
  rith_show_toast (overlay, "Third");
  ck_assert_uint_eq (dismissed, 1);
  rith_test_close (window);
}
