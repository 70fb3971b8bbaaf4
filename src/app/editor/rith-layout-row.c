#include "app/editor/rith-layout-row.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-sentence.h"
#include "model/storage/rith-folders.h"
#include "model/storage/rith-library.h"

struct _RithLayoutRow
{
  AdwBin parent_instance;
  RithDocument *layout;

  RithDiagram *thumbnail;
  GtkLabel *name;
  GtkWidget *built_in;
  GtkLabel *description;
  GtkWidget *menu_button;
};

G_DEFINE_FINAL_TYPE (RithLayoutRow, rith_layout_row, ADW_TYPE_BIN)

/* A change to the library takes the row away, so what is said of it goes through the list. */
static GtkWidget *
list_of (GtkWidget *row)
{
  return gtk_widget_get_ancestor (row, GTK_TYPE_LIST_VIEW);
}

static void
on_rename_answered (GtkWidget *widget, const char *answer)
{
  g_autoptr (RithLayoutRow) self = g_object_ref (RITH_LAYOUT_ROW (widget));

  rith_rename_as_answered (widget, rith_library_get_layouts (), self->layout, answer,
                           _ ("Could Not Rename the Layout"), on_rename_answered);
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithLayoutRow *self = RITH_LAYOUT_ROW (widget);

  rith_ask_name (widget, _ ("Rename Layout"), _ ("_Rename"), rith_document_get_name (self->layout),
                 on_rename_answered);
}

static void
duplicate_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithLayoutRow *self = RITH_LAYOUT_ROW (widget);
  RithLayout *layout = RITH_LAYOUT (self->layout);
  /* Translators: the name for a copy of a layout. */
  g_autofree char *name = g_strdup_printf (_ ("%s (copy)"), rith_document_get_name (self->layout));
  g_autoptr (RithLayout) copy =
      rith_layout_new (name, rith_layout_get_position (layout), rith_layout_get_sets_turn (layout));
  g_autoptr (GError) error = NULL;

  rith_document_set_description (RITH_DOCUMENT (copy),
                                 rith_document_get_description (self->layout));
  rith_document_set_extras (RITH_DOCUMENT (copy), rith_document_get_extras (self->layout));
  if (!rith_library_add (rith_library_get_layouts (), RITH_DOCUMENT (copy), &error))
    rith_show_error (widget, _ ("Could Not Save the Layout"), error->message);
}

static void
on_export_chosen (GtkWidget *widget, GFile *file)
{
  rith_save_and_tell (widget, RITH_LAYOUT_ROW (widget)->layout, file);
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (rith_document_get_name (RITH_LAYOUT_ROW (widget)->layout),
                                       RITH_FILE_SUFFIX, NULL);

  rith_choose_file_to_save (widget, _ ("Export Layout"), RITH_FILES_RITH, name, on_export_chosen);
}

static void
on_delete_undone (GtkWidget *list, AdwToast *toast)
{
  RithDocument *layout = g_object_get_data (G_OBJECT (toast), "layout");
  g_autoptr (GError) error = NULL;

  if (!rith_library_contains (rith_library_get_layouts (), layout) &&
      !rith_library_add (rith_library_get_layouts (), layout, &error))
    rith_show_error (list, _ ("Could Not Save the Layout"), error->message);
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (RithDocument) layout = g_object_ref (RITH_LAYOUT_ROW (widget)->layout);
  g_autofree char *news = g_strdup_printf (_ ("“%s” deleted"), rith_document_get_name (layout));
  GtkWidget *list = list_of (widget);
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!rith_library_remove (rith_library_get_layouts (), layout, &error))
    {
      rith_show_error (list, _ ("Could Not Delete the Layout"), error->message);
      return;
    }

  toast = rith_show_offer (list, news, _ ("_Undo"));
  g_object_set_data_full (G_OBJECT (toast), "layout", g_steal_pointer (&layout), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_delete_undone), list,
                           G_CONNECT_SWAPPED);
}

static void
rith_layout_row_dispose (GObject *object)
{
  RithLayoutRow *self = RITH_LAYOUT_ROW (object);

  g_clear_object (&self->layout);
  gtk_widget_dispose_template (GTK_WIDGET (self), RITH_TYPE_LAYOUT_ROW);

  G_OBJECT_CLASS (rith_layout_row_parent_class)->dispose (object);
}

static void
rith_layout_row_class_init (RithLayoutRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_layout_row_dispose;

  g_type_ensure (RITH_TYPE_DIAGRAM);
  g_type_ensure (RITH_TYPE_LABEL_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/editor/rith-layout-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLayoutRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RithLayoutRow, name);
  gtk_widget_class_bind_template_child (widget_class, RithLayoutRow, built_in);
  gtk_widget_class_bind_template_child (widget_class, RithLayoutRow, description);
  gtk_widget_class_bind_template_child (widget_class, RithLayoutRow, menu_button);

  gtk_widget_class_install_action (widget_class, "layout.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "layout.duplicate", NULL, duplicate_action);
  gtk_widget_class_install_action (widget_class, "layout.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "layout.delete", NULL, delete_action);
}

static void
rith_layout_row_init (RithLayoutRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_layout_row_new (RithLayout *layout)
{
  RithLayoutRow *self = g_object_new (RITH_TYPE_LAYOUT_ROW, NULL);
  const char *name = rith_document_get_name (RITH_DOCUMENT (layout));
  const char *description = rith_document_get_description (RITH_DOCUMENT (layout));
  gboolean is_own = rith_library_contains (rith_library_get_layouts (), RITH_DOCUMENT (layout));
  /* Translators: %s is the name of a layout. */
  g_autofree char *menu_name = g_strdup_printf (_ ("Options for “%s”"), name);

  self->layout = g_object_ref (RITH_DOCUMENT (layout));
  rith_diagram_set_position (self->thumbnail, rith_layout_get_position (layout));
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->description, description);
  gtk_widget_set_visible (GTK_WIDGET (self->description), description[0] != '\0');
  gtk_widget_set_visible (self->built_in, !is_own);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  menu_name, -1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "layout.rename", is_own);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "layout.delete", is_own);
  return GTK_WIDGET (self);
}
