/* A list model over an array of plain structs, which makes each item when it is first asked for.
 * A crowded position has thousands of progressions, of which a handful are shown. */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Returns a new item for one element of the array. */
typedef gpointer (*RithItemFunc) (gconstpointer element, gconstpointer context);

#define RITH_TYPE_LAZY_LIST (rith_lazy_list_get_type ())
G_DECLARE_FINAL_TYPE (RithLazyList, rith_lazy_list, RITH, LAZY_LIST, GObject)

RithLazyList *rith_lazy_list_new (GType item_type, RithItemFunc make_item);

/* Replaces every item. The list takes a reference to @elements, and to @context, a GRcBox. */
void rith_lazy_list_set (RithLazyList *self, GArray *elements, gpointer context);

G_END_DECLS
