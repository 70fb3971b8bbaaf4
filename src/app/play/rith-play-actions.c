#include "app/play/rith-play-actions.h"

static const RithSessionCommand game_commands[] = {
  { "undo", rith_session_undo, rith_session_can_undo },
  { "redo", rith_session_redo, rith_session_can_redo },
  { "go-first", rith_session_go_first, rith_session_can_go_back },
  { "go-previous", rith_session_go_previous, rith_session_can_go_back },
  { "go-next", rith_session_go_next, rith_session_can_go_on },
  { "go-last", rith_session_go_last, rith_session_can_go_on },
  { "back-to-game", rith_session_back_to_game, rith_session_is_browsing },
  { "play-on", rith_session_play_on, rith_session_can_play_on },
  { "rematch", rith_session_rematch, rith_session_can_rematch },
  { "move-now", rith_session_move_now, rith_session_can_move_now },
};

/* Lives as long as its action. */
typedef struct
{
  RithSession *session;
  RithSessionTest test;
} Condition;

#define CONDITION "rith-play-action-condition"

static void
update_enabled (GSimpleAction *action)
{
  const Condition *condition = g_object_get_data (G_OBJECT (action), CONDITION);

  g_simple_action_set_enabled (action, condition->test (condition->session));
}

void
rith_play_action_enable_when (GActionMap *window,
                              const char *name,
                              RithSession *session,
                              RithSessionTest test)
{
  static const char *const signals[] = { "changed", "edited", "notify" };
  GAction *action = g_action_map_lookup_action (window, name);

  g_object_set_data_full (G_OBJECT (action), CONDITION,
                          g_memdup2 (&(Condition){ session, test }, sizeof (Condition)), g_free);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (session, signals[i], G_CALLBACK (update_enabled), action,
                             G_CONNECT_SWAPPED);
  update_enabled (G_SIMPLE_ACTION (action));
}

static gboolean
can_pause (RithSession *session)
{
  RithGame *game = rith_session_get_game (session);

  return rith_game_count_computers (game) == 2 || rith_game_get_time_control (game).seconds > 0;
}

static void
on_pause_asked (RithSession *session, GVariant *state)
{
  rith_session_set_paused (session, g_variant_get_boolean (state));
}

static void
show_paused (RithSession *session, GParamSpec *pspec, GSimpleAction *action)
{
  g_simple_action_set_state (action, g_variant_new_boolean (rith_session_get_paused (session)));
}

static void
add_pause (GActionMap *window, RithSession *session)
{
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("pause", NULL, g_variant_new_boolean (FALSE));

  g_signal_connect_object (action, "change-state", G_CALLBACK (on_pause_asked), session,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::paused", G_CALLBACK (show_paused), action, 0);
  g_action_map_add_action (window, G_ACTION (action));
  rith_play_action_enable_when (window, "pause", session, can_pause);
}

void
rith_play_commands_add (GActionMap *window,
                        RithSession *session,
                        const RithSessionCommand *commands,
                        guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (commands[i].run), session,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (window, G_ACTION (action));
      rith_play_action_enable_when (window, commands[i].name, session, commands[i].test);
    }
}

void
rith_play_actions_add (GActionMap *window, RithSession *session)
{
  rith_play_commands_add (window, session, game_commands, G_N_ELEMENTS (game_commands));
  add_pause (window, session);
}

void
rith_play_action_entries_add (GActionMap *window,
                              RithSession *session,
                              const RithPlayAction *actions,
                              guint count,
                              gpointer user_data)
{
  for (guint i = 0; i < count; i++)
    {
      g_action_map_add_action_entries (window, &actions[i].entry, 1, user_data);
      if (actions[i].test != NULL)
        rith_play_action_enable_when (window, actions[i].entry.name, session, actions[i].test);
    }
}
