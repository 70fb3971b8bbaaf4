/* A layout in the library: its thumbnail and name, and a menu of what can be done with it. */

#pragma once

#include <adwaita.h>

#include "app/rith-dialogs.h"
#include "model/rith-layout.h"

G_BEGIN_DECLS

#define RITH_TYPE_LAYOUT_ROW (rith_layout_row_get_type ())
G_DECLARE_FINAL_TYPE (RithLayoutRow, rith_layout_row, RITH, LAYOUT_ROW, GtkListBoxRow)

GtkWidget *rith_layout_row_new (RithLayout *layout);
RithLayout *rith_layout_row_get_layout (RithLayoutRow *self);

/* Asks for a layout's name. Read it from the returned entry, a new reference, in @answered, where
 * "accept" means that it was given. */
GtkEditable *rith_ask_layout_name (GtkWidget *parent,
                                   const char *heading,
                                   const char *verb,
                                   const char *name,
                                   RithAnswerFunc answered);

G_END_DECLS
