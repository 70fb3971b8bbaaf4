/* Two children, one above the other. The lower has a set height whatever it shows, so that the
 * upper never shifts. If it needs more, it grows over the upper's edge.
 *
 * Property: "narrow", which leaves the lower less, for an upper that ends in a strip that may be
 * covered. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define RITH_TYPE_DOCK (rith_dock_get_type ())
G_DECLARE_FINAL_TYPE (RithDock, rith_dock, RITH, DOCK, GtkWidget)

G_END_DECLS
