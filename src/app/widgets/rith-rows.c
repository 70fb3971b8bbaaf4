#include "app/widgets/rith-rows.h"

#include "app/rith-app-settings.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-label-bin.h"

void
rith_widget_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

GtkWidget *
rith_row_new (GType type, const char *title, const char *subtitle)
{
  GtkWidget *row = g_object_new (type, "use-markup", FALSE, NULL);

  /* Only now, since a title that is given at construction is parsed as markup first. */
  g_object_set (row, "title", title, "subtitle", subtitle != NULL ? subtitle : "", NULL);
  /* An expander's header takes the focus for it, and bears its name. */
  gtk_widget_set_focusable (row, !ADW_IS_EXPANDER_ROW (row));
  return row;
}

GtkWidget *
rith_control_row_new (const char *title, const char *subtitle, GtkWidget *control)
{
  AdwActionRow *row = ADW_ACTION_ROW (rith_row_new (ADW_TYPE_ACTION_ROW, title, subtitle));

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  rith_widget_set_accessible_label (control, title);
  if (GTK_IS_CHECK_BUTTON (control))
    adw_action_row_add_prefix (row, control);
  else
    adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, control);
  /* The control keeps its name when the row's title changes. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  /* One stop for the Tab key is enough. */
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  return GTK_WIDGET (row);
}

/* A screen reader finds no value in a combo row, so its description begins with it. */
static void
describe_combo_row (AdwComboRow *row)
{
  GtkStringObject *item = adw_combo_row_get_selected_item (row);
  const char *subtitle = adw_action_row_get_subtitle (ADW_ACTION_ROW (row));
  g_autofree char *description = NULL;

  if (item == NULL)
    return;
  description = g_strjoin (". ", gtk_string_object_get_string (item),
                           subtitle[0] != '\0' ? subtitle : NULL, NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

GtkWidget *
rith_setting_row_new (const char *key, const char *title, const char *subtitle)
{
  GtkWidget *toggle = gtk_switch_new ();

  g_settings_bind (rith_app_settings (), key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  return rith_control_row_new (title, subtitle, toggle);
}

static GtkSizeRequestMode
get_choice_request_mode (GtkWidget *list)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A combo row shows its choice in a list view, which is as tall as one line whatever its width. */
static void
let_choice_wrap (GtkWidget *widget)
{
  GtkWidgetClass *klass = GTK_WIDGET_GET_CLASS (widget);

  if (GTK_IS_LIST_VIEW (widget))
    gtk_widget_set_layout_manager (
        widget,
        gtk_custom_layout_new (get_choice_request_mode, klass->measure, klass->size_allocate));
  else if (!GTK_IS_POPOVER (widget))
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      let_choice_wrap (child);
}

GtkWidget *
rith_combo_row_new (const char *title, const char *subtitle)
{
  GtkWidget *row = rith_row_new (ADW_TYPE_COMBO_ROW, title, subtitle);
  g_autoptr (GtkStringList) texts = gtk_string_list_new (NULL);
  g_autoptr (GtkListItemFactory) chosen = gtk_builder_list_item_factory_new_from_resource (
      NULL, APP_PATH "/widgets/rith-combo-choice.ui");
  GtkListItemFactory *listed;

  g_type_ensure (RITH_TYPE_LABEL_BIN);
  adw_combo_row_set_model (ADW_COMBO_ROW (row), G_LIST_MODEL (texts));

  /* The list keeps the usual look, with its check mark. */
  listed = adw_combo_row_get_factory (ADW_COMBO_ROW (row));
  adw_combo_row_set_list_factory (ADW_COMBO_ROW (row), listed);
  adw_combo_row_set_factory (ADW_COMBO_ROW (row), chosen);
  let_choice_wrap (row);

  g_signal_connect (row, "notify::selected-item", G_CALLBACK (describe_combo_row), NULL);
  g_signal_connect (row, "notify::subtitle", G_CALLBACK (describe_combo_row), NULL);
  return row;
}

void
rith_combo_row_append (gpointer row, const char *text)
{
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (row)), text);
}

GtkWidget *
rith_rules_warning_row_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *icon = gtk_image_new_from_icon_name ("dialog-warning-symbolic");
  GtkWidget *row = g_object_new (ADW_TYPE_PREFERENCES_ROW, "child", box, "activatable", FALSE,
                                 "visible", FALSE, NULL);

  rith_widget_set_accessible_label (icon, _ ("Note"));
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F,
                                               "hexpand", TRUE, NULL));
  gtk_widget_add_css_class (row, "rule-note");
  return row;
}

void
rith_rules_warning_row_update (GtkWidget *row, GPtrArray *notes, const RithOption *option)
{
  GtkWidget *box = gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < notes->len; i++)
    {
      const RithRulesWarning *note = notes->pdata[i];

      if (option == NULL || rith_rules_warning_concerns (note, option))
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", note->text);
    }

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), text->str);
  rith_widget_set_accessible_label (row, text->str);
  gtk_widget_set_visible (row, text->len > 0);
}
