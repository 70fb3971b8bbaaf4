#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_ARCHIVE (rith_archive_get_type ())
G_DECLARE_FINAL_TYPE (RithArchive, rith_archive, RITH, ARCHIVE, GObject)

RithArchive *rith_archive_new (GFile *folder);
RithArchive *rith_archive_get_default (void);

GListStore *rith_archive_list (RithArchive *self);
GFile *rith_archive_get_file (RithArchive *self, const char *name);
gboolean rith_archive_delete (RithArchive *self, const char *name, GError **error);

G_END_DECLS
