#include "app/board/rith-screen.h"

#include <math.h>

static double
surface_scale (GdkSurface *surface)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_surface_get_scale (surface);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  return gdk_surface_get_scale_factor (surface);
#endif
}

RithScreen
rith_screen_of (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t point;
  RithPoint shadow;

  if (!gtk_widget_get_realized (widget) ||
      !gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (0, 0), &point))
    return (RithScreen){ .scale = gtk_widget_get_scale_factor (widget) };

  gtk_native_get_surface_transform (native, &shadow.x, &shadow.y);
  return (RithScreen){ surface_scale (gtk_native_get_surface (native)),
                       { shadow.x + point.x, shadow.y + point.y },
                       !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native)) };
}

static void
on_realize (GtkWidget *widget)
{
  g_signal_connect_object (gtk_native_get_surface (gtk_widget_get_native (widget)), "notify::scale",
                           G_CALLBACK (gtk_widget_queue_resize), widget, G_CONNECT_SWAPPED);
}

static void
on_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        gtk_widget_queue_resize, widget);
}

void
rith_screen_follow (GtkWidget *widget)
{
  g_signal_connect (widget, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (widget, "unrealize", G_CALLBACK (on_unrealize), NULL);
  g_signal_connect (widget, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_resize), NULL);
}

static float
snap (double place, double origin, double scale)
{
  return (float) (round ((origin + place) * scale) / scale - origin);
}

void
rith_screen_translate (const RithScreen *screen, GtkSnapshot *snapshot, RithPoint point)
{
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (snap (point.x, screen->origin.x, screen->scale),
                                                snap (point.y, screen->origin.y, screen->scale)));
}
