#include "monkey/rith-warnings.h"

#include <stdlib.h>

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
  /* A key opens the popover of a row that is scrolled away, or a resize ends the need to scroll in
   * mid-layout. The widget and end-to-end tests still fail on these two. */
  "gtk_widget_size_allocate(): attempt to allocate",
  "Trying to snapshot",
};

static gboolean
is_toolkit_warning (const char *message)
{
  for (guint i = 0; i < G_N_ELEMENTS (toolkit_warnings); i++)
    if (g_str_has_prefix (message, toolkit_warnings[i]))
      return TRUE;
  return FALSE;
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
