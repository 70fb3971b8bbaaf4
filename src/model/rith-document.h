#pragma once

#include <gio/gio.h>

#include "rules/rith-export.h"

G_BEGIN_DECLS

#define RITH_FORMAT_VERSION 2
#define RITH_MAX_FILE_SIZE 4194304

#define RITH_TYPE_DOCUMENT (rith_document_get_type ())
RITH_PUBLIC
G_DECLARE_DERIVABLE_TYPE (RithDocument, rith_document, RITH, DOCUMENT, GObject)

struct _RithDocumentClass
{
  GObjectClass parent_class;
};

RITH_PUBLIC RithDocument *
rith_document_new_from_text (const char *text, gssize length, GError **error);
RITH_PUBLIC RithDocument *rith_document_load (GFile *file, GError **error);
RITH_PUBLIC char *rith_document_to_text (RithDocument *self);
RITH_PUBLIC gboolean rith_document_save (RithDocument *self, GFile *file, GError **error);

RITH_PUBLIC const char *rith_document_get_name (RithDocument *self);
RITH_PUBLIC void rith_document_set_name (RithDocument *self, const char *name);
RITH_PUBLIC const char *rith_document_get_description (RithDocument *self);
RITH_PUBLIC void rith_document_set_description (RithDocument *self, const char *description);

/* The comments and “x-” keys and groups of its file, or NULL: see format/rith-extras.h. A document
 * that is made from another takes them over. */
GPtrArray *rith_document_get_extras (RithDocument *self);
void rith_document_set_extras (RithDocument *self, GPtrArray *extras);

/* From now on the setters refuse it. For a built-in one, which the whole process shares. */
void rith_document_freeze (RithDocument *self);

G_END_DECLS
