#include "app/window/rith-puzzle-actions.h"

#include <glib/gi18n-lib.h>

#include "app/learn/rith-learn-view.h"
#include "app/learn/rith-puzzle-dialog.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-find-session.h"

static void
make_puzzle (GSimpleAction *action, GVariant *parameter, gpointer places)
{
  RithSession *session = rith_find_session (places);

  rith_puzzle_dialog_present (places, rith_game_get_variant (rith_session_get_game (session)),
                              rith_session_get_position (session));
}

static void
open_set (GtkWidget *places, GVariant *uri, gboolean start)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (RithPuzzleSet) set = rith_puzzle_set_load (file, &error);

  if (set == NULL)
    {
      rith_tell_of_unopened (places, file, error);
      return;
    }
  g_action_group_activate_action (G_ACTION_GROUP (gtk_widget_get_root (places)), "show-puzzles",
                                  NULL);
  rith_learn_view_show_set (RITH_LEARN_VIEW (gtk_stack_get_visible_child (GTK_STACK (places))), set,
                            file, start);
}

static void
show_set (GSimpleAction *action, GVariant *uri, gpointer places)
{
  open_set (places, uri, FALSE);
}

static void
solve_set (GSimpleAction *action, GVariant *uri, gpointer places)
{
  open_set (places, uri, TRUE);
}

void
rith_puzzle_actions_add (GtkWidget *window, GtkStack *places)
{
  static const GActionEntry actions[] = {
    { "make-puzzle", make_puzzle },
    { "show-puzzle-set", show_set, "s" },
    { "solve-puzzle-set", solve_set, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), places);
}
