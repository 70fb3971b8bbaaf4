#include "app/window/rith-file-actions.h"

#include <glib/gi18n-lib.h>

#include "app/games/rith-archive-dialog.h"
#include "app/games/rith-game-title.h"
#include "app/games/rith-new-game-dialog.h"
#include "app/preferences/rith-preferences.h"
#include "app/preferences/rith-variant-actions.h"
#include "app/rith-app-options.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-find-session.h"
#include "app/window/rith-share-actions.h"
#include "model/format/rith-short-text.h"
#include "model/learn/rith-puzzle-set.h"
#include "model/storage/rith-folders.h"

static RithGame *
game_of (gpointer window)
{
  return rith_session_get_game (rith_find_session (window));
}

static GFile *
own_file (gpointer window)
{
  return rith_session_get_file (rith_find_session (window));
}

/* Starting new games */

static void
play_new (GtkWidget *window, RithVariant *variant, RithLayout *layout)
{
  g_autoptr (RithGame) game = rith_new_game_options_new_game (rith_app_options (), variant, layout);

  rith_session_open (rith_find_session (window), game, NULL);
}

static void
play_as_chosen (GtkWidget *window)
{
  play_new (window, NULL, rith_new_game_options_get_layout (rith_app_options ()));
}

static void
present_dialog (GtkWidget *window, GtkWindow *dialog, const char *signal, GCallback handler)
{
  g_signal_connect_object (dialog, signal, handler, window, G_CONNECT_SWAPPED);
  rith_present_dialog (dialog);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  present_dialog (window, rith_new_game_dialog_new (window), "new-game",
                  G_CALLBACK (play_as_chosen));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const RithRules *under_way = rith_game_get_rules (game_of (window));

  present_dialog (window, rith_preferences_new (window, under_way), "new-game",
                  G_CALLBACK (play_as_chosen));
}

/* Opening */

static void
keep_variant (GtkWidget *window, AdwToast *toast)
{
  g_autoptr (RithVariant) variant = g_object_steal_data (G_OBJECT (toast), "variant");

  if (variant != NULL)
    rith_keep_variant (window, variant);
}

static void
play_variant (GtkWidget *window, RithVariant *variant)
{
  g_autofree char *news =
      g_strdup_printf (_ ("A new game of “%s”"), rith_variant_get_title (variant));
  AdwToast *toast = rith_show_offer (window, news, _ ("_Keep Variant"));

  play_new (window, variant, NULL);
  g_object_set_data_full (G_OBJECT (toast), "variant", g_object_ref (variant), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (keep_variant), window,
                           G_CONNECT_SWAPPED);
}

/* Only a game's @file is saved to again: a variant or a layout must stay one. */
static void
open_document (GtkWidget *window, RithDocument *document, GFile *file)
{
  if (RITH_IS_GAME (document))
    rith_session_open (rith_find_session (window), RITH_GAME (document), file);
  else if (RITH_IS_VARIANT (document))
    play_variant (window, RITH_VARIANT (document));
  else
    play_new (window, NULL, RITH_LAYOUT (document));
}

/* A new window gets its game first, for that brings Play to the front. */
static void
open_puzzles (GtkWidget *window, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  if (game_of (window) == NULL)
    rith_file_actions_restore (window);
  g_action_group_activate_action (G_ACTION_GROUP (window), "solve-puzzle-set",
                                  g_variant_new_string (uri));
}

gboolean
rith_file_actions_open (GtkWidget *window, GFile *file)
{
  g_autoptr (RithDocument) document = NULL;

  if (rith_file_has_puzzles (file))
    {
      open_puzzles (window, file);
      return TRUE;
    }

  document = rith_load_or_tell (window, file);
  if (RITH_IS_VARIANT (document))
    rith_name_after_file (document, file);
  if (document != NULL)
    open_document (window, document, file);
  return document != NULL;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (RithDocument) document = text != NULL ? rith_short_text_read (text, &error) : NULL;

  if (!gtk_widget_get_mapped (window))
    return;
  if (document != NULL)
    open_document (window, document, NULL);
  else
    rith_show_error (window, _ ("Could Not Paste the Game"),
                     error != NULL ? error->message : _ ("The clipboard holds no text."));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_clipboard_read,
                                 g_object_ref (window));
}

static void
open_file (GtkWidget *window, GFile *file)
{
  rith_file_actions_open (window, file);
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rith_choose_file_to_open (window, _ ("Open a Game, Layout or Variant"), open_file);
}

static gboolean
on_drop (GtkWidget *window, const GValue *value)
{
  open_file (window, g_value_get_object (value));
  return TRUE;
}

static void
reopen (GtkWidget *window, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (!rith_session_reopen (rith_find_session (window), name, &error))
    rith_show_error (window, _ ("Could Not Reopen the Game"), error->message);
}

static void
show_earlier_games (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  present_dialog (window, rith_archive_dialog_new (window, rith_archive_get_default ()), "chosen",
                  G_CALLBACK (reopen));
}

void
rith_file_actions_restore (GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (!rith_session_restore (rith_find_session (window), &error))
    play_as_chosen (window);

  if (error != NULL)
    rith_show_error (window, _ ("Could Not Bring Back the Last Game"), error->message);
}

/* Saving */

static void
on_changed_answer (GtkWidget *window, const char *answer)
{
  g_autoptr (GFile) file = own_file (window) != NULL ? g_object_ref (own_file (window)) : NULL;
  g_autoptr (GError) error = NULL;

  if (g_str_equal (answer, "keep-both"))
    g_action_group_activate_action (G_ACTION_GROUP (window), "save-as", NULL);
  else if (g_str_equal (answer, "overwrite") && file != NULL)
    {
      rith_session_overwrite (rith_find_session (window), file, &error);
      rith_tell_of_writing (window, file, error);
    }
}

static void
save_to (GtkWidget *window, GFile *file)
{
  g_autoptr (GError) error = NULL;

  rith_session_save (rith_find_session (window), file, &error);
  if (!rith_ask_if_changed (window, error, _ ("Save _As…"), on_changed_answer))
    rith_tell_of_writing (window, file, error);
}

static char *
suggest_name (GtkWidget *window, const char *suffix)
{
  RithGame *game = game_of (window);
  g_autofree char *title = rith_game_dup_title (game);
  g_autofree char *dated = g_strjoin (" ", title, rith_game_get_date (game), NULL);
  g_autofree char *stem = rith_file_stem_for (dated);

  return g_strconcat (stem, suffix, NULL);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = own_file (window) != NULL ? rith_file_dup_display_name (own_file (window))
                                                    : suggest_name (window, RITH_FILE_SUFFIX);

  rith_choose_file_to_save (window, _ ("Save Game"), RITH_FILES_RITH, name, save_to);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (own_file (window) != NULL)
    save_to (window, own_file (window));
  else
    save_as (action, parameter, window);
}

static void
export_position (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *name = suggest_name (window, ".png");

  rith_choose_file_to_save (window, _ ("Export Position as PNG, SVG or PDF"),
                            RITH_FILES_BOARD_PICTURE, name, rith_share_export_position);
}

static void
on_file_changed (GtkWidget *window)
{
  rith_start_choosers_beside (window, own_file (window));
}

void
rith_file_actions_add (GtkWidget *window)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game }, { "preferences", show_preferences },     { "open", choose_file },
    { "paste", paste },       { "earlier-games", show_earlier_games }, { "save", save },
    { "save-as", save_as },   { "export-position", export_position },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (rith_find_session (window), "notify::file", G_CALLBACK (on_file_changed),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (drop));
  rith_share_actions_add (window);
}
