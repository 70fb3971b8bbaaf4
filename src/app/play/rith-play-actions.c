/* The actions that work on the game that is shown. */

#include "app/play/rith-play-view-private.h"

#include <glib/gi18n-lib.h>

#include "app/rith-app-settings.h"
#include "app/widgets/rith-dialogs.h"

static RithGame *
game_of (gpointer self)
{
  return RITH_PLAY_VIEW (self)->game;
}

static guint
count_computers (RithGame *game)
{
  return (rith_game_get_level (game, RITH_WHITE) > 0 ? 1U : 0U) +
         (rith_game_get_level (game, RITH_BLACK) > 0 ? 1U : 0U);
}

static gboolean
is_computers_turn (RithGame *game)
{
  return rith_game_get_level (game, rith_game_get_position (game)->turn) > 0;
}

/* Against the computer, undo and redo go from one turn of the person's to another. */
static guint
moves_per_step (RithGame *game)
{
  return count_computers (game) == 1 && !is_computers_turn (game) ? 2 : 1;
}

static gboolean
was_declared_over (RithGame *game)
{
  return rith_game_is_over (game) && rith_game_get_ending (game) != RITH_ENDING_NONE;
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RithPlayView *self = user_data;
  guint earlier = rith_game_get_current (self->game) - moves_per_step (self->game);

  if (count_computers (self->game) == 2)
    rith_opponent_set_paused (self->opponent, TRUE);

  /* A game under review stays as it was played. */
  self->browsing = rith_play_view_is_reviewing (self);
  if (was_declared_over (self->game) && !self->browsing)
    rith_game_undo (self->game);
  else
    rith_game_set_current (self->game, earlier);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_game_set_current (game_of (self),
                         rith_game_get_current (game_of (self)) + moves_per_step (game_of (self)));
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
    rith_game_declare_end (game_of (self), RITH_ENDING_AGREEMENT);
  else if (!g_str_equal (answer, "cancel"))
    rith_game_declare_end (game_of (self), g_str_equal (answer, rith_side_key (RITH_WHITE))
                                               ? RITH_ENDING_WHITE_RESIGNED
                                               : RITH_ENDING_BLACK_RESIGNED);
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

  rith_play_view_switch_game (self, played, NULL);
  gtk_widget_grab_focus (self);
}

static void
type_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_play_view_start_typing (self);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_play_view_ask_hint (self);
}

static void
move_now (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_opponent_move_now (RITH_PLAY_VIEW (self)->opponent);
}

static void
pause_computer (GSimpleAction *action, GVariant *state, gpointer self)
{
  rith_opponent_set_paused (RITH_PLAY_VIEW (self)->opponent, g_variant_get_boolean (state));
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_play_view_start_review (self);
}

static void
try_better_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  RithMove move = *rith_hint_get_move (rith_play_view_get_better_move (self));

  rith_play_view_browse (self, rith_game_get_current (game_of (self)) - 1);
  rith_play_view_play (self, &move);
  gtk_widget_grab_focus (self);
}

/* The welcome shows only over a game without moves, so the computer can simply take a seat. */
static void
play_computer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (RithGame) game = g_object_ref (game_of (self));

  rith_game_set_level (game, RITH_WHITE, 0);
  rith_game_set_level (game, RITH_BLACK, 1);
  g_settings_set_uint (rith_app_settings (), "black-level", 1);
  g_settings_set_boolean (rith_app_settings (), "welcomed", TRUE);
  rith_play_view_set_game (self, game);
  rith_play_view_say (
      self, _ ("You play White, against the computer’s first level. Choose a piece."), FALSE);
  gtk_widget_grab_focus (self);
}

static void
dismiss_welcome (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_grab_focus (self);
  g_settings_set_boolean (rith_app_settings (), "welcomed", TRUE);
}

static GSimpleAction *
find_action (RithPlayView *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static void
set_enabled (RithPlayView *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (find_action (self, name), enabled);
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

static void
update_history_actions (RithPlayView *self)
{
  RithGame *game = self->game;
  guint current = rith_game_get_current (game);

  set_enabled (self, "undo",
               current >= moves_per_step (game) ||
                   (was_declared_over (game) && !rith_play_view_is_reviewing (self)));
  set_enabled (self, "redo", rith_game_get_can_redo (game));
  set_enabled (self, "go-first", current > 0);
  set_enabled (self, "go-previous", current > 0);
  set_enabled (self, "go-next", rith_game_get_can_redo (game));
  set_enabled (self, "go-last", rith_game_get_can_redo (game));
  set_enabled (self, "review", rith_game_get_n_turns (game) > 0);
  set_enabled (self, "try-better-move", rith_play_view_get_better_move (self) != NULL);
  set_enabled (self, "back-to-game", self->game_as_played != NULL);
}

void
rith_play_view_update_actions (RithPlayView *self)
{
  RithGame *game = self->game;
  gboolean under_way = !rith_game_is_over (game) && !self->browsing;

  /* In an earlier position a person may try a move for either side. */
  gboolean can_move = !rith_game_is_over (game) && (self->browsing || !is_computers_turn (game));

  update_history_actions (self);
  set_enabled (self, "resign", under_way && count_computers (game) < 2);
  set_enabled (self, "agree-draw", under_way && count_computers (game) == 0);
  set_enabled (self, "play-on", can_play_on (game));
  set_enabled (self, "hint", can_move);
  set_enabled (self, "type-move", !rith_game_is_over (game));
  set_enabled (self, "move-now", rith_opponent_get_thinking (self->opponent));
  set_enabled (self, "pause", count_computers (game) == 2);
  g_simple_action_set_state (find_action (self, "pause"),
                             g_variant_new_boolean (rith_opponent_get_paused (self->opponent)));
  set_enabled (self, "play-computer", rith_game_get_n_turns (game) == 0);

  gtk_widget_set_visible (self->computer_controls,
                          count_computers (game) > 0 && !rith_play_view_is_reviewing (self));
  rith_move_input_set_enabled (self->input, can_move);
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
    { "undo", undo },
    { "redo", redo },
    { "go-first", go_first },
    { "go-previous", go_previous },
    { "go-next", go_next },
    { "go-last", go_last },
    { "resign", resign },
    { "agree-draw", agree_draw },
    { "play-on", play_on },
    { "back-to-game", back_to_game },
    { "type-move", type_move },
    { "hint", hint },
    { "move-now", move_now },
    { "pause", NULL, NULL, "false", pause_computer },
    { "review", review },
    { "try-better-move", try_better_move },
    { "play-computer", play_computer },
    { "dismiss-welcome", dismiss_welcome },
  };

  g_return_if_fail (RITH_IS_PLAY_VIEW (self) && self->actions == NULL);

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_add_action (window, G_ACTION (find_action (self, entries[i].name)));

  add_property_action (window, "flip", self->board, "flipped");
  add_property_action (window, "show-sidebar", self->split_view, "show-sidebar");
}
