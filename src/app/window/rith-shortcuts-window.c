#include "app/window/rith-shortcuts-window.h"
#include "app/widgets/rith-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

typedef enum
{
  EVERYWHERE,
  IN_PLAY,
} Scope;

/* A row without keys starts a group, and the keys of one without an action are bound by the widget
 * that they belong to. Only the first of several keys is listed. */
static const struct
{
  const char *title;
  const char *keys;
  const char *action;
  Scope scope;
} shortcuts[] = {
  { N_ ("Places") },
  { N_ ("Go to Play"), "<Alt>1", "win.show-play" },
  { N_ ("Go to Learn"), "<Alt>2", "win.show-learn" },
  { N_ ("Go to Study"), "<Alt>3|<Control>t", "win.show-study" },
  { N_ ("Go to Design"), "<Alt>4|<Control>e", "win.show-editor" },
  { N_ ("On the Board") },
  { N_ ("Go to a square"), "Left Right Up Down" },
  { N_ ("Pick up or put down a piece"), "Return" },
  { N_ ("Cancel"), "Escape" },
  { N_ ("Type a move"), "<Control>l|slash", "win.type-move", IN_PLAY },
  { N_ ("Flip the board"), "<Control>f", "win.flip", IN_PLAY },
  { N_ ("Game") },
  { N_ ("New game"), "<Control>n", "win.new-game", IN_PLAY },
  { N_ ("Rematch"), "<Control><Shift>r", "win.rematch", IN_PLAY },
  { N_ ("Undo"), "<Control>z", "win.undo", IN_PLAY },
  { N_ ("Redo"), "<Control><Shift>z|<Control>y", "win.redo", IN_PLAY },
  { N_ ("Hint"), "<Control>h", "win.hint", IN_PLAY },
  { N_ ("Pin the next plan"), "<Control>j", "win.pin-next-plan", IN_PLAY },
  { N_ ("Show the winning move"), "<Control>k", "win.show-winning-move", IN_PLAY },
  { N_ ("Make the computer move now"), "<Control>m", "win.move-now", IN_PLAY },
  { N_ ("Pause or resume"), "<Control>p", "win.pause", IN_PLAY },
  { N_ ("Previous position"), "<Alt>Left", "win.go-previous", IN_PLAY },
  { N_ ("Next position"), "<Alt>Right", "win.go-next", IN_PLAY },
  { N_ ("First position"), "<Alt>Home", "win.go-first", IN_PLAY },
  { N_ ("Last position"), "<Alt>End", "win.go-last", IN_PLAY },
  { N_ ("Back to the game"), "<Control>b", "win.back-to-game", IN_PLAY },
  { N_ ("Make a side line the main line"), "<Alt>Up", "win.make-main-line", IN_PLAY },
  { N_ ("Delete a side line"), "<Alt>Delete", "win.delete-line", IN_PLAY },
  { N_ ("Analysis and Review") },
  { N_ ("Show or hide the analysis"), "F7", "win.analyse", IN_PLAY },
  { N_ ("What could take a piece?"), "<Control>i", "win.show-takings", IN_PLAY },
  { N_ ("Review the game"), "<Control>r", "win.review", IN_PLAY },
  { N_ ("Retry my mistakes"), "<Control><Shift>l", "win.retry-mistakes", IN_PLAY },
  { N_ ("Keep the review in the game"), "<Control><Shift>k", "win.keep-review", IN_PLAY },
  { N_ ("Notes") },
  { N_ ("Write a note"), "<Control>d", "win.edit-note", IN_PLAY },
  { N_ ("Mark a square in green, red, yellow or blue"), "g r y b" },
  { N_ ("Start an arrow"), "a" },
  { N_ ("Copy the game"), "<Control>c", "win.copy-game", IN_PLAY },
  { N_ ("Copy the position"), "<Control><Shift>c", "win.copy-position", IN_PLAY },
  { N_ ("Paste a game or a position"), "<Control>v", "win.paste", IN_PLAY },
  { N_ ("Files") },
  { N_ ("Open"), "<Control>o", "win.open", IN_PLAY },
  { N_ ("Save"), "<Control>s", "win.save", IN_PLAY },
  { N_ ("Save as"), "<Control><Shift>s", "win.save-as", IN_PLAY },
  { N_ ("Earlier games"), "<Control><Shift>o", "win.earlier-games", IN_PLAY },
  { N_ ("Print"), "<Control><Shift>p", "win.print", IN_PLAY },
  { N_ ("Make a puzzle"), "<Control><Shift>t", "win.make-puzzle", IN_PLAY },
  { N_ ("Timeline in Study") },
  { N_ ("Previous or next move"), "Left Right" },
  { N_ ("Previous or next event"), "Page_Up Page_Down" },
  { N_ ("First or last move"), "Home End" },
  { N_ ("Select a harmony"), "Up Down" },
  { N_ ("Hear the harmony"), "<Control>h" },
  { N_ ("Designing") },
  { N_ ("Play the design"), "<Control>Return" },
  { N_ ("Test the design"), "<Control><Shift>Return" },
  { N_ ("Save in the library"), "<Control>s" },
  { N_ ("Export"), "<Control><Shift>s" },
  { N_ ("Import"), "<Control>o" },
  { N_ ("Print"), "<Control><Shift>p" },
  { N_ ("Make a puzzle"), "<Control><Shift>t" },
  { N_ ("Type a circle, triangle, square or pyramid"), "c t s p" },
  { N_ ("Select a block"), "<Shift>Right" },
  { N_ ("Move the block"), "<Control>x" },
  { N_ ("Mirror the block"), "<Control>m" },
  { N_ ("Go to the palette"), "<Control>p" },
  { N_ ("Make or edit a piece"), "F2" },
  { N_ ("Remove a piece or the block"), "Delete" },
  { N_ ("Put in White’s hand"), "<Control>1" },
  { N_ ("Put in Black’s hand"), "<Control>2" },
  { N_ ("Clear the board"), "<Control>Delete" },
  { N_ ("Copy the block or the position"), "<Control>c" },
  { N_ ("Paste a position"), "<Control>v" },
  { N_ ("General") },
  { N_ ("Rules"), "F1", "win.show-rules" },
  { N_ ("Show or hide the sidebar"), "F9", "win.show-sidebar", IN_PLAY },
  { N_ ("Main menu"), "F10" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Keyboard shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("New window"), "<Control><Shift>n", "app.new-window" },
  { N_ ("Close the window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q" },
};

void
rith_shortcuts_bind (GtkWidget *window, GtkWidget *play_view)
{
  GtkEventController *controllers[] = {
    [EVERYWHERE] = gtk_shortcut_controller_new (), [IN_PLAY] = gtk_shortcut_controller_new ()
  };

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].action != NULL)
      gtk_shortcut_controller_add_shortcut (
          GTK_SHORTCUT_CONTROLLER (controllers[shortcuts[i].scope]),
          gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                            gtk_named_action_new (shortcuts[i].action)));

  /* Global, to work wherever the focus is; they rest while another place shows. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controllers[IN_PLAY]),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_widget_add_controller (play_view, controllers[IN_PLAY]);
  gtk_widget_add_controller (window, controllers[EVERYWHERE]);
}

static GtkWidget *
new_row (const char *title, const char *keys)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, NULL);
  g_autofree char *first = g_strndup (keys, strcspn (keys, "|"));

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", first, "valign",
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
