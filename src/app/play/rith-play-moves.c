/* Takes a person's moves, from the board, a tray or the entry, to the game. */

#include "app/play/rith-play-view-private.h"

#include "app/learn/rith-quiz.h"
#include "app/rith-app-settings.h"

/* Moves tried from an earlier position go into a copy, so that the game stays as it was played. */
static void
take_detour (RithPlayView *self)
{
  g_autoptr (RithGame) played =
      g_object_ref (self->game_as_played != NULL ? self->game_as_played : self->game);
  g_autofree char *text = rith_document_to_text (RITH_DOCUMENT (self->game));
  g_autoptr (RithGame) copy = RITH_GAME (rith_document_new_from_text (text, -1, NULL));

  rith_play_view_switch_game (self, copy, played);
}

void
rith_play_view_play (RithPlayView *self, const RithMove *move)
{
  RithTurn *next = rith_game_get_turn (self->game, rith_game_get_current (self->game) + 1);
  g_autoptr (GError) error = NULL;

  if (self->browsing && rith_move_equal (move, rith_turn_get_move (next)))
    {
      rith_game_redo (self->game);
      return;
    }

  if (self->browsing)
    take_detour (self);
  if (rith_game_play (self->game, move, &error))
    g_settings_set_boolean (rith_app_settings (), "welcomed", TRUE);
  else
    rith_play_view_say (self, error->message, TRUE);
}

static void
on_quiz_over (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autofree RithMove *move = user_data;

  if (rith_quiz_ask_finish (result))
    rith_play_view_play (RITH_PLAY_VIEW (self), move);
}

void
rith_play_view_submit (RithPlayView *self, const RithMove *chosen)
{
  RithMove move = *chosen;

  if (g_settings_get_boolean (rith_app_settings (), "work-it-out"))
    rith_quiz_ask_async (GTK_WIDGET (self), rith_game_get_rules (self->game),
                         rith_game_get_position (self->game), &move, self->pending, on_quiz_over,
                         g_memdup2 (&move, sizeof move));
  else
    rith_play_view_play (self, &move);
}

/* A preview would give away what the player is to work out. */
static void
update_previews (RithPlayView *self)
{
  GSettings *settings = rith_app_settings ();

  g_object_set (self->input, "show-captures",
                g_settings_get_boolean (settings, "show-captures") &&
                    !g_settings_get_boolean (settings, "work-it-out"),
                NULL);
}

static void
on_refused (RithPlayView *self, const char *message)
{
  rith_play_view_say (self, message, TRUE);
}

static void
on_pointed (RithPlayView *self)
{
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    rith_side_card_point_at (rith_play_view_get_card (self, side),
                             rith_move_input_get_pointed_square (self->input),
                             rith_move_input_get_pointed_move (self->input));
}

static void
on_selected (RithPlayView *self)
{
  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    rith_side_card_select (rith_play_view_get_card (self, side),
                           rith_move_input_get_selected (self->input));
}

static void
on_tray_piece_chosen (RithPlayView *self, guint id)
{
  if (!rith_move_input_get_enabled (self->input))
    return;

  rith_move_input_select (self->input, rith_move_input_get_selected (self->input) == id
                                           ? RITH_NO_PIECE
                                           : (RithPieceId) id);
  if (rith_move_input_get_selected (self->input) == RITH_NO_PIECE)
    return;

  rith_split_view_uncover (self->split_view);
  rith_board_view_focus_square (
      self->board,
      rith_square_at (0, rith_side_back_rank (rith_game_get_position (self->game)->turn)));
}

void
rith_play_view_browse (RithPlayView *self, guint current)
{
  if (current == rith_game_get_current (self->game))
    return;

  self->browsing = current < rith_game_get_n_turns (self->game);
  rith_game_set_current (self->game, current);
}

void
rith_play_view_init_moves (RithPlayView *self)
{
  self->input = rith_move_input_new (self->board);
  g_settings_bind (rith_app_settings (), "show-targets", self->input, "show-targets",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_object (rith_app_settings (), "changed", G_CALLBACK (update_previews), self,
                           G_CONNECT_SWAPPED);
  update_previews (self);
  g_signal_connect_swapped (self->input, "move-chosen", G_CALLBACK (rith_play_view_submit), self);
  g_signal_connect_swapped (self->input, "refused", G_CALLBACK (on_refused), self);
  g_signal_connect_swapped (self->input, "pointed", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (self->input, "notify::selected", G_CALLBACK (on_selected), self);

  g_signal_connect_swapped (self->white_card, "piece-chosen", G_CALLBACK (on_tray_piece_chosen),
                            self);
  g_signal_connect_swapped (self->black_card, "piece-chosen", G_CALLBACK (on_tray_piece_chosen),
                            self);
}
