#include "app/play/rith-game-actions.h"

#include <glib/gi18n-lib.h>

#include "app/play/rith-play-actions.h"
#include "app/rith-app-settings.h"
#include "app/widgets/rith-dialogs.h"
#include "model/rith-narration.h"

static void
on_ending_answered (GtkWidget *view, const char *answer)
{
  RithSession *session = rith_play_view_get_session (RITH_PLAY_VIEW (view));

  if (g_str_equal (answer, "draw"))
    rith_session_agree_draw (session);
  else if (g_str_equal (answer, "resign"))
    rith_session_resign (session);
}

static void
resign (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "resign", _ ("_Resign"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };
  RithGame *game = rith_session_get_game (rith_play_view_get_session (view));
  RithSide loser = rith_session_get_resigning_side (rith_play_view_get_session (view));
  RithSide winner = rith_side_other (loser);
  /* Translators: here and below, %s is a player's name. */
  g_autofree char *named_question =
      g_strdup_printf (_ ("Resign as %s?"), rith_game_get_player (game, loser));
  g_autofree char *named_result =
      g_strdup_printf (_ ("%s will win the game."), rith_game_get_player (game, winner));
  const char *question = loser == RITH_WHITE ? _ ("Resign as White?") : _ ("Resign as Black?");
  const char *result =
      winner == RITH_WHITE ? _ ("White will win the game.") : _ ("Black will win the game.");

  rith_ask (view, rith_narrate_has_name (game, loser) ? named_question : question,
            rith_narrate_has_name (game, winner) ? named_result : result, answers,
            on_ending_answered);
}

static void
agree_draw (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "draw", _ ("_Agree"), ADW_RESPONSE_SUGGESTED },
                                 { NULL } };

  rith_ask (view, _ ("Agree a Draw?"), _ ("The game will end with no winner."), answers,
            on_ending_answered);
}

static void
make_main_line (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autoptr (GError) error = NULL;

  if (rith_session_make_main_line (rith_play_view_get_session (view), &error))
    rith_play_view_say (
        view, _ ("This line is the game now. The other one is kept as a side line."), FALSE);
  else
    rith_play_view_say (view, error->message, TRUE);
  gtk_widget_grab_focus (view);
}

static void
delete_line (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  rith_session_delete_line (rith_play_view_get_session (view));
  rith_play_view_say (view, _ ("The line is deleted. Undo brings it back."), FALSE);
  gtk_widget_grab_focus (view);
}

static void
restore_line (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autoptr (GError) error = NULL;

  if (!rith_session_restore_line (rith_play_view_get_session (view), &error))
    rith_play_view_say (view, error->message, TRUE);
}

static void
dismiss_welcome (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gtk_widget_grab_focus (view);
  g_settings_set_boolean (rith_app_settings (), "welcomed", TRUE);
}

/* The welcome shows only over a game without moves, so the computer can simply take a seat. */
static void
play_computer (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_object_set (rith_session_get_game (rith_play_view_get_session (view)), "white-level", 0,
                "black-level", 1, NULL);
  g_settings_set_uint (rith_app_settings (), "black-level", 1);
  dismiss_welcome (action, parameter, view);
  rith_play_view_say (
      view, _ ("You play White, against the computer’s first level. Choose a piece."), FALSE);
}

static gboolean
has_no_moves (RithSession *session)
{
  return rith_game_get_n_turns (rith_session_get_game (session)) == 0;
}

void
rith_game_actions_add (GActionMap *window, RithPlayView *view)
{
  static const RithPlayAction actions[] = {
    { { "resign", resign }, rith_session_can_resign },
    { { "agree-draw", agree_draw }, rith_session_can_agree_draw },
    { { "make-main-line", make_main_line }, rith_session_is_in_side_line },
    { { "delete-line", delete_line }, rith_session_is_in_side_line },
    { { "restore-line", restore_line }, rith_session_can_restore_line },
    { { "play-computer", play_computer }, has_no_moves },
    { { "dismiss-welcome", dismiss_welcome }, NULL },
  };

  rith_play_action_entries_add (window, rith_play_view_get_session (view), actions,
                                G_N_ELEMENTS (actions), view);
}
