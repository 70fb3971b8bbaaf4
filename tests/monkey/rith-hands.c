#include "monkey/rith-hands.h"

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

/* A program that always has something to do must not keep the monkey waiting. */
#define MAX_ITERATIONS 30
#define FRAME_TIMEOUT_MS 200

static Display *
server (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static void
settle (void)
{
  gdk_display_sync (gdk_display_get_default ());
  for (guint i = 0; i < MAX_ITERATIONS; i++)
    if (!g_main_context_iteration (NULL, FALSE))
      break;
}

void
rith_hands_attend (GtkWindow *window)
{
  Window id;

  if (!gtk_widget_get_mapped (GTK_WIDGET (window)) || gtk_window_is_active (window))
    return;

  id = gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window)));

  /* The server refuses the focus to a window that it has not shown yet. */
  gdk_x11_display_error_trap_push (gdk_display_get_default ());
  XRaiseWindow (server (), id);
  XSetInputFocus (server (), id, RevertToPointerRoot, CurrentTime);
  gdk_x11_display_error_trap_pop_ignored (gdk_display_get_default ());
  settle ();
}

gboolean
rith_hands_point (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  Window child;
  double left;
  double top;
  int screen_x;
  int screen_y;

  if (!gtk_widget_get_mapped (widget) ||
      !gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds))
    return FALSE;

  x = bounds.origin.x + x * bounds.size.width;
  y = bounds.origin.y + y * bounds.size.height;
  if (!gtk_widget_contains (GTK_WIDGET (native), x, y))
    return FALSE;

  gtk_native_get_surface_transform (native, &left, &top);
  XTranslateCoordinates (server (), gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                         XDefaultRootWindow (server ()), (int) (left + x), (int) (top + y),
                         &screen_x, &screen_y, &child);
  XTestFakeMotionEvent (server (), -1, screen_x, screen_y, CurrentTime);
  return TRUE;
}

void
rith_hands_button (guint button, gboolean down)
{
  XTestFakeButtonEvent (server (), button, down, CurrentTime);
}

void
rith_hands_click (guint button)
{
  rith_hands_button (button, TRUE);
  rith_hands_button (button, FALSE);
}

void
rith_hands_nudge (int pixels)
{
  XTestFakeRelativeMotionEvent (server (), pixels, pixels, CurrentTime);
}

static void
send_key (guint key, gboolean down)
{
  XTestFakeKeyEvent (server (), XKeysymToKeycode (server (), key), down, CurrentTime);
}

static void
send_modifiers (GdkModifierType modifiers, gboolean down)
{
  if (modifiers & GDK_CONTROL_MASK)
    send_key (GDK_KEY_Control_L, down);
  if (modifiers & GDK_SHIFT_MASK)
    send_key (GDK_KEY_Shift_L, down);
  if (modifiers & GDK_ALT_MASK)
    send_key (GDK_KEY_Alt_L, down);
}

void
rith_hands_key (const char *accelerator)
{
  GdkModifierType modifiers;
  guint key;

  if (!gtk_accelerator_parse (accelerator, &key, &modifiers))
    g_error ("There is no key “%s”", accelerator);
  send_modifiers (modifiers, TRUE);
  send_key (key, TRUE);
  send_key (key, FALSE);
  send_modifiers (modifiers, FALSE);
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_CONTINUE;
}

void
rith_hands_wait_for_frame (GtkWindow *window)
{
  g_autoptr (GdkFrameClock) clock = NULL;
  gboolean done = FALSE;
  gulong handler;
  guint timeout;

  settle ();
  if (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    return;

  clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (window)));
  handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &done);
  timeout = g_timeout_add (FRAME_TIMEOUT_MS, set_flag, &done);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timeout);
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
}
