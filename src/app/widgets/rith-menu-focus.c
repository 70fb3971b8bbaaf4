/* A menu that closes on a submenu turns back to its first page, and GTK moves the focus to that
 * page although it is out of sight. Keys then reach nothing. */

#include "app/widgets/rith-menu-focus.h"

static void
return_focus (gpointer data)
{
  g_autoptr (GtkWidget) menu = data;
  GtkRoot *root = gtk_widget_get_root (menu);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *owner = gtk_widget_get_parent (menu);

  if (root == NULL || gtk_widget_get_visible (menu) ||
      (focus != NULL && !gtk_widget_is_ancestor (focus, menu)))
    return;

  gtk_root_set_focus (root, NULL);
  if (!gtk_widget_get_mapped (owner) || !gtk_widget_grab_focus (owner))
    gtk_widget_child_focus (GTK_WIDGET (root), GTK_DIR_TAB_FORWARD);
}

static gboolean
on_closed (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  gpointer popover = g_value_get_object (values);

  if (GTK_IS_POPOVER_MENU (popover))
    g_idle_add_once (return_focus, g_object_ref (popover));
  return TRUE;
}

void
rith_menu_focus_watch (void)
{
  g_autoptr (GTypeClass) popovers = g_type_class_ref (GTK_TYPE_POPOVER);

  g_signal_add_emission_hook (g_signal_lookup ("closed", G_TYPE_FROM_CLASS (popovers)), 0,
                              on_closed, NULL, NULL);
}
