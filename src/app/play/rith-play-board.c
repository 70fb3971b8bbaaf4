#include "app/play/rith-play-board.h"

#include "app/learn/rith-quiz.h"
#include "app/play/rith-mark-input.h"
#include "app/rith-app-settings.h"
#include "model/rith-narration.h"
#include "text/rith-words.h"

struct _RithPlayBoard
{
  AdwBin parent_instance;

  RithBoardView *view;
  RithMoveInput *input;
  RithSession *session;
  RithNode *shown;
  gboolean is_from_black;
  gboolean is_picking;
  GCancellable *quiz; /* which lapses when anything changes */
};

static guint refused_signal;

G_DEFINE_FINAL_TYPE (RithPlayBoard, rith_play_board, ADW_TYPE_BIN)

static void
refuse (RithPlayBoard *self, const char *message)
{
  g_signal_emit (self, refused_signal, 0, message);
}

static void
play (RithPlayBoard *self, const RithMove *move)
{
  g_autoptr (GError) error = NULL;

  if (rith_session_play (self->session, move, &error))
    g_settings_set_boolean (rith_app_settings (), "welcomed", TRUE);
  else
    refuse (self, error->message);
}

static void
on_quiz_over (GObject *self, GAsyncResult *result, gpointer user_data)
{
  g_autofree RithMove *move = user_data;

  if (rith_quiz_ask_finish (result))
    play (RITH_PLAY_BOARD (self), move);
}

static void
drop_quiz (RithPlayBoard *self)
{
  g_cancellable_cancel (self->quiz);
  g_clear_object (&self->quiz);
}

void
rith_play_board_submit (RithPlayBoard *self, const RithMove *chosen)
{
  RithMove move = *chosen;

  if (!g_settings_get_boolean (rith_app_settings (), "work-it-out"))
    {
      play (self, &move);
      return;
    }
  drop_quiz (self);
  self->quiz = g_cancellable_new ();
  rith_quiz_ask_async (GTK_WIDGET (self), rith_session_get_rules (self->session),
                       rith_session_get_position (self->session), &move, self->quiz, on_quiz_over,
                       g_memdup2 (&move, sizeof move));
}

gboolean
rith_play_board_toggle_piece (RithPlayBoard *self, RithPieceId id)
{
  const RithPosition *position = rith_session_get_position (self->session);

  if (!rith_move_input_get_enabled (self->input))
    return FALSE;
  rith_move_input_select (self->input,
                          rith_move_input_get_selected (self->input) == id ? RITH_NO_PIECE : id);
  if (rith_move_input_get_selected (self->input) == RITH_NO_PIECE)
    return FALSE;
  rith_board_view_focus_square (
      self->view, rith_square_at (0, rith_size_back_rank (position->size, position->turn)));
  return TRUE;
}

static void
update_aids (RithPlayBoard *self)
{
  GSettings *settings = rith_app_settings ();
  const RithPosition *position = rith_session_get_position (self->session);
  RithSet endangered = RITH_SET_EMPTY;

  if (!rith_session_is_over (self->session) && g_settings_get_boolean (settings, "show-endangered"))
    endangered =
        rith_find_endangered (rith_session_get_rules (self->session), position, position->turn);
  rith_board_view_mark_squares (self->view, "endangered", RITH_MARK_ENDANGERED, endangered);

  /* A preview would give away what the player is to work out. */
  g_object_set (self->input, "show-targets", g_settings_get_boolean (settings, "show-targets"),
                "show-captures",
                g_settings_get_boolean (settings, "show-captures") &&
                    !g_settings_get_boolean (settings, "work-it-out"),
                NULL);
}

static void
update_advice (RithPlayBoard *self)
{
  RithHint *hint = rith_session_get_hint (self->session);
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (hint != NULL)
    rith_marks_add_arrow (marks, rith_hint_get_move (hint));
  rith_board_view_set_marks (self->view, "advice", marks);
}

static void
update_input (RithPlayBoard *self)
{
  g_auto (GStrv) names = rith_narrate_names (rith_session_get_game (self->session));

  rith_move_input_set_names (self->input, names);
  rith_move_input_set_enabled (self->input,
                               rith_session_can_move (self->session) && !self->is_picking);
}

void
rith_play_board_set_picking (RithPlayBoard *self, gboolean picking)
{
  self->is_picking = picking;
  update_input (self);
}

static void
mark_outcome (RithPlayBoard *self)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_outcome (marks, rith_session_get_rules (self->session),
                          rith_session_get_position (self->session),
                          rith_session_get_outcome (self->session));
  rith_board_view_set_marks (self->view, "outcome", marks);
}

/* A toolkit that cannot announce still reads out the focused square. */
static void
tell_by_cursor (RithPlayBoard *self, const RithReport *report)
{
  const RithOutcome *outcome = rith_session_get_outcome (self->session);
  RithGame *game = rith_session_get_game (self->session);
  g_autofree char *move = rith_narrate_report (game, report);
  g_autoptr (GString) text = g_string_new (move);

  if (rith_session_is_over (self->session))
    {
      g_autofree char *result = rith_narrate_standing (game, outcome, report->mover.side);
      g_autofree char *why = rith_narrate_outcome (game, outcome);

      g_string_append_printf (text, " %s. %s", result, why);
    }
  rith_board_view_describe_square (self->view, rith_board_view_get_cursor (self->view), text->str);
}

static void
on_changed (RithPlayBoard *self)
{
  RithNode *node = rith_session_get_node (self->session);
  RithTurn *turn = rith_node_get_turn (node);

  drop_quiz (self);
  rith_board_view_show_move (self->view, rith_session_get_rules (self->session),
                             rith_session_get_position (self->session),
                             turn != NULL ? rith_turn_get_report (turn) : NULL,
                             rith_node_get_parent (node) == self->shown);
  g_set_object (&self->shown, node);
  if (turn != NULL)
    tell_by_cursor (self, rith_turn_get_report (turn));
  mark_outcome (self);
  update_aids (self);
  update_advice (self);
  update_input (self);
}

/* A board that the player has turned stays so, unless the new game is played from the other side.
 */
static void
on_game_opened (RithPlayBoard *self)
{
  RithGame *game = rith_session_get_game (self->session);
  gboolean is_from_black =
      rith_game_get_level (game, RITH_WHITE) > 0 && rith_game_get_level (game, RITH_BLACK) == 0;

  if (is_from_black != self->is_from_black)
    rith_board_view_set_flipped (self->view, is_from_black);
  self->is_from_black = is_from_black;
}

void
rith_play_board_bind (RithPlayBoard *self, RithSession *session)
{
  self->session = g_object_ref (session);
  rith_mark_input_attach (self->view, session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (on_game_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::hint", G_CALLBACK (update_advice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::thinking", G_CALLBACK (update_input), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_app_settings (), "changed", G_CALLBACK (update_aids), self,
                           G_CONNECT_SWAPPED);
}

RithBoardView *
rith_play_board_get_view (RithPlayBoard *self)
{
  return self->view;
}

RithMoveInput *
rith_play_board_get_input (RithPlayBoard *self)
{
  return self->input;
}

static gboolean
rith_play_board_grab_focus (GtkWidget *widget)
{
  RithBoardView *view = RITH_PLAY_BOARD (widget)->view;

  rith_board_view_focus_square (view, rith_board_view_get_cursor (view));
  return TRUE;
}

static void
rith_play_board_dispose (GObject *object)
{
  RithPlayBoard *self = RITH_PLAY_BOARD (object);

  drop_quiz (self);
  g_clear_object (&self->input);
  g_clear_object (&self->shown);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (rith_play_board_parent_class)->dispose (object);
}

static void
rith_play_board_class_init (RithPlayBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_play_board_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = rith_play_board_grab_focus;

  refused_signal = g_signal_new ("refused", RITH_TYPE_PLAY_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rith_play_board_init (RithPlayBoard *self)
{
  self->view = RITH_BOARD_VIEW (rith_board_view_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));

  self->input = rith_move_input_new (self->view);
  g_signal_connect_swapped (self->input, "move-chosen", G_CALLBACK (rith_play_board_submit), self);
  g_signal_connect_swapped (self->input, "refused", G_CALLBACK (refuse), self);
  g_signal_connect (self, "unmap", G_CALLBACK (drop_quiz), NULL);
}
