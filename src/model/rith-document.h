#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define RITH_FORMAT_VERSION 1
#define RITH_MAX_FILE_SIZE 4194304

#define RITH_TYPE_DOCUMENT (rith_document_get_type ())
G_DECLARE_DERIVABLE_TYPE (RithDocument, rith_document, RITH, DOCUMENT, GObject)

struct _RithDocumentClass
{
  GObjectClass parent_class;
};

RithDocument *rith_document_new_from_text (const char *text, gssize length, GError **error);
RithDocument *rith_document_load (GFile *file, GError **error);
char *rith_document_to_text (RithDocument *self);
gboolean rith_document_save (RithDocument *self, GFile *file, GError **error);

const char *rith_document_get_name (RithDocument *self);
void rith_document_set_name (RithDocument *self, const char *name);
const char *rith_document_get_description (RithDocument *self);
void rith_document_set_description (RithDocument *self, const char *description);

G_END_DECLS
