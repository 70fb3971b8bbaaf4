#pragma once

#include "model/storage/rith-archive.h"

G_BEGIN_DECLS

#define RITH_TYPE_AUTOSAVE (rith_autosave_get_type ())
G_DECLARE_FINAL_TYPE (RithAutosave, rith_autosave, RITH, AUTOSAVE, GObject)

RithAutosave *rith_autosave_new (RithArchive *archive);

void rith_autosave_follow (RithAutosave *self, RithGame *game);
RithGame *rith_autosave_restore (RithAutosave *self, GError **error);
RithGame *rith_autosave_reopen (RithAutosave *self, const char *name, GError **error);
gboolean rith_autosave_flush (RithAutosave *self);

G_END_DECLS
