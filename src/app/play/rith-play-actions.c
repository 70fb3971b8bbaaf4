/* The actions that work on the game that is shown. */

#include "app/play/rith-play-view-private.h"

#include <glib/gi18n-lib.h>

#include "app/rith-app-settings.h"
#include "app/rith-dialogs.h"

static RithGame *
game_of (gpointer self)
{
  return RITH_PLAY_VIEW (self)->game;
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RITH_PLAY_VIEW (self)->browsing = FALSE;
  rith_game_undo (game_of (self));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_game_redo (game_of (self));
}

static void
go_first (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_play_view_browse (self, 0);
}

static void
go_previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_play_view_browse (self, rith_game_get_current (game_of (self)) - 1);
}

static void
go_next (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_play_view_browse (self, rith_game_get_current (game_of (self)) + 1);
}

static void
go_last (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_play_view_browse (self, rith_game_get_n_turns (game_of (self)));
}

static void
on_ending_answered (GtkWidget *self, const char *answer)
{
  if (g_str_equal (answer, "draw"))
    rith_game_agree_draw (game_of (self));
  else if (!g_str_equal (answer, "cancel"))
    rith_game_resign (game_of (self),
                      g_str_equal (answer, rith_side_key (RITH_WHITE)) ? RITH_WHITE : RITH_BLACK);
}

static void
resign (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RithSide turn = rith_game_get_position (game_of (self))->turn;
  RithSide side = rith_game_get_level (game_of (self), turn) == 0 ? turn : rith_side_other (turn);
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { rith_side_key (side), _ ("_Resign"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };

  if (side == RITH_WHITE)
    rith_ask (self, _ ("Resign as White?"), _ ("Black will win the game."), answers,
              on_ending_answered);
  else
    rith_ask (self, _ ("Resign as Black?"), _ ("White will win the game."), answers,
              on_ending_answered);
}

static void
agree_draw (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "draw", _ ("_Agree"), ADW_RESPONSE_SUGGESTED },
                                 { NULL } };

  rith_ask (self, _ ("Agree a Draw?"), _ ("The game will end with no winner."), answers,
            on_ending_answered);
}

static void
play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (RithGame) copy = rith_game_play_on (game_of (self));

  rith_play_view_set_game (self, copy);
  gtk_widget_grab_focus (self);
}

static void
back_to_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (RithGame) played = g_object_ref (RITH_PLAY_VIEW (self)->game_as_played);

  rith_play_view_set_game (self, played);
  gtk_widget_grab_focus (self);
}

static void
type_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *entry = GTK_WIDGET (RITH_PLAY_VIEW (self)->move_entry);

  rith_split_view_uncover (RITH_PLAY_VIEW (self)->split_view);
  gtk_widget_set_visible (entry, TRUE);
  gtk_widget_grab_focus (entry);
}

static void
dismiss_welcome (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (self);
  g_settings_set_boolean (rith_app_settings (), "welcomed", TRUE);
}

static void
set_enabled (RithPlayView *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

/* A victory that also leaves the loser without a move leaves nothing to play on with. */
static gboolean
can_play_on (RithGame *game)
{
  g_autoptr (RithGame) copy = rith_reason_is_victory (rith_game_get_outcome (game)->reason)
                                  ? rith_game_play_on (game)
                                  : NULL;

  return copy != NULL && !rith_game_is_over (copy);
}

void
rith_play_view_update_actions (RithPlayView *self)
{
  RithGame *game = self->game;
  gboolean under_way = !rith_game_is_over (game) && !self->browsing;

  set_enabled (self, "undo", rith_game_get_can_undo (game));
  set_enabled (self, "redo", rith_game_get_can_redo (game));
  set_enabled (self, "go-first", rith_game_get_current (game) > 0);
  set_enabled (self, "go-previous", rith_game_get_current (game) > 0);
  set_enabled (self, "go-next", rith_game_get_can_redo (game));
  set_enabled (self, "go-last", rith_game_get_can_redo (game));
  set_enabled (self, "resign", under_way);
  set_enabled (self, "agree-draw", under_way);
  set_enabled (self, "play-on", can_play_on (game));
  set_enabled (self, "back-to-game", self->game_as_played != NULL);
  set_enabled (self, "type-move", !rith_game_is_over (game));

  gtk_widget_set_visible (self->detour, self->game_as_played != NULL);
  rith_move_input_set_enabled (self->input, !rith_game_is_over (game));
}

static void
add_property_action (GActionMap *window, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (window, G_ACTION (action));
}

void
rith_play_view_add_actions (RithPlayView *self, GActionMap *window)
{
  static const GActionEntry entries[] = {
    { "undo", undo },           { "redo", redo },
    { "go-first", go_first },   { "go-previous", go_previous },
    { "go-next", go_next },     { "go-last", go_last },
    { "resign", resign },       { "agree-draw", agree_draw },
    { "play-on", play_on },     { "back-to-game", back_to_game },
    { "type-move", type_move }, { "dismiss-welcome", dismiss_welcome },
  };

  g_return_if_fail (RITH_IS_PLAY_VIEW (self) && self->actions == NULL);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_add_action (
        window, g_action_map_lookup_action (G_ACTION_MAP (self->actions), entries[i].name));

  add_property_action (window, "flip", self->board, "flipped");
  add_property_action (window, "show-sidebar", self->split_view, "show-sidebar");
}
