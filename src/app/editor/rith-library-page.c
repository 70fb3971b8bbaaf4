#include "app/editor/rith-library-page.h"

#include "app/editor/rith-library-row.h"
#include "app/widgets/rith-rows-in-sight.h"
#include "model/editor/rith-built-in-layouts.h"
#include "model/storage/rith-library.h"

struct _RithLibraryPage
{
  AdwBin parent_instance;
  GtkWidget *placeholder;
  GtkListView *list;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (RithLibraryPage, rith_library_page, ADW_TYPE_BIN)

static void
on_row_activated (RithLibraryPage *self, guint position)
{
  g_autoptr (RithDocument) document =
      g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (self->list)), position);

  g_signal_emit (self, chosen_signal, 0, document);
}

static GtkWidget *
new_row (gpointer document, GtkListView *list)
{
  return rith_library_row_new (document);
}

static char *
dup_name (gpointer document)
{
  return g_strdup (rith_document_get_name (document));
}

static void
update_placeholder (RithLibraryPage *self)
{
  guint n_own = g_list_model_get_n_items (G_LIST_MODEL (rith_library_get_variants ())) +
                g_list_model_get_n_items (G_LIST_MODEL (rith_library_get_layouts ()));

  gtk_widget_set_visible (self->placeholder, n_own == 0);
}

static void
on_items_changed (RithLibraryPage *self, guint position, guint removed, guint added)
{
  update_placeholder (self);
  if (added > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
}

/* Not before the page is first shown: most visits to the editor never need it. */
static void
list_documents (RithLibraryPage *self)
{
  GListStore *parts = g_list_store_new (G_TYPE_LIST_MODEL);
  g_autoptr (GtkNoSelection) selection = NULL;

  g_list_store_append (parts, rith_library_get_variants ());
  g_list_store_append (parts, rith_library_get_layouts ());
  g_list_store_append (parts, rith_layout_list_built_in ());
  selection =
      gtk_no_selection_new (G_LIST_MODEL (gtk_flatten_list_model_new (G_LIST_MODEL (parts))));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));

  g_signal_connect_object (selection, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  update_placeholder (self);
  g_signal_handlers_disconnect_by_func (self, list_documents, NULL);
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
                                NULL, G_TYPE_NONE, 1, RITH_TYPE_DOCUMENT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/editor/rith-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithLibraryPage, placeholder);
  gtk_widget_class_bind_template_child (widget_class, RithLibraryPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
rith_library_page_init (RithLibraryPage *self)
{
  static const RithRowMaker maker = { 150, new_row, dup_name };

  gtk_widget_init_template (GTK_WIDGET (self));
  rith_list_view_make_rows_in_sight (self->list, &maker);
  g_signal_connect (self, "map", G_CALLBACK (list_documents), NULL);
}
