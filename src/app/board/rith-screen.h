/* How a widget's coordinates meet the pixels of its window. */

#pragma once

#include <gtk/gtk.h>

#include "draw/rith-geometry.h"

G_BEGIN_DECLS

typedef struct
{
  double scale;     /* pixels to the unit, such as 1.25 */
  RithPoint origin; /* the widget's, in its window's surface */
  gboolean has_gpu;
} RithScreen;

RithScreen rith_screen_of (GtkWidget *widget);

/* Has @widget laid out and drawn again whenever its scale changes, which GTK does for whole scales
 * alone. */
void rith_screen_follow (GtkWidget *widget);

/* Moves the origin of @snapshot, which is the widget's, to the corner of a pixel nearest to @point.
 */
void rith_screen_translate (const RithScreen *screen, GtkSnapshot *snapshot, RithPoint point);

G_END_DECLS
