/* Lays out the widgets that are bound to the session, and has the actions that reach them. */

#include "app/play/rith-play-view.h"

#include <glib/gi18n-lib.h>

#include "app/learn/rith-differences-card.h"
#include "app/play/rith-analysis-panel.h"
#include "app/play/rith-dock.h"
#include "app/play/rith-move-entry.h"
#include "app/play/rith-note-editor.h"
#include "app/play/rith-play-actions.h"
#include "app/play/rith-play-board.h"
#include "app/play/rith-play-sounds.h"
#include "app/play/rith-race-bar.h"
#include "app/play/rith-race-page.h"
#include "app/play/rith-result-bar.h"
#include "app/play/rith-retry-bar.h"
#include "app/play/rith-review-actions.h"
#include "app/play/rith-review-bar.h"
#include "app/play/rith-scoreboard.h"
#include "app/play/rith-status-row.h"
#include "app/play/rith-takings-panel.h"
#include "app/play/rith-turn-list.h"
#include "app/rith-app-settings.h"
#include "app/widgets/rith-frame.h"
#include "app/widgets/rith-split-view.h"
#include "model/rith-narration.h"
#include "model/rith-property.h"
#include "text/rith-words.h"

struct _RithPlayView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  RithSplitView *split_view;
  RithPlayBoard *board;
  RithScoreboard *scoreboard;
  GtkStack *footer;
  RithStatusRow *status_row;
  GtkWidget *welcome;
  RithResultBar *result_bar;
  RithDifferencesCard *differences;
  RithMoveEntry *move_entry;
  RithReviewBar *review_bar;
  RithRetryBar *retry_bar;
  RithAnalysisPanel *analysis;
  RithTakingsPanel *takings;
  GtkWidget *side_line_bar;
  GtkStack *pages;
  RithRacePage *race_page;
  RithRaceBar *bar_above;
  RithRaceBar *bar_below;
  RithRaceBar *bar_in_sidebar;
  GtkWidget *moves_page;
  RithTurnList *turn_list;
  RithNoteEditor *note_editor;

  RithSession *session;
  RithRace *race;
};

static GParamSpec *title_property;

G_DEFINE_FINAL_TYPE (RithPlayView, rith_play_view, ADW_TYPE_BIN)

/* Following the session */

static char *
write_subtitle (RithPlayView *self)
{
  const char *variant =
      rith_variant_get_title (rith_game_get_variant (rith_session_get_game (self->session)));

  if (rith_session_is_over (self->session))
    return g_strjoin (" · ", variant,
                      rith_reason_title (rith_session_get_outcome (self->session)->reason), NULL);
  if (rith_session_get_thinking (self->session))
    return g_strdup (_ ("The computer is thinking…"));
  if (rith_session_get_paused (self->session))
    return g_strdup (rith_clock_has_started (rith_session_get_clock (self->session))
                         ? _ ("The clocks are paused")
                         : _ ("The computer is paused"));
  /* Translators: the name of a variant, and the number of the move to be made. */
  return g_strdup_printf (_ ("%s · move %u"), variant,
                          rith_node_get_number (rith_session_get_node (self->session)) + 1);
}

static void
update_title (RithPlayView *self)
{
  g_autofree char *title = rith_narrate_standing (rith_session_get_game (self->session),
                                                  rith_session_get_outcome (self->session),
                                                  rith_session_get_position (self->session)->turn);
  g_autofree char *marked =
      g_strconcat (rith_session_get_modified (self->session) ? "• " : "", title, NULL);
  g_autofree char *subtitle = write_subtitle (self);

  adw_window_title_set_title (self->title, marked);
  adw_window_title_set_subtitle (self->title, subtitle);
  g_object_notify_by_pspec (G_OBJECT (self), title_property);
}

/* Whoever has chosen the players needs no offer of a game. */
static gboolean
is_blank (RithGame *game)
{
  return rith_game_get_n_turns (game) == 0 && rith_game_count_computers (game) == 0 &&
         !rith_narrate_has_name (game, RITH_WHITE) && !rith_narrate_has_name (game, RITH_BLACK);
}

static gboolean
shows_moves (RithSession *session)
{
  return rith_reviewer_get_retry (rith_session_get_reviewer (session)) == NULL;
}

static gboolean
is_retrying (RithPlayView *self)
{
  return !shows_moves (self->session);
}

/* One bar at a time has the place under the board. */
static gpointer
choose_footer (RithPlayView *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->move_entry)))
    return self->status_row;
  if (is_retrying (self))
    return self->retry_bar;
  if (rith_session_is_reviewing (self->session) && !rith_session_is_in_side_line (self->session))
    return self->review_bar;
  if (rith_session_is_over (self->session))
    return self->result_bar;
  if (rith_differences_card_get_due (self->differences))
    return self->differences;
  if (is_blank (rith_session_get_game (self->session)) &&
      !g_settings_get_boolean (rith_app_settings (), "welcomed"))
    return self->welcome;
  return self->status_row;
}

/* The later moves and their notes would give away the answer to a retry. */
static void
update_pages (RithPlayView *self)
{
  GtkStackPage *page = gtk_stack_get_page (self->pages, self->moves_page);
  gboolean was_hidden = !gtk_stack_page_get_visible (page);

  gtk_stack_page_set_visible (page, !is_retrying (self));
  if (was_hidden && !is_retrying (self))
    gtk_stack_set_visible_child (self->pages, self->moves_page);
}

/* A game without moves has none to list. */
static void
on_game_opened (RithPlayView *self)
{
  if (rith_game_get_n_turns (rith_session_get_game (self->session)) == 0)
    gtk_stack_set_visible_child_name (self->pages, "plans");
}

static void
update_footer (RithPlayView *self)
{
  gtk_stack_set_visible_child (self->footer, choose_footer (self));
  gtk_widget_set_visible (self->side_line_bar,
                          rith_session_is_in_side_line (self->session) && !is_retrying (self));
}

void
rith_play_view_say (RithPlayView *self, const char *text, gboolean is_refusal)
{
  rith_status_row_say (self->status_row, text, is_refusal);
  gtk_stack_set_visible_child (self->footer, GTK_WIDGET (self->status_row));
}

static void
on_refused (RithPlayView *self, const char *message)
{
  if (choose_footer (self) == self->retry_bar)
    rith_retry_bar_say (self->retry_bar, message);
  else
    rith_play_view_say (self, message, TRUE);
}

static void
on_move_typed (RithPlayView *self, const RithMove *move)
{
  rith_play_board_submit (self->board, move);
}

static void
on_tray_piece_chosen (RithPlayView *self, guint id)
{
  if (rith_play_board_toggle_piece (self->board, (RithPieceId) id))
    rith_split_view_uncover (self->split_view);
}

static void
show_sidebar (RithPlayView *self, gboolean is_needed)
{
  if (is_needed)
    g_object_set (self->split_view, "show-sidebar", TRUE, NULL);
  else
    rith_split_view_uncover (self->split_view);
}

/* The list may be out of sight, so the status says why the board makes no moves. */
static void
on_piece_picked (RithPlayView *self, gboolean has_piece)
{
  show_sidebar (self, has_piece);
  if (gtk_widget_get_visible (GTK_WIDGET (self->takings)))
    rith_play_view_say (
        self, _ ("Pick any piece to see what could take it. Close the list to play on."), FALSE);
  else
    {
      rith_status_row_tell_move (self->status_row);
      update_footer (self);
    }
}

static void
on_analysis_toggled (RithPlayView *self)
{
  show_sidebar (self, gtk_widget_get_visible (GTK_WIDGET (self->analysis)));
}

static void
on_mapped_changed (RithPlayView *self)
{
  if (self->session != NULL)
    rith_session_set_active (self->session, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

/* For buttons that go out of sight once they are used. */
static void
focus_board (RithPlayView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

/* Actions */

static void
type_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_split_view_uncover (RITH_PLAY_VIEW (self)->split_view);
  rith_move_entry_open (RITH_PLAY_VIEW (self)->move_entry);
}

static void
hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_split_view_uncover (RITH_PLAY_VIEW (self)->split_view);
  rith_play_view_say (self, _ ("Looking for a good move…"), FALSE);
  rith_session_ask_hint (RITH_PLAY_VIEW (self)->session);
}

static void
pin_next_plan (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_race_pin_next (RITH_PLAY_VIEW (self)->race);
}

static void
show_winning_move (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    rith_race_set_revealed (RITH_PLAY_VIEW (self)->race, side, TRUE);
}

static void
review (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RithPlayView *self = user_data;

  rith_move_entry_close (self->move_entry);
  rith_session_start_review (self->session);
  update_footer (self);
  gtk_stack_set_visible_child (self->pages, self->moves_page);
  gtk_widget_child_focus (GTK_WIDGET (self->review_bar), GTK_DIR_TAB_FORWARD);
}

static gboolean
is_reviewed (RithSession *session)
{
  return rith_reviewer_is_done (rith_session_get_reviewer (session));
}

static void
keep_review (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_review_bar_keep (RITH_PLAY_VIEW (self)->review_bar);
}

static void
edit_note (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  RithPlayView *self = user_data;

  g_object_set (self->split_view, "show-sidebar", TRUE, NULL);
  gtk_stack_set_visible_child (self->pages, self->moves_page);
  gtk_widget_grab_focus (GTK_WIDGET (self->note_editor));
}

static void
return_to_board (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  rith_split_view_uncover (RITH_PLAY_VIEW (self)->split_view);
  focus_board (self);
}

static gboolean
is_under_way (RithSession *session)
{
  return !rith_session_is_over (session);
}

static void
add_property_action (GActionMap *window, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (window, G_ACTION (action));
}

static void
add_actions (RithPlayView *self, GActionMap *window)
{
  static const RithPlayAction actions[] = {
    { { "type-move", type_move }, is_under_way },
    { { "hint", hint }, rith_session_can_move },
    { { "pin-next-plan", pin_next_plan }, is_under_way },
    { { "show-winning-move", show_winning_move }, is_under_way },
    { { "review", review }, rith_session_can_review },
    { { "keep-review", keep_review }, is_reviewed },
    { { "edit-note", edit_note }, shows_moves },
    { { "focus-board", return_to_board }, NULL },
  };
  static const char *const hiding[] = { "back-to-game", "play-on", "try-better-move",
                                        "show-refutation", "retry-mistakes" };

  rith_play_actions_add (window, self->session);
  rith_review_actions_add (window, self->session);
  for (guint i = 0; i < G_N_ELEMENTS (hiding); i++)
    g_signal_connect_object (g_action_map_lookup_action (window, hiding[i]), "activate",
                             G_CALLBACK (focus_board), self, G_CONNECT_SWAPPED);
  rith_play_action_entries_add (window, self->session, actions, G_N_ELEMENTS (actions), self);
  add_property_action (window, "flip", rith_play_board_get_view (self->board), "flipped");
  add_property_action (window, "analyse", self->analysis, "visible");
  add_property_action (window, "show-takings", self->takings, "visible");
  add_property_action (window, "show-sidebar", self->split_view, "show-sidebar");
}

static void
bind_race (RithPlayView *self)
{
  RithBoardView *board = rith_play_board_get_view (self->board);

  self->race = rith_race_new (self->session, board, rith_play_board_get_input (self->board));
  rith_race_page_bind (self->race_page, self->race);
  rith_race_bar_bind (self->bar_above, self->race, board);
  rith_race_bar_bind (self->bar_below, self->race, board);
  rith_race_bar_bind (self->bar_in_sidebar, self->race, board);
}

void
rith_play_view_bind (RithPlayView *self, RithSession *session, GActionMap *window)
{
  self->session = g_object_ref (session);
  rith_play_board_bind (self->board, session);
  rith_status_row_bind (self->status_row, session);
  rith_result_bar_bind (self->result_bar, session);
  rith_differences_card_bind (self->differences, session);
  rith_move_entry_bind (self->move_entry, session);
  rith_review_bar_bind (self->review_bar, session, rith_play_board_get_view (self->board));
  rith_retry_bar_bind (self->retry_bar, session, rith_play_board_get_view (self->board));
  rith_analysis_panel_bind (self->analysis, session, rith_play_board_get_view (self->board));
  rith_takings_panel_bind (self->takings, session, self->board);
  bind_race (self);
  rith_turn_list_bind (self->turn_list, session);
  rith_note_editor_bind (self->note_editor, session, window);
  rith_scoreboard_bind (self->scoreboard, session, rith_play_board_get_view (self->board));
  rith_play_sounds_follow (GTK_WIDGET (self), session);
  add_actions (self, window);

  g_signal_connect_object (session, "notify", G_CALLBACK (update_title), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_footer), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::review", G_CALLBACK (update_footer), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update_pages), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::review", G_CALLBACK (update_pages), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (on_game_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_app_settings (), "changed::welcomed", G_CALLBACK (update_footer),
                           self, G_CONNECT_SWAPPED);
}

RithSession *
rith_play_view_get_session (RithPlayView *self)
{
  return self->session;
}

const char *
rith_play_view_get_title (RithPlayView *self)
{
  return adw_window_title_get_title (self->title);
}

/* The widget */

static GtkOrientation
orient (RithPlayView *self, gboolean narrow)
{
  return narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL;
}

static gboolean
rith_play_view_grab_focus (GtkWidget *widget)
{
  focus_board (RITH_PLAY_VIEW (widget));
  return TRUE;
}

static void
rith_play_view_dispose (GObject *object)
{
  g_clear_object (&RITH_PLAY_VIEW (object)->session);
  g_clear_object (&RITH_PLAY_VIEW (object)->race);

  G_OBJECT_CLASS (rith_play_view_parent_class)->dispose (object);
}

static void
rith_play_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, rith_play_view_get_title (RITH_PLAY_VIEW (object)));
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (RITH_TYPE_ANALYSIS_PANEL);
  g_type_ensure (RITH_TYPE_DOCK);
  g_type_ensure (RITH_TYPE_FRAME);
  g_type_ensure (RITH_TYPE_MOVE_ENTRY);
  g_type_ensure (RITH_TYPE_NOTE_EDITOR);
  g_type_ensure (RITH_TYPE_PLAY_BOARD);
  g_type_ensure (RITH_TYPE_RACE_BAR);
  g_type_ensure (RITH_TYPE_RACE_PAGE);
  g_type_ensure (RITH_TYPE_RESULT_BAR);
  g_type_ensure (RITH_TYPE_DIFFERENCES_CARD);
  g_type_ensure (RITH_TYPE_RETRY_BAR);
  g_type_ensure (RITH_TYPE_REVIEW_BAR);
  g_type_ensure (RITH_TYPE_SCOREBOARD);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);
  g_type_ensure (RITH_TYPE_STATUS_ROW);
  g_type_ensure (RITH_TYPE_TAKINGS_PANEL);
  g_type_ensure (RITH_TYPE_TURN_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, title);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, split_view);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, footer);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, status_row);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, welcome);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, result_bar);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, differences);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, move_entry);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, review_bar);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, retry_bar);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, analysis);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, takings);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, side_line_bar);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, pages);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, race_page);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, bar_above);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, bar_below);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, bar_in_sidebar);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, moves_page);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, turn_list);
  gtk_widget_class_bind_template_child (widget_class, RithPlayView, note_editor);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_refused);
  gtk_widget_class_bind_template_callback (widget_class, on_analysis_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_piece_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_move_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_tray_piece_chosen);
  gtk_widget_class_bind_template_callback (widget_class, focus_board);
  gtk_widget_class_bind_template_callback (widget_class, orient);
  gtk_widget_class_bind_template_callback (widget_class, update_footer);
}

static void
rith_play_view_class_init (RithPlayViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = rith_play_view_dispose;
  object_class->get_property = rith_play_view_get_property;
  GTK_WIDGET_CLASS (klass)->grab_focus = rith_play_view_grab_focus;

  title_property = g_param_spec_string ("title", NULL, NULL, "", RITH_READ_ONLY);
  g_object_class_install_property (object_class, 1, title_property);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "playview");
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
rith_play_view_init (RithPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
