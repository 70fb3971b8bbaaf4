/* Starting, opening and saving the window's games. */

#include "app/window/rith-window-private.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-board-look.h"
#include "app/games/rith-archive-dialog.h"
#include "app/games/rith-game-title.h"
#include "app/games/rith-new-game-dialog.h"
#include "app/preferences/rith-preferences.h"
#include "app/preferences/rith-variant-actions.h"
#include "app/rith-app-options.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-file-messages.h"
#include "draw/rith-export.h"
#include "model/storage/rith-folders.h"

/* On a game: the user's file that it was opened from or saved to. */
#define OWN_FILE "rith-window-own-file"

GFile *
rith_window_find_own_file (RithGame *game)
{
  return g_object_get_data (G_OBJECT (game), OWN_FILE);
}

static GFile *
own_file (RithWindow *self)
{
  return rith_window_find_own_file (rith_window_get_game (self));
}

static void
set_own_file (RithWindow *self, GFile *file)
{
  g_object_set_data_full (G_OBJECT (rith_window_get_game (self)), OWN_FILE, g_object_ref (file),
                          g_object_unref);
}

/* Starting new games */

static void
play_new (RithWindow *self, RithVariant *variant, RithLayout *layout)
{
  g_autoptr (RithGame) game = rith_new_game_options_new_game (rith_app_options (), variant, layout);

  rith_window_set_game (self, game);
}

void
rith_window_play_layout (RithWindow *self, RithLayout *layout)
{
  play_new (self, NULL, layout);
}

static void
play_as_chosen (RithWindow *self)
{
  play_new (self, NULL, rith_new_game_options_get_layout (rith_app_options ()));
}

static void
present_dialog (RithWindow *self, GtkWindow *dialog, const char *signal, GCallback handler)
{
  g_signal_connect_object (dialog, signal, handler, self, G_CONNECT_SWAPPED);
  rith_present_dialog (dialog);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_dialog (self, rith_new_game_dialog_new (self), "new-game", G_CALLBACK (play_as_chosen));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const RithRules *under_way = rith_game_get_rules (rith_window_get_game (self));

  present_dialog (self, rith_preferences_new (self, under_way), "new-game",
                  G_CALLBACK (play_as_chosen));
}

/* Opening */

static void
keep_variant (GtkWidget *self, AdwToast *toast)
{
  g_autoptr (RithVariant) variant = g_object_steal_data (G_OBJECT (toast), "variant");

  if (variant != NULL)
    rith_keep_variant (self, variant);
}

static void
play_variant (RithWindow *self, RithVariant *variant)
{
  g_autofree char *news =
      g_strdup_printf (_ ("A new game of “%s”"), rith_variant_get_title (variant));
  AdwToast *toast = rith_show_offer (GTK_WIDGET (self), news, _ ("_Keep Variant"));

  play_new (self, variant, NULL);
  g_object_set_data_full (G_OBJECT (toast), "variant", g_object_ref (variant), g_object_unref);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (keep_variant), self,
                           G_CONNECT_SWAPPED);
}

/* Only a game's file is saved to again: a variant or a layout must stay one. */
static void
open_file (GtkWidget *window, GFile *file)
{
  RithWindow *self = RITH_WINDOW (window);
  g_autoptr (RithDocument) document = rith_load_or_tell (window, file);

  if (RITH_IS_GAME (document))
    {
      rith_window_set_game (self, RITH_GAME (document));
      set_own_file (self, file);
    }
  else if (RITH_IS_VARIANT (document))
    {
      rith_name_after_file (document, file);
      play_variant (self, RITH_VARIANT (document));
    }
  else if (document != NULL)
    rith_window_play_layout (self, RITH_LAYOUT (document));
}

static void
choose_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_choose_file_to_open (self, _ ("Open a Game, Layout or Variant"), open_file);
}

static gboolean
on_drop (GtkWidget *self, const GValue *value)
{
  open_file (self, g_value_get_object (value));
  return TRUE;
}

static void
reopen (RithWindow *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithGame) game = rith_autosave_reopen (self->autosave, name, &error);

  if (game != NULL)
    rith_window_set_game (self, game);
  else
    rith_show_error (GTK_WIDGET (self), _ ("Could Not Reopen the Game"), error->message);
}

static void
show_earlier_games (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present_dialog (self, rith_archive_dialog_new (self, rith_archive_get_default ()), "chosen",
                  G_CALLBACK (reopen));
}

static void
restore (RithWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithGame) game = rith_autosave_restore (self->autosave, &error);

  if (game != NULL)
    rith_window_set_game (self, game);
  else
    play_as_chosen (self);

  if (error != NULL)
    rith_show_error (GTK_WIDGET (self), _ ("Could Not Bring Back the Last Game"), error->message);
}

void
rith_window_start (RithWindow *self, GFile *file)
{
  g_return_if_fail (RITH_IS_WINDOW (self));

  if (file != NULL)
    open_file (GTK_WIDGET (self), file);
  if (rith_window_get_game (self) == NULL)
    restore (self);
}

/* Saving */

static void
save_to (GtkWidget *window, GFile *file)
{
  if (rith_save_and_tell (window, RITH_DOCUMENT (rith_window_get_game (RITH_WINDOW (window))),
                          file))
    set_own_file (RITH_WINDOW (window), file);
}

static char *
suggest_name (RithWindow *self, const char *suffix)
{
  RithGame *game = rith_window_get_game (self);
  g_autofree char *title = rith_game_dup_title (game);
  g_autofree char *dated = g_strjoin (" ", title, rith_game_get_date (game), NULL);
  g_autofree char *stem = rith_file_stem_for (dated);

  return g_strconcat (stem, suffix, NULL);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = own_file (self) != NULL ? rith_file_dup_display_name (own_file (self))
                                                  : suggest_name (self, RITH_FILE_SUFFIX);

  rith_choose_file_to_save (self, _ ("Save Game"), RITH_FILES_RITH, name, save_to);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (own_file (self) != NULL)
    save_to (self, own_file (self));
  else
    save_as (action, parameter, self);
}

static void
export_to (GtkWidget *window, GFile *file)
{
  RithGame *game = rith_window_get_game (RITH_WINDOW (window));
  RithScene scene = { rith_game_get_position (game) };
  g_autoptr (GError) error = NULL;

  rith_export_scene (file, rith_board_look_get_look (rith_board_look_get_default ()),
                     rith_game_get_rules (game), &scene, &error);
  rith_tell_of_writing (window, file, error);
}

static void
export_position (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *name = suggest_name (self, ".png");

  rith_choose_file_to_save (self, _ ("Export Position as PNG, SVG or PDF"),
                            RITH_FILES_BOARD_PICTURE, name, export_to);
}

void
rith_window_init_files (RithWindow *self)
{
  static const GActionEntry actions[] = {
    { "new-game", new_game },
    { "preferences", show_preferences },
    { "open", choose_file },
    { "earlier-games", show_earlier_games },
    { "save", save },
    { "save-as", save_as },
    { "export-position", export_position },
  };
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  rith_window_init_autosave (self);
}
