/* Rows that show the chosen variant's options, and choose a custom variant when they are changed.
 */

#pragma once

#include <adwaita.h>

#include "rules/rith-options.h"

G_BEGIN_DECLS

GtkWidget *rith_option_row_new (const RithOption *option);

/* These stand for several options at once: every shape's lines, and both sides' target sums. */
GtkWidget *rith_diagonals_row_new (void);
GtkWidget *rith_target_sum_row_new (void);

G_END_DECLS
