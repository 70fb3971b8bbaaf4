#include "app/preferences/rith-preferences.h"

#include "app/preferences/rith-aids-page.h"
#include "app/preferences/rith-appearance-page.h"
#include "app/preferences/rith-variant-page.h"
#include "app/rith-app-options.h"

struct _RithPreferences
{
  AdwWindow parent_instance;

  GtkRevealer *offer;
  RithRules under_way;
};

static guint new_game_signal;

G_DEFINE_FINAL_TYPE (RithPreferences, rith_preferences, ADW_TYPE_WINDOW)

static void
update_offer (RithPreferences *self)
{
  g_autoptr (RithVariant) next = rith_new_game_options_dup_played_variant (rith_app_options ());

  gtk_revealer_set_reveal_child (
      self->offer, !rith_rules_equal (rith_variant_get_rules (next), &self->under_way));
}

static void
start_new_game (RithPreferences *self)
{
  g_signal_emit (self, new_game_signal, 0);
  gtk_window_close (GTK_WINDOW (self));
}

/* A number that is still being typed counts once its field loses the focus. */
static gboolean
rith_preferences_close_request (GtkWindow *window)
{
  gtk_window_set_focus (window, NULL);
  return GTK_WINDOW_CLASS (rith_preferences_parent_class)->close_request (window);
}

static void
rith_preferences_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (rith_app_options (), object);

  G_OBJECT_CLASS (rith_preferences_parent_class)->dispose (object);
}

static void
rith_preferences_class_init (RithPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_preferences_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = rith_preferences_close_request;
  new_game_signal = g_signal_new ("new-game", RITH_TYPE_PREFERENCES, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (RITH_TYPE_AIDS_PAGE);
  g_type_ensure (RITH_TYPE_APPEARANCE_PAGE);
  g_type_ensure (RITH_TYPE_VARIANT_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/preferences/rith-preferences.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPreferences, offer);
  gtk_widget_class_bind_template_callback (widget_class, start_new_game);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
rith_preferences_init (RithPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
rith_preferences_new (GtkWindow *parent, const RithRules *under_way)
{
  RithPreferences *self = g_object_new (RITH_TYPE_PREFERENCES, "transient-for", parent, NULL);

  self->under_way = *under_way;
  g_signal_connect_swapped (rith_app_options (), "notify::variant", G_CALLBACK (update_offer),
                            self);
  update_offer (self);
  return GTK_WINDOW (self);
}
