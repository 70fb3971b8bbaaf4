/* Lists the earlier games. The signal "chosen" gives the name of the one to reopen. */

#pragma once

#include <adwaita.h>

#include "model/storage/rith-archive.h"

G_BEGIN_DECLS

#define RITH_TYPE_ARCHIVE_DIALOG (rith_archive_dialog_get_type ())
G_DECLARE_FINAL_TYPE (RithArchiveDialog, rith_archive_dialog, RITH, ARCHIVE_DIALOG, AdwWindow)

GtkWindow *rith_archive_dialog_new (GtkWindow *parent, RithArchive *archive);

G_END_DECLS
