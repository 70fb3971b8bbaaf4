/* A layout in the library: its thumbnail and name, and a menu of what can be done with it. */

#pragma once

#include <adwaita.h>

#include <adwaita.h>

#include "model/rith-layout.h"

G_BEGIN_DECLS

#define RITH_TYPE_LAYOUT_ROW (rith_layout_row_get_type ())
G_DECLARE_FINAL_TYPE (RithLayoutRow, rith_layout_row, RITH, LAYOUT_ROW, AdwBin)

GtkWidget *rith_layout_row_new (RithLayout *layout);

G_END_DECLS
