#include "app/study/rith-timeline-page.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-board-view.h"
#include "app/study/rith-timeline-view.h"
#include "app/widgets/rith-file-messages.h"
#include "app/widgets/rith-sound.h"
#include "app/widgets/rith-split-view.h"
#include "disk/rith-write.h"
#include "model/rith-narration.h"
#include "model/study/rith-line-study.h"
#include "text/rith-timeline-words.h"
#include "text/rith-words.h"

struct _RithTimelinePage
{
  AdwBin parent_instance;

  RithBoardView *board;
  RithTimelineView *view;
  GtkWidget *waiting;
  GtkLabel *notice;
  GtkToggleButton *more_button;
  GtkLabel *title;
  GtkLabel *white_events;
  GtkLabel *black_events;
  GtkLabel *white_best;
  GtkLabel *black_best;

  RithSession *session;
  RithNode *shown;
  RithNode *last;         /* of the line that is studied */
  RithTimeline *timeline; /* NULL until it is made */
  GCancellable *studying;
};

G_DEFINE_FINAL_TYPE (RithTimelinePage, rith_timeline_page, ADW_TYPE_BIN)

static void
enable (RithTimelinePage *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

/* The selected harmony's pieces that count, and for each value that is lacking, those that could.
 */
static void
mark_track (RithTimelinePage *self, RithMarks *marks, const RithTrack *track)
{
  const RithRules *rules = rith_session_get_rules (self->session);
  const RithPosition *position = rith_session_get_position (self->session);
  RithSeries series = rith_series_of (&track->harmony);
  RithSet pool = rith_victory_pool (rules, position, track->side);
  RithSource sources[RITH_MAX_SOURCES];
  guint n_sources = rith_sources_list (rules, position, track->side, sources);
  RithNumbers held;

  rith_numbers_of_pieces (&held, position, pool);
  RITH_SET_FOREACH (id, pool)
    if (rith_series_has_value (&series, position->pieces[id].value))
      rith_marks_add_square (marks, RITH_MARK_HIGHLIGHT, position->squares[id]);
  for (guint i = 0; i < n_sources; i++)
    if (rith_series_has_value (&series, sources[i].value) &&
        !rith_numbers_have (&held, sources[i].value))
      rith_marks_add_square (marks, RITH_MARK_WANTED, position->squares[sources[i].id]);
}

static void
mark_board (RithTimelinePage *self)
{
  const RithTrack *track = rith_timeline_view_get_track (self->view);
  g_autoptr (RithMarks) marks = rith_marks_new ();

  enable (self, "timeline.hear", track != NULL);
  if (self->session == NULL)
    return;

  if (track != NULL && !(track->won && rith_session_is_over (self->session)))
    mark_track (self, marks, track);
  rith_marks_add_outcome (marks, rith_session_get_rules (self->session),
                          rith_session_get_position (self->session),
                          rith_session_get_outcome (self->session));
  rith_board_view_set_marks (self->board, "timeline", marks);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), *text != '\0');
}

static void
show_side (RithTimelinePage *self, guint move, RithSide side, GtkLabel *events, GtkLabel *best)
{
  gboolean is_known = self->timeline != NULL && move <= rith_timeline_get_length (self->timeline);
  g_autofree char *news =
      is_known ? rith_moment_describe (self->timeline, move, side) : g_strdup ("");
  g_autofree char *capture = is_known
                                 ? rith_best_capture_describe (
                                       &rith_timeline_get_moment (self->timeline, move)->best[side])
                                 : NULL;
  /* Translators: %s is such as "the 12 on c13 completes 4 8 12". */
  g_autofree char *advice =
      capture != NULL ? g_strdup_printf (_ ("Best capture: %s"), capture) : g_strdup ("");

  show_text (events, is_known && *news == '\0' && *advice == '\0' ? _ ("Nothing new") : news);
  show_text (best, advice);
}

static void
show_moment (RithTimelinePage *self)
{
  guint move = rith_node_get_number (self->shown);
  RithTurn *turn = rith_node_get_turn (self->shown);
  g_autofree char *title =
      turn != NULL ? rith_move_title (move, rith_turn_get_side (turn), rith_turn_get_move (turn))
                   : g_strdup (_ ("Start"));

  gtk_label_set_text (self->title, title);
  show_side (self, move, RITH_WHITE, self->white_events, self->white_best);
  show_side (self, move, RITH_BLACK, self->black_events, self->black_best);
  if (self->timeline != NULL)
    rith_timeline_view_set_move (self->view, move);
  enable (self, "timeline.previous", move > 0);
  enable (self, "timeline.next", self->shown != self->last);
  mark_board (self);
}

static char *
dup_side_title (RithGame *game, RithSide side)
{
  const char *title = rith_side_title (side);
  const char *name = rith_narrate_player (game, side);

  return g_strjoin (" · ", title, g_str_equal (name, title) ? NULL : name, NULL);
}

static void
show_notice (RithTimelinePage *self)
{
  guint n_moves = rith_node_get_number (self->last);
  guint length = self->timeline != NULL ? rith_timeline_get_length (self->timeline) : n_moves;
  g_autofree char *cut =
      g_strdup_printf (_ ("So much happens that the timeline stops at move %u."), length);

  if (n_moves == 0)
    show_text (self->notice,
               _ ("Play some moves or open a game, and its progressions will show here."));
  else if (length < n_moves)
    show_text (self->notice, cut);
  else
    show_text (self->notice, rith_game_is_main (rith_session_get_game (self->session), self->last)
                                 ? ""
                                 : _ ("This is a side line."));
}

/* Takes @timeline, which may be NULL. */
static void
set_timeline (RithTimelinePage *self, RithTimeline *timeline)
{
  RithGame *game = rith_session_get_game (self->session);
  g_autofree char *white = dup_side_title (game, RITH_WHITE);
  g_autofree char *black = dup_side_title (game, RITH_BLACK);

  rith_timeline_view_set_timeline (self->view, timeline, (const char *[]){ white, black, NULL });
  g_clear_pointer (&self->timeline, rith_timeline_free);
  self->timeline = timeline;

  gtk_widget_set_visible (self->waiting, timeline == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button),
                          timeline != NULL &&
                              MAX (timeline->tracks[RITH_WHITE]->len,
                                   timeline->tracks[RITH_BLACK]->len) > RITH_FEW_TRACKS);
  enable (self, "timeline.save-list", timeline != NULL);
  enable (self, "timeline.save-picture", timeline != NULL);
  show_notice (self);
}

static void
on_studied (GObject *source, GAsyncResult *result, gpointer self)
{
  RithTimeline *timeline = rith_line_study_finish (result);

  /* If it was cancelled, the page may be gone. */
  if (timeline == NULL)
    return;

  set_timeline (self, timeline);
  show_moment (self);
}

static void
stop_studying (RithTimelinePage *self)
{
  g_cancellable_cancel (self->studying);
  g_clear_object (&self->studying);
  g_clear_object (&self->last);
}

static void
study_line (RithTimelinePage *self, RithNode *last)
{
  stop_studying (self);
  self->last = g_object_ref (last);
  self->studying = g_cancellable_new ();
  set_timeline (self, NULL);
  rith_line_study_async (rith_session_get_game (self->session), last, self->studying, on_studied,
                         self);
}

static void
update (RithTimelinePage *self)
{
  RithNode *node;
  RithNode *last;
  RithTurn *turn;

  if (self->session == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  node = rith_session_get_node (self->session);
  turn = rith_node_get_turn (node);
  last = rith_line_study_choose_last (rith_session_get_game (self->session), node, self->last);
  rith_board_view_show_move (self->board, rith_session_get_rules (self->session),
                             rith_session_get_position (self->session),
                             turn != NULL ? rith_turn_get_report (turn) : NULL,
                             rith_node_get_parent (node) == self->shown);
  g_set_object (&self->shown, node);
  if (last != self->last)
    study_line (self, last);
  show_moment (self);
}

static void
go_to_move (RithTimelinePage *self, guint move)
{
  RithNode *node = self->last;

  /* No line is studied while the page is out of sight. */
  if (node == NULL)
    return;

  while (rith_node_get_number (node) > move)
    node = rith_node_get_parent (node);
  rith_session_show (self->session, node);
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  RithTimelinePage *self = RITH_TIMELINE_PAGE (widget);
  guint move = rith_node_get_number (self->shown);

  go_to_move (self, g_str_equal (action, "timeline.next") ? move + 1 : move - 1);
}

static void
on_more_toggled (RithTimelinePage *self)
{
  rith_timeline_view_set_max_tracks (self->view, gtk_toggle_button_get_active (self->more_button)
                                                     ? RITH_MANY_TRACKS
                                                     : RITH_FEW_TRACKS);
}

static void
hear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const RithTrack *track = rith_timeline_view_get_track (RITH_TIMELINE_PAGE (widget)->view);

  rith_play_harmony (widget, track->harmony.values, track->harmony.size);
}

/* The timeline may have gone while the file was being chosen, if another game was opened. */
static void
on_list_file_chosen (GtkWidget *widget, GFile *file)
{
  RithTimelinePage *self = RITH_TIMELINE_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autofree char *csv = NULL;

  if (self->timeline == NULL)
    return;

  csv = rith_timeline_to_csv (self->timeline);
  rith_write_file (g_file_peek_path (file), csv, -1, &error);
  rith_tell_of_writing (GTK_WIDGET (self->view), file, error);
}

static void
on_picture_file_chosen (GtkWidget *widget, GFile *file)
{
  RithTimelinePage *self = RITH_TIMELINE_PAGE (widget);

  if (self->timeline != NULL)
    rith_timeline_view_save (self->view, file);
}

static void
save_list (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Translators: the name of a file. */
  rith_choose_file_to_save (widget, _ ("Export List"), RITH_FILES_CSV, _ ("timeline.csv"),
                            on_list_file_chosen);
}

static void
save_picture (GtkWidget *widget, const char *action, GVariant *parameter)
{
  /* Translators: the name of a file. */
  rith_choose_file_to_save (widget, _ ("Export Picture"), RITH_FILES_PICTURE, _ ("timeline.svg"),
                            on_picture_file_chosen);
}

static gboolean
rith_timeline_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RITH_TIMELINE_PAGE (widget)->view));
}

static void
rith_timeline_page_dispose (GObject *object)
{
  RithTimelinePage *self = RITH_TIMELINE_PAGE (object);

  stop_studying (self);
  g_clear_object (&self->session);
  g_clear_object (&self->shown);

  G_OBJECT_CLASS (rith_timeline_page_parent_class)->dispose (object);
}

static void
rith_timeline_page_finalize (GObject *object)
{
  g_clear_pointer (&RITH_TIMELINE_PAGE (object)->timeline, rith_timeline_free);

  G_OBJECT_CLASS (rith_timeline_page_parent_class)->finalize (object);
}

static void
rith_timeline_page_class_init (RithTimelinePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_timeline_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = rith_timeline_page_finalize;
  widget_class->grab_focus = rith_timeline_page_grab_focus;
  gtk_widget_class_install_action (widget_class, "timeline.previous", NULL, step);
  gtk_widget_class_install_action (widget_class, "timeline.next", NULL, step);
  gtk_widget_class_install_action (widget_class, "timeline.hear", NULL, hear);
  gtk_widget_class_install_action (widget_class, "timeline.save-list", NULL, save_list);
  gtk_widget_class_install_action (widget_class, "timeline.save-picture", NULL, save_picture);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "timeline.hear",
                                       NULL);

  g_type_ensure (RITH_TYPE_BOARD_VIEW);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);
  g_type_ensure (RITH_TYPE_TIMELINE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/study/rith-timeline-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, board);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, view);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, waiting);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, notice);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, more_button);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, title);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, white_events);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, black_events);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, white_best);
  gtk_widget_class_bind_template_child (widget_class, RithTimelinePage, black_best);
  gtk_widget_class_bind_template_callback (widget_class, go_to_move);
  gtk_widget_class_bind_template_callback (widget_class, mark_board);
  gtk_widget_class_bind_template_callback (widget_class, on_more_toggled);
}

static void
rith_timeline_page_init (RithTimelinePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_studying), NULL);
}

void
rith_timeline_page_set_session (RithTimelinePage *self, RithSession *session, gboolean flipped)
{
  g_return_if_fail (RITH_IS_TIMELINE_PAGE (self) && RITH_IS_SESSION (session));

  if (g_set_object (&self->session, session))
    g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  rith_board_view_set_flipped (self->board, flipped);
  update (self);
}
