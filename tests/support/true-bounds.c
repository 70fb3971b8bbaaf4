/* The end-to-end tests preload this, so that the accessibility tree says where widgets are.
 *
 * GTK 4.8 does. GTK 4.18 and 4.22 leave out the padding of every ancestor, count the place of a
 * stack's child twice, and give hidden widgets a size, so a click at a reported place can miss. */
#include <adwaita.h>

#if GTK_CHECK_VERSION(4, 10, 0)
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static gboolean
get_bounds (GtkAccessible *accessible, int *x, int *y, int *width, int *height)
{
  GtkWidget *widget = GTK_IS_WIDGET (accessible) ? GTK_WIDGET (accessible) : NULL;
  graphene_point_t origin;

  *x = *y = *width = *height = 0;
  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return TRUE;

  *width = gtk_widget_get_width (widget);
  *height = gtk_widget_get_height (widget);
  if (!GTK_IS_NATIVE (widget) && gtk_widget_compute_point (widget, gtk_widget_get_parent (widget),
                                                           graphene_point_zero (), &origin))
    {
      *x = (int) origin.x;
      *y = (int) origin.y;
    }
  return TRUE;
}

/* This runs before any subclass has copied the interface. */
__attribute__ ((constructor)) static void
replace_bounds (void)
{
  GType types[] = { GTK_TYPE_WIDGET, GTK_TYPE_STACK_PAGE, ADW_TYPE_VIEW_STACK_PAGE };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      GtkAccessibleInterface *accessible =
          g_type_interface_peek (g_type_class_ref (types[i]), GTK_TYPE_ACCESSIBLE);

      accessible->get_bounds = get_bounds;
    }
}

G_GNUC_END_IGNORE_DEPRECATIONS
#endif
