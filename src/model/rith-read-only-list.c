#include "model/rith-read-only-list.h"

struct _RithReadOnlyList
{
  GObject parent_instance;
  GListModel *source;
};

static GType
rith_read_only_list_get_item_type (GListModel *list)
{
  return g_list_model_get_item_type (RITH_READ_ONLY_LIST (list)->source);
}

static guint
rith_read_only_list_get_n_items (GListModel *list)
{
  return g_list_model_get_n_items (RITH_READ_ONLY_LIST (list)->source);
}

static gpointer
rith_read_only_list_get_item (GListModel *list, guint index)
{
  return g_list_model_get_item (RITH_READ_ONLY_LIST (list)->source, index);
}

static void
rith_read_only_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = rith_read_only_list_get_item_type;
  iface->get_n_items = rith_read_only_list_get_n_items;
  iface->get_item = rith_read_only_list_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RithReadOnlyList,
                               rith_read_only_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      rith_read_only_list_model_init))

static void
rith_read_only_list_finalize (GObject *object)
{
  g_clear_object (&RITH_READ_ONLY_LIST (object)->source);

  G_OBJECT_CLASS (rith_read_only_list_parent_class)->finalize (object);
}

static void
rith_read_only_list_class_init (RithReadOnlyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_read_only_list_finalize;
}

static void
rith_read_only_list_init (RithReadOnlyList *self)
{
}

GListModel *
rith_read_only_list_new (GListModel *source)
{
  RithReadOnlyList *self = g_object_new (RITH_TYPE_READ_ONLY_LIST, NULL);

  self->source = g_object_ref (source);
  g_signal_connect_object (source, "items-changed", G_CALLBACK (g_list_model_items_changed), self,
                           G_CONNECT_SWAPPED);
  return G_LIST_MODEL (self);
}
