/* Starting, opening and saving the window's games. */

#include "app/rith-window-private.h"

#include <glib/gi18n-lib.h>

#include "app/rith-dialogs.h"

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (RithGame) game = rith_game_new (rith_variant_get_standard (), NULL);

  rith_window_set_game (self, game);
}

void
rith_window_start (RithWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (RithGame) game = file != NULL ? rith_game_load (file, &error) : NULL;

  if (game != NULL)
    rith_window_set_game (self, game);
  else
    new_game (NULL, NULL, self);

  if (error != NULL)
    {
      gtk_window_present (GTK_WINDOW (self));
      rith_show_error (GTK_WIDGET (self), _ ("Could Not Open the File"), error->message);
    }
}

void
rith_window_init_files (RithWindow *self)
{
  static const GActionEntry actions[] = { { "new-game", new_game } };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
