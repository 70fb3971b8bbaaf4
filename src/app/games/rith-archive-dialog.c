#include "app/games/rith-archive-dialog.h"

#include <glib/gi18n-lib.h>

#include "app/games/rith-archive-row.h"
#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-archive-search.h"

struct _RithArchiveDialog
{
  AdwWindow parent_instance;

  GtkStack *pages;
  GtkListView *list;
  GtkSearchBar *search_bar;
  GtkEditable *query;

  RithArchive *archive;
  GListStore *games;
  GtkFilterListModel *found;
  GCancellable *reading; /* from the first search on */
  GHashTable *words;     /* once they are read */

  /* A deleted game leaves the list at once, but its file only when Undo is no longer offered. */
  GFileInfo *doomed;
  guint doomed_position;
  AdwToast *toast;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (RithArchiveDialog, rith_archive_dialog, ADW_TYPE_WINDOW)

static gboolean
is_searching (RithArchiveDialog *self)
{
  return gtk_editable_get_text (self->query)[0] != '\0';
}

static const char *
choose_page (RithArchiveDialog *self)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->games)) == 0)
    return "empty";
  if (is_searching (self) && self->words == NULL)
    return "reading";
  return g_list_model_get_n_items (G_LIST_MODEL (self->found)) > 0 ? "games" : "no-match";
}

static void
update_page (RithArchiveDialog *self)
{
  gtk_stack_set_visible_child_name (self->pages, choose_page (self));
}

static gboolean
matches (gpointer game, gpointer user_data)
{
  RithArchiveDialog *self = user_data;

  return rith_archive_search_matches (self->words, game, gtk_editable_get_text (self->query));
}

static void
filter_games (RithArchiveDialog *self)
{
  g_autoptr (GtkCustomFilter) filter = is_searching (self) && self->words != NULL
                                           ? gtk_custom_filter_new (matches, self, NULL)
                                           : NULL;

  gtk_filter_list_model_set_filter (self->found, GTK_FILTER (filter));
  update_page (self);
}

static void
on_words_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GHashTable *words = rith_archive_search_prepare_finish (result);

  /* It was cancelled, and the dialog may be gone. */
  if (words == NULL)
    return;
  RITH_ARCHIVE_DIALOG (user_data)->words = words;
  filter_games (user_data);
}

static void
on_query_changed (RithArchiveDialog *self)
{
  g_autoptr (GListStore) games = self->reading == NULL ? rith_archive_list (self->archive) : NULL;

  if (games != NULL)
    {
      self->reading = g_cancellable_new ();
      rith_archive_search_prepare_async (self->archive, G_LIST_MODEL (games), self->reading,
                                         on_words_read, self);
    }
  filter_games (self);
}

static void
start_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_search_bar_set_search_mode (RITH_ARCHIVE_DIALOG (widget)->search_bar, TRUE);
}

static void
spare_doomed (RithArchiveDialog *self)
{
  g_autoptr (GFileInfo) info = g_steal_pointer (&self->doomed);

  if (info != NULL)
    g_list_store_insert (self->games, self->doomed_position, info);
  update_page (self);
}

/* Trashes the doomed game's file, if there is one, and withdraws the offer to undo. */
static gboolean
settle (RithArchiveDialog *self, GError **error)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&self->toast);

  if (toast != NULL)
    {
      g_signal_handlers_disconnect_by_data (toast, self);
      adw_toast_dismiss (toast);
    }
  if (self->doomed != NULL &&
      !rith_archive_delete (self->archive, g_file_info_get_name (self->doomed), error))
    return FALSE;

  g_clear_object (&self->doomed);
  return TRUE;
}

static void
settle_or_tell (RithArchiveDialog *self)
{
  g_autoptr (GError) error = NULL;

  if (settle (self, &error))
    return;
  spare_doomed (self);
  rith_show_error (GTK_WIDGET (self), _ ("Could Not Delete the Game"), error->message);
}

static void
on_toast_dismissed (RithArchiveDialog *self)
{
  g_clear_object (&self->toast);
  settle_or_tell (self);
}

static void
undo_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  spare_doomed (RITH_ARCHIVE_DIALOG (widget));
  settle_or_tell (RITH_ARCHIVE_DIALOG (widget));
}

static void
delete_game (GtkWidget *widget, const char *action, GVariant *name)
{
  RithArchiveDialog *self = RITH_ARCHIVE_DIALOG (widget);

  settle_or_tell (self);
  for (guint i = 0;
       self->doomed == NULL && i < g_list_model_get_n_items (G_LIST_MODEL (self->games)); i++)
    {
      g_autoptr (GFileInfo) info = g_list_model_get_item (G_LIST_MODEL (self->games), i);

      self->doomed_position = i;
      if (g_str_equal (g_file_info_get_name (info), g_variant_get_bytestring (name)))
        self->doomed = g_steal_pointer (&info);
    }
  if (self->doomed == NULL)
    return;

  self->toast =
      g_object_ref (rith_show_offer (GTK_WIDGET (self->pages), _ ("Game deleted"), _ ("_Undo")));
  g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (spare_doomed), self);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self);
  g_list_store_remove (self->games, self->doomed_position);
  update_page (self);
}

static void
set_up_row (RithArchiveDialog *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (RITH_TYPE_ARCHIVE_ROW, NULL));
}

static void
bind_row (RithArchiveDialog *self, GtkListItem *item)
{
  GFileInfo *info = gtk_list_item_get_item (item);
  g_autoptr (GFile) file = rith_archive_get_file (self->archive, g_file_info_get_name (info));

  rith_archive_row_set_file (RITH_ARCHIVE_ROW (gtk_list_item_get_child (item)), file, info);
}

static void
choose_game (RithArchiveDialog *self, guint position)
{
  g_autoptr (RithArchiveDialog) kept = g_object_ref (self);
  g_autoptr (GFileInfo) info = g_list_model_get_item (G_LIST_MODEL (self->found), position);

  g_signal_emit (kept, chosen_signal, 0, g_file_info_get_name (info));
  gtk_window_close (GTK_WINDOW (kept));
}

static void
rith_archive_dialog_unmap (GtkWidget *widget)
{
  /* A game that cannot be deleted is simply listed again the next time. */
  settle (RITH_ARCHIVE_DIALOG (widget), NULL);

  GTK_WIDGET_CLASS (rith_archive_dialog_parent_class)->unmap (widget);
}

static void
rith_archive_dialog_dispose (GObject *object)
{
  g_cancellable_cancel (RITH_ARCHIVE_DIALOG (object)->reading);

  G_OBJECT_CLASS (rith_archive_dialog_parent_class)->dispose (object);
}

static void
rith_archive_dialog_finalize (GObject *object)
{
  RithArchiveDialog *self = RITH_ARCHIVE_DIALOG (object);

  g_clear_object (&self->archive);
  g_clear_object (&self->games);
  g_clear_object (&self->found);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->words, g_hash_table_unref);
  g_clear_object (&self->doomed);

  G_OBJECT_CLASS (rith_archive_dialog_parent_class)->finalize (object);
}

static void
rith_archive_dialog_class_init (RithArchiveDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_archive_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = rith_archive_dialog_finalize;
  widget_class->unmap = rith_archive_dialog_unmap;
  chosen_signal = g_signal_new ("chosen", RITH_TYPE_ARCHIVE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/games/rith-archive-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, RithArchiveDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, RithArchiveDialog, list);
  gtk_widget_class_bind_template_child (widget_class, RithArchiveDialog, search_bar);
  gtk_widget_class_bind_template_child (widget_class, RithArchiveDialog, query);
  gtk_widget_class_bind_template_callback (widget_class, on_query_changed);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, choose_game);

  gtk_widget_class_install_action (widget_class, "archive.delete", "ay", delete_game);
  gtk_widget_class_install_action (widget_class, "archive.undo", NULL, undo_delete);
  gtk_widget_class_install_action (widget_class, "archive.search", NULL, start_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "archive.search",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "archive.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rith_archive_dialog_init (RithArchiveDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_bar_set_key_capture_widget (self->search_bar, GTK_WIDGET (self));
}

GtkWindow *
rith_archive_dialog_new (GtkWindow *parent, RithArchive *archive)
{
  RithArchiveDialog *self = g_object_new (RITH_TYPE_ARCHIVE_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkNoSelection) selection = NULL;

  self->archive = g_object_ref (archive);
  self->games = rith_archive_list (archive);
  self->found = gtk_filter_list_model_new (g_object_ref (G_LIST_MODEL (self->games)), NULL);
  selection = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (self->found)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  update_page (self);
  /* A list that is out of sight would keep the keys from the window. */
  if (g_list_model_get_n_items (G_LIST_MODEL (self->games)) > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
  return GTK_WINDOW (self);
}
