/* What the sidebar shows of the way to one minor victory. */

#pragma once

#include <gtk/gtk.h>

#include "model/study/rith-victory-progress.h"

G_BEGIN_DECLS

#define RITH_TYPE_VICTORY_ROW (rith_victory_row_get_type ())
G_DECLARE_FINAL_TYPE (RithVictoryRow, rith_victory_row, RITH, VICTORY_ROW, GtkBox)

GtkWidget *rith_victory_row_new (RithVictoryProgress *progress);

/* "De bonis: sum 120 of 400" */
char *rith_victory_row_describe (RithVictoryProgress *progress);

G_END_DECLS
