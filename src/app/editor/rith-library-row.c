#include "app/editor/rith-library-row.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-diagram.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-label-bin.h"
#include "model/editor/rith-design-library.h"
#include "model/storage/rith-folders.h"

struct _RithLibraryRow
{
  AdwBin parent_instance;
  RithDocument *document;

  RithDiagram *thumbnail;
  GtkLabel *name;
  GtkLabel *kind;
  GtkLabel *description;
  GtkWidget *menu_button;
};

G_DEFINE_FINAL_TYPE (RithLibraryRow, rith_library_row, ADW_TYPE_BIN)

/* A change to the library takes the row away, so what is said of it goes through the list. */
static GtkWidget *
list_of (GtkWidget *row)
{
  return gtk_widget_get_ancestor (row, GTK_TYPE_LIST_VIEW);
}

static void
on_rename_answered (GtkWidget *widget, const char *answer)
{
  g_autoptr (RithLibraryRow) self = g_object_ref (RITH_LIBRARY_ROW (widget));

  rith_rename_as_answered (widget, rith_library_for (self->document), self->document, answer,
                           _ ("Could Not Rename"), on_rename_answered);
}

static void
rename_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithLibraryRow *self = RITH_LIBRARY_ROW (widget);

  rith_ask_name (widget, _ ("Rename"), _ ("_Rename"), rith_document_get_name (self->document),
                 on_rename_answered);
}

static void
duplicate_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithLibraryRow *self = RITH_LIBRARY_ROW (widget);
  /* Translators: the name for a copy of a layout or a variant. */
  g_autofree char *name =
      g_strdup_printf (_ ("%s (copy)"), rith_document_get_name (self->document));
  g_autoptr (GError) error = NULL;

  if (!rith_library_duplicate (self->document, name, &error))
    rith_show_error (widget, _ ("Could Not Save"), error->message);
}

static void
on_export_chosen (GtkWidget *widget, GFile *file)
{
  rith_save_and_tell (widget, RITH_LIBRARY_ROW (widget)->document, file);
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat (rith_document_get_name (RITH_LIBRARY_ROW (widget)->document),
                                       RITH_FILE_SUFFIX, NULL);

  rith_choose_file_to_save (widget, _ ("Export"), RITH_FILES_RITH, name, on_export_chosen);
}

static void
on_delete_undone (GtkWidget *list, AdwToast *toast)
{
  RithDocument *document = g_object_get_data (G_OBJECT (toast), "document");
  g_autoptr (GError) error = NULL;

  if (!rith_library_contains (rith_library_for (document), document) &&
      !rith_library_add (rith_library_for (document), document, &error))
    rith_show_error (list, _ ("Could Not Save"), error->message);
}

static void
delete_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (RithDocument) document = g_object_ref (RITH_LIBRARY_ROW (widget)->document);
  g_autofree char *news = g_strdup_printf (_ ("“%s” deleted"), rith_document_get_name (document));
  GtkWidget *list = list_of (widget);
  g_autoptr (GError) error = NULL;
  AdwToast *toast;

  if (!rith_library_remove (rith_library_for (document), document, &error))
    {
      rith_show_error (list, _ ("Could Not Delete"), error->message);
      return;
    }

  toast = rith_show_offer (list, news, _ ("_Undo"));
  g_object_set_data_full (G_OBJECT (toast), "document", g_steal_pointer (&document),
                          g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (on_delete_undone), list,
                           G_CONNECT_SWAPPED);
}

static void
rith_library_row_dispose (GObject *object)
{
  RithLibraryRow *self = RITH_LIBRARY_ROW (object);

  g_clear_object (&self->document);
  gtk_widget_dispose_template (GTK_WIDGET (self), RITH_TYPE_LIBRARY_ROW);

  G_OBJECT_CLASS (rith_library_row_parent_class)->dispose (object);
}

static void
rith_library_row_class_init (RithLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_library_row_dispose;

  g_type_ensure (RITH_TYPE_DIAGRAM);
  g_type_ensure (RITH_TYPE_LABEL_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/editor/rith-library-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLibraryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RithLibraryRow, name);
  gtk_widget_class_bind_template_child (widget_class, RithLibraryRow, kind);
  gtk_widget_class_bind_template_child (widget_class, RithLibraryRow, description);
  gtk_widget_class_bind_template_child (widget_class, RithLibraryRow, menu_button);

  gtk_widget_class_install_action (widget_class, "row.rename", NULL, rename_action);
  gtk_widget_class_install_action (widget_class, "row.duplicate", NULL, duplicate_action);
  gtk_widget_class_install_action (widget_class, "row.export", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "row.delete", NULL, delete_action);
}

static void
rith_library_row_init (RithLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_library_row_new (RithDocument *document)
{
  RithLibraryRow *self = g_object_new (RITH_TYPE_LIBRARY_ROW, NULL);
  const char *name = rith_document_get_name (document);
  const char *description = rith_document_get_description (document);
  gboolean is_own = rith_library_contains (rith_library_for (document), document);
  /* Translators: %s is the name of a layout. */
  g_autofree char *menu_name = g_strdup_printf (_ ("Options for “%s”"), name);

  self->document = g_object_ref (document);
  rith_diagram_set_position (self->thumbnail,
                             RITH_IS_LAYOUT (document)
                                 ? rith_layout_get_position (RITH_LAYOUT (document))
                                 : rith_variant_get_start (RITH_VARIANT (document)));
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->description, description);
  gtk_widget_set_visible (GTK_WIDGET (self->description), description[0] != '\0');
  gtk_label_set_text (self->kind, RITH_IS_VARIANT (document) ? _ ("Variant")
                                  : is_own                   ? _ ("Layout")
                                                             : _ ("Built In"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  menu_name, -1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.rename", is_own);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.delete", is_own);
  return GTK_WIDGET (self);
}
