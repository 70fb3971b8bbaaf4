/* A variant or a layout in the library's list, with its picture and its menu. */

#pragma once

#include <adwaita.h>

#include "model/rith-document.h"

G_BEGIN_DECLS

#define RITH_TYPE_LIBRARY_ROW (rith_library_row_get_type ())
G_DECLARE_FINAL_TYPE (RithLibraryRow, rith_library_row, RITH, LIBRARY_ROW, AdwBin)

GtkWidget *rith_library_row_new (RithDocument *document);

G_END_DECLS
