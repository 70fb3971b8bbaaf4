#include "app/window/rith-save-guard.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-find-session.h"

static void
on_go_back_answer (GtkWidget *window, const char *answer)
{
  rith_session_settle_left_game (rith_find_session (window), g_str_equal (answer, "back"));
}

static void
offer_to_go_back (GtkWidget *window)
{
  const RithAnswer answers[] = { { "back", _ ("_Go Back") },
                                 { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };

  rith_ask (window, _ ("The Last Game Is Not Saved"),
            _ ("Go back to it and save it somewhere else, or its last moves will be lost."),
            answers, on_go_back_answer);
}

static void
on_answer (GtkWidget *window, const char *answer)
{
  if (g_str_equal (answer, "save"))
    g_action_group_activate_action (G_ACTION_GROUP (window), "save-as", NULL);
  else if (g_str_equal (answer, "discard"))
    {
      rith_session_close (rith_find_session (window));
      gtk_window_close (GTK_WINDOW (window));
    }
}

static void
on_failed (GtkWidget *window, const GError *error)
{
  const RithAnswer answers[] = { { "close", _ ("_Close") }, { "save", _ ("Save _As…") }, { NULL } };
  /* Translators: %s says what went wrong. */
  g_autofree char *body = g_strdup_printf (_ ("%s\n\nEvery move tries again. Until one succeeds, "
                                              "save the game somewhere else before you leave it."),
                                           error->message);

  rith_ask (window, _ ("The Game Is Not Being Saved"), body, answers, on_answer);
}

static gboolean
on_close_request (GtkWidget *window)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                 { "save", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                 { NULL } };

  /* The question about it is on the screen already. */
  if (rith_session_has_left_game (rith_find_session (window)))
    return GDK_EVENT_STOP;
  if (!rith_session_is_at_risk (rith_find_session (window)))
    return GDK_EVENT_PROPAGATE;

  rith_ask (window, _ ("Save the Game?"),
            _ ("Its last moves could not be saved automatically, and will be lost."), answers,
            on_answer);
  return GDK_EVENT_STOP;
}

void
rith_save_guard_add (GtkWidget *window)
{
  RithSession *session = rith_find_session (window);

  g_signal_connect_object (session, "save-failed", G_CALLBACK (on_failed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "left-unsaved", G_CALLBACK (offer_to_go_back), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
}
