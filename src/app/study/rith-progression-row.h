/* What a list shows of one progression: its pieces, its kind, and what is to be said about it. */

#pragma once

#include <gtk/gtk.h>

#include "model/study/rith-progression.h"

G_BEGIN_DECLS

#define RITH_TYPE_PROGRESSION_ROW (rith_progression_row_get_type ())
G_DECLARE_FINAL_TYPE (RithProgressionRow, rith_progression_row, RITH, PROGRESSION_ROW, GtkBox)

void rith_progression_row_show (RithProgressionRow *self,
                                RithProgression *progression,
                                gboolean with_proof);

/* Gives a label the title and the colour of a progression's kinds. */
void rith_label_show_kinds (GtkLabel *label, RithProgression *progression);

/* Only the colour. */
void rith_label_color_kinds (GtkLabel *label, RithKinds kinds);

G_END_DECLS
