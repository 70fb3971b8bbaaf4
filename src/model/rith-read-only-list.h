#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define RITH_TYPE_READ_ONLY_LIST (rith_read_only_list_get_type ())
G_DECLARE_FINAL_TYPE (RithReadOnlyList, rith_read_only_list, RITH, READ_ONLY_LIST, GObject)

/* A list that follows @source and cannot change it. A binding gives every object its real type, so
 * a script could empty a GListStore that was handed to it as a mere GListModel. */
GListModel *rith_read_only_list_new (GListModel *source);

G_END_DECLS
