#include "app/study/rith-harmony-browser.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "app/study/rith-progression-row.h"
#include "app/study/rith-series-picture.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-rows-in-sight.h"
#include "app/widgets/rith-rows.h"
#include "app/widgets/rith-sound.h"
#include "app/widgets/rith-split-view.h"
#include "disk/rith-write.h"
#include "model/study/rith-progression-private.h"
#include "model/study/rith-study-list.h"
#include "text/rith-ratio-words.h"

struct _RithHarmonyBrowser
{
  AdwBin parent_instance;

  RithSplitView *panes;
  GtkScrolledWindow *pieces;
  AdwBin *controls;
  GtkStack *list_stack;
  GtkScrolledWindow *list;
  GtkLabel *empty;
  GtkSingleSelection *selection;
  GtkLabel *count;
  GtkStack *picture_stack;
  GtkWidget *picture_box;
  GtkWidget *no_picture;
  RithSeriesPicture *picture;
  GtkLabel *note;

  GArray *entries;
};

enum
{
  PROP_PIECES = 1,
  PROP_CONTROLS,
};

G_DEFINE_FINAL_TYPE (RithHarmonyBrowser, rith_harmony_browser, ADW_TYPE_BIN)

static GtkWidget *
new_row (gpointer progression, GtkListView *list)
{
  RithProgressionRow *row = g_object_new (RITH_TYPE_PROGRESSION_ROW, NULL);

  rith_progression_row_show (row, progression, FALSE);
  /* The list item's label says all that the row's labels do. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  return GTK_WIDGET (row);
}

static char *
dup_description (gpointer progression)
{
  return rith_progression_dup_description (progression);
}

static void
on_activate (RithHarmonyBrowser *self)
{
  g_object_set (self->panes, "pane", RITH_PANE_SIDEBAR, NULL);
}

static void
on_selected (RithHarmonyBrowser *self)
{
  RithProgression *selected = gtk_single_selection_get_selected_item (self->selection);
  g_autofree char *note = NULL;

  rith_series_picture_show (self->picture, selected);
  gtk_stack_set_visible_child (self->picture_stack,
                               selected != NULL ? self->picture_box : self->no_picture);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "browser.save-picture", selected != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "browser.hear", selected != NULL);
  if (selected == NULL)
    return;

  note = rith_series_note_proportion (rith_progression_get_series (selected));
  gtk_label_set_text (self->note, note != NULL ? note : "");
  gtk_widget_set_visible (GTK_WIDGET (self->note), note != NULL);
}

static void
hear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RithSeries *series = rith_progression_get_series (
      gtk_single_selection_get_selected_item (RITH_HARMONY_BROWSER (widget)->selection));
  guint values[RITH_MAX_STUDY_NUMBERS];

  rith_series_get_values (series, values);
  rith_play_harmony (widget, values, series->length);
}

static void
on_list_file_chosen (GtkWidget *widget, GFile *file)
{
  g_autofree char *csv = rith_entries_to_csv (RITH_HARMONY_BROWSER (widget)->entries);
  g_autoptr (GError) error = NULL;

  rith_write_file (g_file_peek_path (file), csv, -1, &error);
  rith_tell_of_writing (adw_bin_get_child (ADW_BIN (widget)), file, error);
}

static void
on_picture_file_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;

  rith_series_picture_save (RITH_HARMONY_BROWSER (widget)->picture, file, &error);
  rith_tell_of_writing (adw_bin_get_child (ADW_BIN (widget)), file, error);
}

static void
save_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Translators: the name of a file. */
  rith_choose_file_to_save (widget, _ ("Export List"), RITH_FILES_CSV, _ ("harmonies.csv"),
                            on_list_file_chosen);
}

static void
save_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithProgression *selected =
      gtk_single_selection_get_selected_item (RITH_HARMONY_BROWSER (widget)->selection);
  g_autofree char *values =
      rith_values_to_string (rith_progression_get_series (selected)->harmony.values,
                             rith_progression_get_series (selected)->harmony.size);
  g_autofree char *name = g_strconcat (g_strdelimit (values, " ", '-'), ".svg", NULL);

  rith_choose_file_to_save (widget, _ ("Export Picture"), RITH_FILES_PICTURE, name,
                            on_picture_file_chosen);
}

static void
rith_harmony_browser_dispose (GObject *object)
{
  RithHarmonyBrowser *self = RITH_HARMONY_BROWSER (object);

  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  self->selection = NULL;
  g_clear_pointer (&self->entries, g_array_unref);

  G_OBJECT_CLASS (rith_harmony_browser_parent_class)->dispose (object);
}

static void
rith_harmony_browser_set_property (GObject *object,
                                   guint id,
                                   const GValue *value,
                                   GParamSpec *pspec)
{
  RithHarmonyBrowser *self = RITH_HARMONY_BROWSER (object);

  if (id == PROP_CONTROLS)
    {
      adw_bin_set_child (self->controls, g_value_get_object (value));
      return;
    }

  gtk_scrolled_window_set_child (self->pieces,
                                 g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child",
                                               g_value_get_object (value), NULL));
}

static void
rith_harmony_browser_class_init (RithHarmonyBrowserClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = rith_harmony_browser_dispose;
  object_class->set_property = rith_harmony_browser_set_property;
  g_object_class_install_property (
      object_class, PROP_PIECES,
      g_param_spec_object ("pieces", NULL, NULL, GTK_TYPE_WIDGET, flags));
  g_object_class_install_property (
      object_class, PROP_CONTROLS,
      g_param_spec_object ("controls", NULL, NULL, GTK_TYPE_WIDGET, flags));
  gtk_widget_class_install_action (widget_class, "browser.save-list", NULL, save_list);
  gtk_widget_class_install_action (widget_class, "browser.save-picture", NULL, save_picture);
  gtk_widget_class_install_action (widget_class, "browser.hear", NULL, hear);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "browser.hear",
                                       NULL);

  g_type_ensure (RITH_TYPE_SERIES_PICTURE);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-harmony-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, panes);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, pieces);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, controls);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, list_stack);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, list);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, empty);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, selection);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, count);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, picture_stack);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, picture_box);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, no_picture);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, picture);
  gtk_widget_class_bind_template_child (widget_class, RithHarmonyBrowser, note);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
rith_harmony_browser_init (RithHarmonyBrowser *self)
{
  static const RithRowMaker maker = { 40, new_row, dup_description };

  gtk_widget_init_template (GTK_WIDGET (self));
  rith_list_view_make_rows_in_sight (GTK_LIST_VIEW (gtk_scrolled_window_get_child (self->list)),
                                     &maker);
  on_selected (self);
}

void
rith_harmony_browser_show (RithHarmonyBrowser *self,
                           GArray *entries,
                           const RithValueIndex *value_index,
                           gboolean is_catalogue,
                           const char *when_empty)
{
  g_autoptr (GListModel) list = rith_study_list_new (entries, value_index, is_catalogue);
  g_autofree char *count = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u found", "%u found", entries->len), entries->len);

  g_return_if_fail (RITH_IS_HARMONY_BROWSER (self));

  g_clear_pointer (&self->entries, g_array_unref);
  self->entries = g_array_ref (entries);

  /* An empty model in between takes the selection and the scrolling back to the top. */
  gtk_single_selection_set_model (self->selection, NULL);
  gtk_single_selection_set_model (self->selection, list);
  on_selected (self);

  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->empty, when_empty);
  gtk_stack_set_visible_child (self->list_stack, entries->len > 0 ? GTK_WIDGET (self->list)
                                                                  : GTK_WIDGET (self->empty));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "browser.save-list", entries->len > 0);
}

void
rith_field_show_error (GtkWidget *field, GtkLabel *label, const GError *error)
{
  const char *message = error != NULL ? error->message : "";

  gtk_label_set_text (label, message);
  gtk_widget_set_visible (GTK_WIDGET (label), error != NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
  gtk_accessible_update_state (
      GTK_ACCESSIBLE (field), GTK_ACCESSIBLE_STATE_INVALID,
      error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
  if (error != NULL)
    gtk_widget_add_css_class (field, "error");
  else
    gtk_widget_remove_css_class (field, "error");
}
