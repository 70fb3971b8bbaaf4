#include "app/window/rith-window-private.h"

#include <glib/gi18n-lib.h>

#include "app/rith-app-settings.h"
#include "model/rith-property.h"

enum
{
  PROP_GAME = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RithWindow, rith_window, ADW_TYPE_APPLICATION_WINDOW)

/* The play view holds the game, since it too can put another in its place. */
static void
on_game_replaced (RithWindow *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
}

static void
update_title (RithWindow *self)
{
  GtkWidget *view = gtk_stack_get_visible_child (self->views);

  if (view == GTK_WIDGET (self->play_view))
    gtk_window_set_title (GTK_WINDOW (self), rith_play_view_get_title (self->play_view));
  else if (view != NULL)
    gtk_window_set_title (GTK_WINDOW (self),
                          gtk_stack_page_get_title (gtk_stack_get_page (self->views, view)));
}

static void
restore_size (GtkWindow *window)
{
  int width;
  int height;

  g_settings_get (rith_app_settings (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, -1), MAX (height, -1));
  if (g_settings_get_boolean (rith_app_settings (), "window-maximized"))
    gtk_window_maximize (window);
}

static gboolean
rith_window_close_request (GtkWindow *window)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (rith_app_settings (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (rith_app_settings (), "window-maximized",
                          gtk_window_is_maximized (window));

  return GTK_WINDOW_CLASS (rith_window_parent_class)->close_request (window);
}

static void
rith_window_dispose (GObject *object)
{
  RithWindow *self = RITH_WINDOW (object);
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (self));

  if (self->views != NULL)
    g_signal_handlers_disconnect_by_data (self->views, self);
  self->views = NULL;

  /* Actions hold parts of the views, and so the game; GTK may keep a closed window for a while. */
  for (guint i = 0; actions[i] != NULL; i++)
    g_action_map_remove_action (G_ACTION_MAP (self), actions[i]);

  G_OBJECT_CLASS (rith_window_parent_class)->dispose (object);
}

static void
rith_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, rith_window_get_game (RITH_WINDOW (object)));
}

static void
rith_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  rith_window_set_game (RITH_WINDOW (object), g_value_get_object (value));
}

static void
rith_window_class_init (RithWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rith_window_dispose;
  object_class->get_property = rith_window_get_property;
  object_class->set_property = rith_window_set_property;
  GTK_WINDOW_CLASS (klass)->close_request = rith_window_close_request;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, RITH_TYPE_GAME, RITH_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (RITH_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/window/rith-window.ui");
  gtk_widget_class_bind_template_child (widget_class, RithWindow, views);
  gtk_widget_class_bind_template_child (widget_class, RithWindow, play_view);
  gtk_widget_class_bind_template_callback (widget_class, on_game_replaced);
  gtk_widget_class_bind_template_callback (widget_class, update_title);
}

static void
rith_window_init (RithWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  restore_size (GTK_WINDOW (self));

  rith_play_view_add_actions (self->play_view, G_ACTION_MAP (self));
  rith_window_init_views (self);
  rith_window_init_files (self);
}

RithWindow *
rith_window_new (GtkApplication *application)
{
  return g_object_new (RITH_TYPE_WINDOW, "application", application, NULL);
}

RithGame *
rith_window_get_game (RithWindow *self)
{
  g_return_val_if_fail (RITH_IS_WINDOW (self), NULL);

  return rith_play_view_get_game (self->play_view);
}

void
rith_window_set_game (RithWindow *self, RithGame *game)
{
  g_return_if_fail (RITH_IS_WINDOW (self));

  rith_play_view_set_game (self->play_view, game);
  g_action_group_activate_action (G_ACTION_GROUP (self), "show-play", NULL);
}
