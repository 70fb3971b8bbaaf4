#include "app/widgets/rith-rows-in-sight.h"

#include "app/widgets/rith-rows.h"

#define ITEM "rith-item"
#define MAKER "rith-row-maker"

static void
set_up (GtkListItemFactory *factory, GtkListItem *item, const RithRowMaker *maker)
{
  gtk_list_item_set_child (
      item, g_object_new (ADW_TYPE_BIN, "height-request", maker->least_height, NULL));
}

static void
bind_item (GtkListItemFactory *factory, GtkListItem *item, const RithRowMaker *maker)
{
  GtkWidget *bin = gtk_list_item_get_child (item);
  g_autofree char *label = maker->dup_label (gtk_list_item_get_item (item));

  g_object_set_data (G_OBJECT (bin), ITEM, gtk_list_item_get_item (item));
  /* The list's own widget round the row takes the focus. */
  rith_widget_set_accessible_label (gtk_widget_get_parent (bin), label);
  gtk_widget_queue_resize (bin);
}

static void
unbind_item (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *bin = gtk_list_item_get_child (item);

  g_object_set_data (G_OBJECT (bin), ITEM, NULL);
  adw_bin_set_child (ADW_BIN (bin), NULL);
}

static gboolean
is_in_sight (GtkWidget *widget, GtkWidget *list)
{
  graphene_rect_t sight = GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (list),
                                              (float) gtk_widget_get_height (list));
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (widget) && gtk_widget_compute_bounds (widget, list, &bounds) &&
         graphene_rect_intersection (&bounds, &sight, NULL);
}

/* New rows make the clock lay out once more, so the same frame shows them. */
static void
make_rows (GtkWidget *list)
{
  const RithRowMaker *maker = g_object_get_data (G_OBJECT (list), MAKER);

  for (GtkWidget *child = gtk_widget_get_first_child (list); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *bin = gtk_widget_get_first_child (child);
      gpointer item = bin != NULL ? g_object_get_data (G_OBJECT (bin), ITEM) : NULL;

      if (item != NULL && adw_bin_get_child (ADW_BIN (bin)) == NULL && is_in_sight (child, list))
        adw_bin_set_child (ADW_BIN (bin), maker->new_row (item, GTK_LIST_VIEW (list)));
    }
}

static void
on_map (GtkWidget *list)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (list), "layout", G_CALLBACK (make_rows),
                           list, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
on_unmap (GtkWidget *list)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (list), make_rows, list);
}

void
rith_list_view_make_rows_in_sight (GtkListView *list, const RithRowMaker *maker)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_object_set_data (G_OBJECT (list), MAKER, (gpointer) maker);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up), (gpointer) maker);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_item), (gpointer) maker);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_item), NULL);
  g_signal_connect (list, "map", G_CALLBACK (on_map), NULL);
  g_signal_connect (list, "unmap", G_CALLBACK (on_unmap), NULL);
  gtk_list_view_set_factory (list, factory);
}
