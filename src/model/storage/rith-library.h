#pragma once

#include "model/rith-document.h"

G_BEGIN_DECLS

#define RITH_TYPE_LIBRARY (rith_library_get_type ())
G_DECLARE_FINAL_TYPE (RithLibrary, rith_library, RITH, LIBRARY, GObject)

typedef enum
{
  RITH_IF_CHANGED_FAIL, /* with G_IO_ERROR_WRONG_ETAG */
  RITH_IF_CHANGED_OVERWRITE,
  RITH_IF_CHANGED_KEEP_BOTH,
} RithIfChanged;

RithLibrary *rith_library_new (GType item_type, GFile *folder);

/* The first call starts to read the folder in a thread, and the first use of the library waits for
 * it. */
RithLibrary *rith_library_get_variants (void);
RithLibrary *rith_library_get_layouts (void);

gboolean rith_library_add (RithLibrary *self, RithDocument *document, GError **error);
gboolean
rith_library_replace (RithLibrary *self, RithDocument *old, RithDocument *document, GError **error);
gboolean rith_library_rename (RithLibrary *self,
                              RithDocument *document,
                              const char *name,
                              RithIfChanged if_changed,
                              GError **error);
gboolean rith_library_remove (RithLibrary *self, RithDocument *document, GError **error);

gboolean rith_library_contains (RithLibrary *self, RithDocument *document);
RithDocument *rith_library_find (RithLibrary *self, const char *name);

G_END_DECLS
