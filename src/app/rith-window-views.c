/* Going between the window's views. */

#include "app/rith-window-private.h"

#include <glib/gi18n-lib.h>

#include "app/rith-shortcuts-window.h"

static void
show_view (RithWindow *self, gpointer view)
{
  gtk_stack_set_visible_child (self->views, view);
  if (!gtk_widget_grab_focus (view))
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
show_play (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  show_view (self, RITH_WINDOW (self)->play_view);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_shortcuts_window_present (self);
}

void
rith_window_init_views (RithWindow *self)
{
  static const GActionEntry actions[] = {
    { "show-play", show_play },
    { "shortcuts", show_shortcuts },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
