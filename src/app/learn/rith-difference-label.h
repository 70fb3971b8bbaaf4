/* One difference between two games, as a line that wraps. */

#pragma once

#include <gtk/gtk.h>

#include "teach/rith-differences.h"

G_BEGIN_DECLS

GtkWidget *rith_difference_label_new (const RithDifference *difference);

G_END_DECLS
