/* A layout in the library: its thumbnail and name, and a menu of what can be done with it. */

#pragma once

#include <adwaita.h>

#include <gtk/gtk.h>

#include "model/rith-layout.h"

G_BEGIN_DECLS

#define RITH_TYPE_LAYOUT_ROW (rith_layout_row_get_type ())
G_DECLARE_FINAL_TYPE (RithLayoutRow, rith_layout_row, RITH, LAYOUT_ROW, GtkListBoxRow)

GtkWidget *rith_layout_row_new (RithLayout *layout);
RithLayout *rith_layout_row_get_layout (RithLayoutRow *self);

G_END_DECLS
