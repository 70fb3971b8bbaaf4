/* Shows the game: the board, the title and the status line follow it from here. */

#include "app/play/rith-play-view-private.h"

#include <glib/gi18n-lib.h>

#include "app/rith-app-settings.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"
#include "model/rith-property.h"
#include "text/rith-words.h"

enum
{
  PROP_GAME = 1,
  PROP_TITLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (RithPlayView, rith_play_view, ADW_TYPE_BIN)

void
rith_play_view_say (RithPlayView *self, const char *text, gboolean is_refusal)
{
  rith_label_set_sentence (self->status, text);
  gtk_stack_set_visible_child (self->footer, self->status_row);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ "status", is_refusal ? "refusal" : NULL, NULL });
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    rith_announce (GTK_WIDGET (self), text);
}

static char *
write_subtitle (RithPlayView *self)
{
  const char *variant = rith_variant_get_title (rith_game_get_variant (self->game));

  if (rith_game_is_over (self->game))
    return g_strjoin (" · ", variant,
                      rith_reason_title (rith_game_get_outcome (self->game)->reason), NULL);
  if (rith_opponent_get_thinking (self->opponent))
    return g_strdup (_ ("The computer is thinking…"));
  if (rith_opponent_get_paused (self->opponent))
    return g_strdup (_ ("The computer is paused"));

  /* Translators: the name of a variant, and the number of the move to be made. */
  return g_strdup_printf (_ ("%s · move %u"), variant, rith_game_get_current (self->game) + 1);
}

static void
update_title (RithPlayView *self)
{
  g_autofree char *subtitle = write_subtitle (self);

  adw_window_title_set_title (
      self->title, rith_game_is_over (self->game)
                       ? rith_result_title (rith_game_get_outcome (self->game)->result)
                       : rith_side_to_move_title (rith_game_get_position (self->game)->turn));
  adw_window_title_set_subtitle (self->title, subtitle);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
}

static void
mark_endangered (RithPlayView *self)
{
  RithSet squares = RITH_SET_EMPTY;

  if (self->game != NULL && !rith_game_is_over (self->game) &&
      g_settings_get_boolean (rith_app_settings (), "show-endangered"))
    {
      const RithPosition *position = rith_game_get_position (self->game);

      squares = rith_find_endangered (rith_game_get_rules (self->game), position, position->turn);
    }
  rith_board_view_mark_squares (self->board, "endangered", RITH_MARK_ENDANGERED, squares);
}

static void
add_result_bar (RithPlayView *self)
{
  self->result_bar = g_object_new (RITH_TYPE_RESULT_BAR, NULL);
  /* Both stand their parts in a column where the window is narrow. */
  g_object_bind_property (self->welcome, "orientation", self->result_bar, "orientation",
                          G_BINDING_SYNC_CREATE);
  gtk_stack_add_child (self->footer, GTK_WIDGET (self->result_bar));
}

static void
show_outcome (RithPlayView *self)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_outcome (marks, rith_game_get_rules (self->game),
                          rith_game_get_position (self->game), rith_game_get_outcome (self->game));
  rith_board_view_set_marks (self->board, "outcome", marks);
  if (!rith_game_is_over (self->game))
    return;

  if (self->result_bar == NULL)
    add_result_bar (self);
  rith_result_bar_show_game (self->result_bar, self->game);
}

/* The result and the welcome each take the place of the status line. */
static void
update_footer (RithPlayView *self)
{
  GtkWidget *shown = self->status_row;

  if (self->game == NULL)
    return;

  if (rith_game_is_over (self->game) && !rith_play_view_is_reviewing (self))
    shown = GTK_WIDGET (self->result_bar);
  else if (rith_game_get_n_turns (self->game) == 0 &&
           !g_settings_get_boolean (rith_app_settings (), "welcomed"))
    shown = self->welcome;
  gtk_stack_set_visible_child (self->footer, shown);
  gtk_widget_set_visible (self->detour, self->game_as_played != NULL);
}

/* A toolkit that cannot announce still reads out the focused square. */
static void
tell_by_cursor (RithPlayView *self, const char *move)
{
  const RithOutcome *outcome = rith_game_get_outcome (self->game);
  g_autoptr (GString) text = g_string_new (move);

  if (rith_game_is_over (self->game))
    {
      g_autofree char *why = rith_outcome_explain (outcome, rith_game_get_rules (self->game));

      g_string_append_printf (text, " %s. %s", rith_result_title (outcome->result), why);
    }
  rith_board_view_describe_square (self->board, rith_board_view_get_cursor (self->board),
                                   text->str);
}

static void
describe_last_move (RithPlayView *self, RithTurn *turn)
{
  g_autofree char *text = turn != NULL ? rith_report_describe (rith_turn_get_report (turn)) : NULL;

  rith_play_view_say (
      self,
      text != NULL
          ? text
          : _ ("Choose a piece, then point at a square to see what the move would capture."),
      FALSE);

  if (text != NULL)
    tell_by_cursor (self, text);
}

static void
on_opponent_notify (RithPlayView *self)
{
  gtk_spinner_set_spinning (self->spinner, rith_opponent_get_thinking (self->opponent));
  update_title (self);
  rith_play_view_update_actions (self);
}

/* The computer plays only the game in sight, and not while its past is looked at. This ends in
 * on_opponent_notify(). */
void
rith_play_view_update_activity (RithPlayView *self)
{
  gboolean attended = gtk_widget_get_mapped (GTK_WIDGET (self)) && !self->browsing &&
                      !rith_play_view_is_reviewing (self);

  if (self->game == NULL)
    return;

  g_cancellable_cancel (self->pending);
  g_clear_object (&self->pending);
  self->pending = g_cancellable_new ();

  rith_play_view_update_advice (self);
  update_footer (self);
  rith_opponent_attend (self->opponent, attended ? self->game : NULL);
}

static void
on_game_changed (RithPlayView *self)
{
  guint current = rith_game_get_current (self->game);
  RithTurn *turn = rith_game_get_turn (self->game, current);

  self->browsing = self->browsing && rith_game_get_can_redo (self->game);
  rith_board_view_show_move (
      self->board, rith_game_get_rules (self->game), rith_game_get_position (self->game),
      turn != NULL ? rith_turn_get_report (turn) : NULL, current == self->shown + 1);
  self->shown = current;

  if (rith_game_is_over (self->game))
    rith_play_view_stop_typing (self);
  mark_endangered (self);
  describe_last_move (self, turn);
  show_outcome (self);
  rith_play_view_update_activity (self);
}

static void
on_cards_marked (RithPlayView *self)
{
  RithSet ids = rith_set_union (rith_side_card_get_marked (self->white_card),
                                rith_side_card_get_marked (self->black_card));

  rith_board_view_mark_squares (
      self->board, "sidebar", RITH_MARK_HIGHLIGHT,
      rith_position_squares_of (rith_board_view_get_position (self->board), ids));
  rith_side_card_highlight (self->white_card, ids);
  rith_side_card_highlight (self->black_card, ids);
}

static void
ensure_turn_list (RithPlayView *self)
{
  if (self->turn_list != NULL)
    return;

  self->turn_list = g_object_new (RITH_TYPE_TURN_LIST, NULL);
  g_signal_connect_swapped (self->turn_list, "move-chosen", G_CALLBACK (rith_play_view_browse),
                            self);
  rith_turn_list_set_game (self->turn_list, self->game);
  rith_turn_list_set_review (self->turn_list, rith_play_view_get_review (self));
  adw_bin_set_child (self->moves_page, GTK_WIDGET (self->turn_list));
}

/* The menu's widgets are not made until it is opened, so that the window shows sooner. */
static void
ensure_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static GtkOrientation
orient (RithPlayView *self, gboolean folded)
{
  return folded ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
}

static gboolean
rith_play_view_grab_focus (GtkWidget *widget)
{
  RithBoardView *board = RITH_PLAY_VIEW (widget)->board;

  rith_board_view_focus_square (board, rith_board_view_get_cursor (board));
  return TRUE;
}

static void
rith_play_view_dispose (GObject *object)
{
  RithPlayView *self = RITH_PLAY_VIEW (object);

  g_cancellable_cancel (self->pending);
  g_clear_object (&self->pending);
  g_clear_object (&self->opponent);
  g_clear_object (&self->computer);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->input);
  g_clear_object (&self->actions);
  g_clear_object (&self->game);
  g_clear_object (&self->game_as_played);

  G_OBJECT_CLASS (rith_play_view_parent_class)->dispose (object);
}

static void
rith_play_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithPlayView *self = RITH_PLAY_VIEW (object);

  if (id == PROP_GAME)
    g_value_set_object (value, self->game);
  else
    g_value_set_string (value, rith_play_view_get_title (self));
}

static void
rith_play_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  rith_play_view_set_game (RITH_PLAY_VIEW (object), g_value_get_object (value));
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (RITH_TYPE_BOARD_VIEW);
  g_type_ensure (RITH_TYPE_SIDE_CARD);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, title);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, main_menu);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, split_view);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, footer);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, status);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, table);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, welcome);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, detour);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, white_card);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, black_card);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, moves_page);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, status_row);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, computer_controls);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, spinner);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, pages);
  gtk_widget_class_bind_template_callback (widget_class, rith_play_view_update_activity);
  gtk_widget_class_bind_template_callback (widget_class, ensure_turn_list);
  gtk_widget_class_bind_template_callback (widget_class, on_cards_marked);
  gtk_widget_class_bind_template_callback (widget_class, orient);
}

static void
rith_play_view_class_init (RithPlayViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rith_play_view_dispose;
  object_class->get_property = rith_play_view_get_property;
  object_class->set_property = rith_play_view_set_property;
  GTK_WIDGET_CLASS (klass)->grab_focus = rith_play_view_grab_focus;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, RITH_TYPE_GAME, RITH_READ_WRITE);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "playview");
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
rith_play_view_init (RithPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, ensure_menu,
                                         g_object_ref (self->main_menu), g_object_unref);

  /* After the other handlers, so that a move is saved before it is shown. */
  self->game_signals = g_signal_group_new (RITH_TYPE_GAME);
  g_signal_group_connect_object (self->game_signals, "changed", G_CALLBACK (on_game_changed), self,
                                 G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_signal_connect_object (rith_app_settings (), "changed::show-endangered",
                           G_CALLBACK (mark_endangered), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_app_settings (), "changed::welcomed", G_CALLBACK (update_footer),
                           self, G_CONNECT_SWAPPED);
  rith_play_view_init_moves (self);

  self->computer = rith_computer_new ();
  self->opponent = rith_opponent_new (self->computer);
  g_signal_connect_swapped (self->opponent, "notify::thinking", G_CALLBACK (on_opponent_notify),
                            self);
}

RithGame *
rith_play_view_get_game (RithPlayView *self)
{
  g_return_val_if_fail (RITH_IS_PLAY_VIEW (self), NULL);

  return self->game;
}

void
rith_play_view_switch_game (RithPlayView *self, RithGame *game, RithGame *as_played)
{
  g_set_object (&self->game, game);
  g_set_object (&self->game_as_played, as_played);
  self->shown = rith_game_get_current (game);
  self->browsing = rith_game_get_can_redo (game);
  g_signal_group_set_target (self->game_signals, game);
  rith_side_card_set_game (self->white_card, game);
  rith_side_card_set_game (self->black_card, game);
  if (self->turn_list != NULL)
    rith_turn_list_set_game (self->turn_list, game);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  on_game_changed (self);
}

static gboolean
is_played_from_black (RithGame *game)
{
  return game != NULL && rith_game_get_level (game, RITH_WHITE) > 0 &&
         rith_game_get_level (game, RITH_BLACK) == 0;
}

void
rith_play_view_set_game (RithPlayView *self, RithGame *game)
{
  g_return_if_fail (RITH_IS_PLAY_VIEW (self));
  g_return_if_fail (RITH_IS_GAME (game));

  if (self->game == game)
    return;

  if (is_played_from_black (game) != is_played_from_black (self->game))
    rith_board_view_set_flipped (self->board, is_played_from_black (game));
  rith_play_view_switch_game (self, game, NULL);
  rith_play_view_stop_review (self);
  rith_opponent_set_paused (self->opponent, FALSE);
}

const char *
rith_play_view_get_title (RithPlayView *self)
{
  g_return_val_if_fail (RITH_IS_PLAY_VIEW (self), NULL);

  return adw_window_title_get_title (self->title);
}
