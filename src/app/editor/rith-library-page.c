#include "app/editor/rith-library-page.h"

#include <glib/gi18n-lib.h>

#include "app/editor/rith-layout-row.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "model/editor/rith-built-in-layouts.h"
#include "model/editor/rith-layout-extract.h"
#include "model/storage/rith-library.h"

struct _RithLibraryPage
{
  AdwBin parent_instance;
  GtkListBox *own;
  GtkListBox *built_in;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (RithLibraryPage, rith_library_page, ADW_TYPE_BIN)

static void
on_row_activated (RithLibraryPage *self, RithLayoutRow *row)
{
  g_signal_emit (self, chosen_signal, 0, rith_layout_row_get_layout (row));
}

static void
on_import_chosen (GtkWidget *self, GFile *file)
{
  g_autoptr (RithDocument) document = rith_load_or_tell (self, file);
  g_autoptr (RithLayout) layout = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (document == NULL)
    return;

  rith_name_after_file (document, file);
  layout = rith_layout_extract (document);
  if (!rith_library_add (rith_library_get_layouts (), RITH_DOCUMENT (layout), &error))
    {
      rith_show_error (self, _ ("Could Not Import the Layout"), error->message);
      return;
    }
  text = g_strdup_printf (_ ("“%s” imported"), rith_document_get_name (RITH_DOCUMENT (layout)));
  rith_show_toast (self, text);
}

static void
on_import (GtkWidget *self)
{
  rith_choose_file_to_open (self, _ ("Import Layout"), on_import_chosen);
}

static GtkWidget *
new_row (gpointer layout, gpointer user_data)
{
  return rith_layout_row_new (layout);
}

static void
rith_library_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), RITH_TYPE_LIBRARY_PAGE);

  G_OBJECT_CLASS (rith_library_page_parent_class)->dispose (object);
}

static void
rith_library_page_class_init (RithLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_library_page_dispose;

  chosen_signal = g_signal_new ("chosen", RITH_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, RITH_TYPE_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/editor/rith-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLibraryPage, own);
  gtk_widget_class_bind_template_child (widget_class, RithLibraryPage, built_in);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
}

static void
rith_library_page_init (RithLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_bind_model (self->own, G_LIST_MODEL (rith_library_get_layouts ()), new_row, NULL,
                           NULL);
  gtk_list_box_bind_model (self->built_in, rith_layout_list_built_in (), new_row, NULL, NULL);
}
