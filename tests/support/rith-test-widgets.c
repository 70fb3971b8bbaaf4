#include "support/rith-test-widgets.h"

#define FINALIZE_TIMEOUT_SECONDS 120

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static gboolean
time_out (gpointer flag)
{
  set_flag (flag);
  return G_SOURCE_CONTINUE;
}

void
rith_test_wait_for_frame (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag), &painted);

  gtk_widget_queue_draw (widget);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  rith_test_wait_for (&painted);
  g_signal_handler_disconnect (clock, handler);
}

GtkWindow *
rith_test_show (GtkWidget *widget, int width, int height)
{
  GtkWindow *window = GTK_WINDOW (GTK_IS_WINDOW (widget) ? widget : adw_window_new ());

  if (!GTK_IS_WINDOW (widget))
    adw_window_set_content (ADW_WINDOW (window), widget);
  gtk_window_set_default_size (window, width, height);
  gtk_window_present (window);
  rith_test_wait_for_frame (GTK_WIDGET (window));
  return window;
}

static void
wait_until_cleared (const gpointer *weak_pointer, const char *complaint)
{
  gboolean late = FALSE;
  guint timeout = g_timeout_add_seconds (FINALIZE_TIMEOUT_SECONDS, time_out, &late);

  while (*weak_pointer != NULL && !late)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timeout);
  ck_assert_msg (*weak_pointer == NULL, "%s", complaint);
}

void
rith_test_close (GtkWindow *window)
{
  gpointer content = ADW_IS_WINDOW (window) ? adw_window_get_content (ADW_WINDOW (window)) : NULL;

  if (content != NULL)
    g_object_add_weak_pointer (content, &content);
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (window);
  wait_until_cleared ((gpointer *) &window, "The window outlives its destruction");
  wait_until_cleared (&content, "The content outlives its window");
}

void
rith_test_dismiss (gpointer popover)
{
  g_object_add_weak_pointer (popover, &popover);
  gtk_popover_popdown (popover);
  wait_until_cleared (&popover, "The popover outlives its closing");
}

#if GTK_CHECK_VERSION(4, 14, 0)
/* GTK's own crashes under GTK_A11Y=test, whose context has no way to announce. */
void
gtk_accessible_announce (GtkAccessible *self,
                         const char *message,
                         GtkAccessibleAnnouncementPriority priority)
{
}
#endif

/* In the program, AdwApplication does this. */
static void
load_style (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, APP_PATH "/style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Each case opens the display for itself, since a connection cannot be shared across a fork. */
static void
start_toolkit (void)
{
  gtk_disable_setlocale ();
  gtk_init ();
  adw_init ();
  load_style ();
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_A11Y", "test", TRUE);
  return rith_test_run (argv[0], start_toolkit);
}
