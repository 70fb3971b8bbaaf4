#include "app/rith-application.h"

#include <glib-unix.h>
#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "app/board/rith-board-look.h"
#include "app/rith-app-settings.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-menu-focus.h"
#include "app/window/rith-window.h"

struct _RithApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (RithApplication, rith_application, ADW_TYPE_APPLICATION)

static void
open_window (RithApplication *self, GFile *file)
{
  RithWindow *window = rith_window_new (GTK_APPLICATION (self));

  rith_window_start (window, file);
  gtk_window_present (GTK_WINDOW (window));
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  open_window (self, NULL);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_show_about (GTK_WIDGET (gtk_application_get_active_window (self)));
}

/* Each window is asked to close, so that one with unsaved edits can object. */
static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autolist (GtkWindow) windows = g_list_copy_deep (gtk_application_get_windows (self),
                                                     (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

/* Quits between two writes, with a last try at any that failed. A second signal ends it at once. */
static gboolean
on_terminate (gpointer self)
{
  quit (NULL, NULL, self);
  return G_SOURCE_REMOVE;
}

static void
apply_color_scheme (GSettings *settings)
{
  adw_style_manager_set_color_scheme (
      adw_style_manager_get_default (),
      (AdwColorScheme) g_settings_get_enum (settings, "color-scheme"));
}

static void
follow_appearance (GSettings *settings)
{
  static const char *const look_keys[] = { "piece-set", "coordinates", "roman-numerals" };

  g_signal_connect (settings, "changed::color-scheme", G_CALLBACK (apply_color_scheme), NULL);
  apply_color_scheme (settings);
  for (guint i = 0; i < G_N_ELEMENTS (look_keys); i++)
    g_settings_bind (settings, look_keys[i], rith_board_look_get_default (), look_keys[i],
                     G_SETTINGS_BIND_GET);
}

static void
rith_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "new-window", new_window },
                                          { "about", show_about },
                                          { "quit", quit } };

  G_APPLICATION_CLASS (rith_application_parent_class)->startup (application);

  g_set_application_name (_ ("Rithmomachia"));
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
  follow_appearance (rith_app_settings ());
  rith_menu_focus_watch ();
  g_unix_signal_add (SIGTERM, on_terminate, application);
}

static void
rith_application_activate (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  if (window != NULL)
    gtk_window_present (window);
  else
    open_window (RITH_APPLICATION (application), NULL);
}

static void
rith_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    open_window (RITH_APPLICATION (application), files[i]);
}

static int
rith_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("rithmomachia %s\n", VERSION);
  return EXIT_SUCCESS;
}

static void
rith_application_class_init (RithApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = rith_application_startup;
  application_class->activate = rith_application_activate;
  application_class->open = rith_application_open;
  application_class->handle_local_options = rith_application_handle_local_options;
}

static void
rith_application_init (RithApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Print the version and exit"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE]"));
}

RithApplication *
rith_application_new (void)
{
  return g_object_new (RITH_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
