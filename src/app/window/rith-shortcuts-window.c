#include "app/window/rith-shortcuts-window.h"
#include "app/widgets/rith-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

/* A row without keys starts a group. */
static const struct
{
  const char *title;
  const char *keys;
} shortcuts[] = {
  { N_ ("On the Board") },
  { N_ ("Go to a square"), "Left Right Up Down" },
  { N_ ("Pick up or put down a piece"), "Return" },
  { N_ ("Cancel"), "Escape" },
  { N_ ("Type a move"), "<Control>l" },
  { N_ ("Flip the board"), "<Control>f" },
  { N_ ("Game") },
  { N_ ("New game"), "<Control>n" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("Hint"), "<Control>h" },
  { N_ ("Make the computer move now"), "<Control>m" },
  { N_ ("Pause or resume the computer"), "<Control>p" },
  { N_ ("Review the game"), "<Control>r" },
  { N_ ("Previous position"), "<Alt>Left" },
  { N_ ("Next position"), "<Alt>Right" },
  { N_ ("First position"), "<Alt>Home" },
  { N_ ("Last position"), "<Alt>End" },
  { N_ ("Back to the game"), "<Control>b" },
  { N_ ("Make a side line the main line"), "<Alt>Up" },
  { N_ ("Delete a side line"), "<Alt>Delete" },
  { N_ ("Files") },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Save as"), "<Control><Shift>s" },
  { N_ ("Earlier games"), "<Control><Shift>o" },
  { N_ ("Layout Editor") },
  { N_ ("Set up a layout"), "<Control>e" },
  { N_ ("Play from the layout"), "<Control>Return" },
  { N_ ("Save in the library"), "<Control>s" },
  { N_ ("Go to the palette"), "<Control>p" },
  { N_ ("Make or edit a piece"), "F2" },
  { N_ ("Remove a piece"), "Delete" },
  { N_ ("Put in White’s hand"), "<Control>1" },
  { N_ ("Put in Black’s hand"), "<Control>2" },
  { N_ ("Clear the board"), "<Control>Delete" },
  { N_ ("Copy the position"), "<Control>c" },
  { N_ ("Paste a position"), "<Control>v" },
  { N_ ("General") },
  { N_ ("Rules"), "F1" },
  { N_ ("Study progressions"), "<Control>t" },
  { N_ ("Show or hide the sidebar"), "F9" },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard shortcuts"), "<Control>question" },
  { N_ ("New window"), "<Control><Shift>n" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },
};

static GtkWidget *
new_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys, "valign",
                                           GTK_ALIGN_CENTER, NULL));
  return row;
}

void
rith_shortcuts_window_present (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/window/rith-shortcuts-window.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (gtk_builder_get_object (builder, "page"));
  AdwPreferencesGroup *group = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys != NULL)
      adw_preferences_group_add (group, new_row (_ (shortcuts[i].title), shortcuts[i].keys));
    else
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (shortcuts[i].title), NULL);
        adw_preferences_page_add (page, group);
      }

  gtk_window_set_transient_for (window, parent);
  rith_present_dialog (window);
}
