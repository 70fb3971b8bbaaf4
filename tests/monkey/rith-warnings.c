#include "monkey/rith-warnings.h"

#include <adwaita.h>
#include <stdio.h>

/* Faults within GTK 4.8. */
static const char *const toolkit_warnings[] = {
  /* A button is let go after a grab has taken its press. */
  "Broken accounting of active state",
  /* A popover is placed while the widget that it belongs to is scrolled off the screen. */
  "gdk_monitor_get_geometry: assertion",
  "gdk_x11_monitor_get_workarea: assertion",
  /* A list is still scrolling when its dialog closes. The program asks no frame clock the time. */
  "gdk_frame_clock_get_frame_time: assertion",
  /* A tooltip falls due in a popover whose window has just closed. */
  "gdk_surface_get_device_position: assertion",
  "_gtk_widget_find_at_coords: assertion",
};

static gboolean
is_scrolled_out_of_window (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  graphene_rect_t bounds;
  graphene_rect_t visible;

  return gtk_widget_compute_bounds (widget, window, &bounds) &&
         gtk_widget_compute_bounds (window, window, &visible) &&
         !graphene_rect_intersection (&bounds, &visible, NULL);
}

/* A key can open the popover of a row or button that is scrolled away, and GTK gives it less than
 * no room, even after the row has come back. The same warning about any other widget is the
 * program's fault. */
static gboolean
is_about_squeezed_popover (const char *message)
{
  void *widget = NULL;
  GtkWidget *popover;

  if (sscanf (message, "gtk_widget_size_allocate(): attempt to allocate %*s %*s %p", &widget) != 1)
    return FALSE;
  popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);
  if (popover == NULL)
    return FALSE;
  if (is_scrolled_out_of_window (gtk_widget_get_parent (popover)))
    g_object_set_data (G_OBJECT (popover), "squeezed", popover);
  return g_object_get_data (G_OBJECT (popover), "squeezed") != NULL;
}

/* When a resize ends the need to scroll, libadwaita 1.2 changes two things in mid-layout: the About
 * window's header bars, and an entry row that takes the pointer from the vanishing scroll bar. */
static gboolean
is_about_late_layout (const char *message)
{
  void *widget = NULL;

  if (sscanf (message, "Trying to snapshot GtkStack %p", &widget) == 1)
    return ADW_IS_ABOUT_WINDOW (gtk_widget_get_root (widget));
  return sscanf (message, "Trying to snapshot AdwGizmo %p", &widget) == 1 &&
         gtk_widget_get_ancestor (widget, ADW_TYPE_ENTRY_ROW) != NULL;
}

static gboolean
is_toolkit_warning (const char *message)
{
  for (guint i = 0; i < G_N_ELEMENTS (toolkit_warnings); i++)
    if (g_str_has_prefix (message, toolkit_warnings[i]))
      return TRUE;
  return is_about_squeezed_popover (message) || is_about_late_layout (message);
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && is_toolkit_warning (fields[i].value))
      return G_LOG_WRITER_HANDLED;

  g_log_writer_default (level, fields, n_fields, data);
  if (level & (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL))
    abort ();
  return G_LOG_WRITER_HANDLED;
}

void
rith_make_warnings_fatal (void)
{
  g_log_set_writer_func (write_log, NULL, NULL);
}
