#pragma once

#include <gtk/gtk.h>

#include "teach/rith-example.h"

G_BEGIN_DECLS

/* An example's picture over its caption. */
GtkWidget *rith_example_view_new (const RithRules *rules, const RithExample *example);

G_END_DECLS
