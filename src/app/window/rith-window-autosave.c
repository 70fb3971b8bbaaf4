/* Saving the window's game as it is played, and keeping it from harm while that fails. */

#include "app/window/rith-window-private.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"

/* On the window: the unsaved game that the player is being asked about. */
#define LEFT_GAME "rith-window-left-game"

static gboolean
is_in_own_file (RithGame *game)
{
  GFile *file = rith_window_find_own_file (game);
  g_autoptr (RithDocument) saved = file != NULL ? rith_document_load (file, NULL) : NULL;
  g_autofree char *saved_text = saved != NULL ? rith_document_to_text (saved) : NULL;
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (game));

  return g_strcmp0 (text, saved_text) == 0;
}

/* Whether the followed game has moves that no file has. */
static gboolean
is_at_risk (RithWindow *self)
{
  return self->followed != NULL && rith_autosave_get_is_failing (self->autosave) &&
         rith_game_get_n_turns (self->followed) > 0 && !is_in_own_file (self->followed);
}

static void
on_go_back_answer (GtkWidget *self, const char *answer)
{
  g_autoptr (RithGame) game = g_object_steal_data (G_OBJECT (self), LEFT_GAME);

  if (game == NULL || !g_str_equal (answer, "back"))
    return;

  /* The player has just chosen which game to keep, and is not asked again. */
  g_clear_object (&RITH_WINDOW (self)->followed);
  rith_window_set_game (RITH_WINDOW (self), game);
}

static void
offer_to_go_back (RithWindow *self, RithGame *game)
{
  const RithAnswer answers[] = { { "back", _ ("_Go Back") },
                                 { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                 { NULL } };

  g_object_set_data_full (G_OBJECT (self), LEFT_GAME, g_object_ref (game), g_object_unref);
  rith_ask (GTK_WIDGET (self), _ ("The Last Game Is Not Saved"),
            _ ("Go back to it and save it somewhere else, or its last moves will be lost."),
            answers, on_go_back_answer);
}

static void
follow_game (RithWindow *self)
{
  RithGame *game = rith_window_get_game (self);

  if (game == self->followed)
    return;

  /* Leaving a game tries once more to write it, and the new game's write shows how that went. */
  rith_autosave_follow (self->autosave, game);
  if (is_at_risk (self))
    offer_to_go_back (self, self->followed);
  g_set_object (&self->followed, game);
}

static void
on_answer (GtkWidget *self, const char *answer)
{
  if (g_str_equal (answer, "save"))
    g_action_group_activate_action (G_ACTION_GROUP (self), "save-as", NULL);
  else if (g_str_equal (answer, "discard"))
    {
      g_clear_object (&RITH_WINDOW (self)->followed);
      gtk_window_close (GTK_WINDOW (self));
    }
}

static void
on_failed (GtkWidget *self, const GError *error)
{
  const RithAnswer answers[] = { { "close", _ ("_Close") }, { "save", _ ("Save _As…") }, { NULL } };
  /* Translators: %s says what went wrong. */
  g_autofree char *body = g_strdup_printf (_ ("%s\n\nEvery move tries again. Until one succeeds, "
                                              "save the game somewhere else before you leave it."),
                                           error->message);

  rith_ask (self, _ ("The Game Is Not Being Saved"), body, answers, on_answer);
}

static gboolean
on_close_request (RithWindow *self)
{
  const RithAnswer answers[] = { { "cancel", _ ("_Cancel") },
                                 { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                                 { "save", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
                                 { NULL } };

  if (!is_at_risk (self))
    return GDK_EVENT_PROPAGATE;

  rith_ask (GTK_WIDGET (self), _ ("Save the Game?"),
            _ ("Its last moves could not be saved automatically, and will be lost."), answers,
            on_answer);
  return GDK_EVENT_STOP;
}

static void
stop (RithWindow *self)
{
  g_signal_handlers_disconnect_by_func (self, follow_game, NULL);
  g_clear_object (&self->autosave);
  g_clear_object (&self->followed);
}

void
rith_window_init_autosave (RithWindow *self)
{
  self->autosave = rith_autosave_new (rith_archive_get_default ());
  g_signal_connect_swapped (self->autosave, "failed", G_CALLBACK (on_failed), self);
  g_signal_connect (self, "notify::game", G_CALLBACK (follow_game), NULL);
  g_signal_connect (self, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect (self, "destroy", G_CALLBACK (stop), NULL);
}
