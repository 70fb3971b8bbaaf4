/* What a widget test includes. Each case starts with GTK, libadwaita and the style sheet ready. */

#pragma once

#include "support/rith-test.h"

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows @widget in a new window, or by itself if it is one, and returns once it has been drawn. */
GtkWindow *rith_test_show (GtkWidget *widget, int width, int height);

/* Runs the main loop until a widget that is shown has been laid out and drawn once more. */
void rith_test_wait_for_frame (GtkWidget *widget);

/* Destroys a window, and fails unless that finalizes it and its content. */
void rith_test_close (GtkWindow *window);

/* Closes a popover, and fails unless that finalizes it. */
void rith_test_dismiss (gpointer popover);

G_END_DECLS
