#pragma once

#include "model/rith-document.h"

G_BEGIN_DECLS

#define RITH_TYPE_SHELF (rith_shelf_get_type ())
G_DECLARE_FINAL_TYPE (RithShelf, rith_shelf, RITH, SHELF, GObject)

RithShelf *rith_shelf_new (GType item_type, GFile *folder);
RithShelf *rith_shelf_get_variants (void);
RithShelf *rith_shelf_get_layouts (void);

gboolean rith_shelf_add (RithShelf *self, RithDocument *document, GError **error);
gboolean
rith_shelf_replace (RithShelf *self, RithDocument *old, RithDocument *document, GError **error);
gboolean
rith_shelf_rename (RithShelf *self, RithDocument *document, const char *name, GError **error);
gboolean rith_shelf_remove (RithShelf *self, RithDocument *document, GError **error);

gboolean rith_shelf_contains (RithShelf *self, RithDocument *document);
RithDocument *rith_shelf_find (RithShelf *self, const char *name);

G_END_DECLS
