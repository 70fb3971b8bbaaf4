/* The monkey's pointer and keyboard. They are the X server's own, so GTK cannot tell them from a
 * person's. What they do is queued until rith_hands_wait_for_frame(). */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Does what a window manager would: puts @window in front, and sends the keys there. */
void rith_hands_attend (GtkWindow *window);

/* @x and @y run from 0 to 1 across @widget. FALSE if the widget is not on the screen. */
gboolean rith_hands_point (GtkWidget *widget, double x, double y);
void rith_hands_button (guint button, gboolean down);
void rith_hands_click (guint button);

/* Moves the pointer down and to the right, or back if @pixels is negative. */
void rith_hands_nudge (int pixels);

/* @accelerator is as gtk_accelerator_parse() reads it. */
void rith_hands_key (const char *accelerator);

/* Lets the program run until it has had its input, and @window has drawn a frame or is gone. */
void rith_hands_wait_for_frame (GtkWindow *window);

G_END_DECLS
