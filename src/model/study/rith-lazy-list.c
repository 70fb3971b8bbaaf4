#include "model/study/rith-lazy-list.h"

struct _RithLazyList
{
  GObject parent_instance;
  GType item_type;
  RithItemFunc make_item;
  GArray *elements;
  gpointer context;
  GHashTable *items; /* those made so far, by index */
};

static GType
rith_lazy_list_get_item_type (GListModel *list)
{
  return RITH_LAZY_LIST (list)->item_type;
}

static guint
rith_lazy_list_get_n_items (GListModel *list)
{
  const GArray *elements = RITH_LAZY_LIST (list)->elements;

  return elements != NULL ? elements->len : 0;
}

static gpointer
rith_lazy_list_get_item (GListModel *list, guint index)
{
  RithLazyList *self = RITH_LAZY_LIST (list);
  gpointer item;

  if (index >= rith_lazy_list_get_n_items (list))
    return NULL;

  item = g_hash_table_lookup (self->items, GUINT_TO_POINTER (index));
  if (item == NULL)
    {
      item = self->make_item (
          self->elements->data + index * g_array_get_element_size (self->elements), self->context);
      g_hash_table_insert (self->items, GUINT_TO_POINTER (index), item);
    }
  return g_object_ref (item);
}

static void
rith_lazy_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = rith_lazy_list_get_item_type;
  iface->get_n_items = rith_lazy_list_get_n_items;
  iface->get_item = rith_lazy_list_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (RithLazyList,
                               rith_lazy_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, rith_lazy_list_model_init))

static void
rith_lazy_list_finalize (GObject *object)
{
  RithLazyList *self = RITH_LAZY_LIST (object);

  g_clear_pointer (&self->elements, g_array_unref);
  g_clear_pointer (&self->context, g_rc_box_release);
  g_hash_table_unref (self->items);

  G_OBJECT_CLASS (rith_lazy_list_parent_class)->finalize (object);
}

static void
rith_lazy_list_class_init (RithLazyListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rith_lazy_list_finalize;
}

static void
rith_lazy_list_init (RithLazyList *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

RithLazyList *
rith_lazy_list_new (GType item_type, RithItemFunc make_item)
{
  RithLazyList *self = g_object_new (RITH_TYPE_LAZY_LIST, NULL);

  self->item_type = item_type;
  self->make_item = make_item;
  return self;
}

void
rith_lazy_list_set (RithLazyList *self, GArray *elements, gpointer context)
{
  g_autoptr (GArray) replaced = self->elements;
  guint removed = rith_lazy_list_get_n_items (G_LIST_MODEL (self));

  g_rc_box_acquire (context);
  g_clear_pointer (&self->context, g_rc_box_release);
  self->context = context;
  self->elements = g_array_ref (elements);
  g_hash_table_remove_all (self->items);

  if (removed > 0 || elements->len > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, elements->len);
}
