#include "app/play/rith-takings-panel.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-rows.h"
#include "app/widgets/rith-sentence.h"
#include "text/rith-taking-words.h"
#include "text/rith-words.h"

/* Where any piece can land on any other, the later ways to do so wait behind a button. */
#define PLAIN_ENCOUNTERS 2

struct _RithTakingsPanel
{
  GtkBox parent_instance;

  RithPieceView *picture;
  GtkLabel *title;
  GtkToggleButton *against;
  GtkLabel *empty;
  GtkListBox *list;
  GtkButton *more;

  RithSession *session;
  RithPlayBoard *board;
  RithBoardView *view;
  RithPieceId piece; /* on the board; or RITH_NO_PIECE */
  GArray *takings;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (RithTakingsPanel, rith_takings_panel, GTK_TYPE_BOX)

/* The board */

/* Each piece's moves stand together in the line, and make one path. */
static void
mark_paths (RithMarks *marks, const RithTaking *taking)
{
  RithSquare squares[RITH_MAX_TAKING_LINE + 1];
  guint count = 0;

  for (guint i = 0; i < taking->length; i++)
    {
      if (count == 0)
        squares[count++] = taking->line[i].from;
      squares[count++] = taking->line[i].to;
      if (i + 1 == taking->length || taking->line[i + 1].from != taking->line[i].to)
        {
          rith_marks_add_path (marks, squares, count);
          count = 0;
        }
    }
}

static void
mark_taking (RithMarks *marks, const RithPosition *position, const RithTaking *taking)
{
  g_autofree char *label = rith_threat_describe (&taking->threat);
  RithSet others = taking->squares;

  for (guint i = 0; i < taking->threat.n_agents; i++)
    {
      rith_marks_add_square (marks, RITH_MARK_HIGHLIGHT, position->squares[taking->agents[i]]);
      rith_marks_add_ghost (marks, &position->pieces[taking->agents[i]], taking->threat.agents[i]);
      rith_set_remove (&others, taking->threat.agents[i]);
    }
  rith_marks_add_squares (marks, RITH_MARK_WANTED, others);
  mark_paths (marks, taking);
  rith_marks_add_threat (marks, &taking->threat, label);
}

static void
update_marks (RithTakingsPanel *self)
{
  const RithPosition *position = rith_session_get_position (self->session);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (self->piece != RITH_NO_PIECE)
    rith_marks_add_square (marks, RITH_MARK_SELECTED, position->squares[self->piece]);
  if (row != NULL && self->takings != NULL)
    mark_taking (marks, position,
                 &g_array_index (self->takings, RithTaking, gtk_list_box_row_get_index (row)));
  rith_board_view_set_marks (self->view, "takings", marks);
}

/* The list */

static GtkWidget *
new_row (const RithTaking *taking, const RithPosition *position, gboolean shows_agent)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (APP_PATH "/play/rith-taking-row.ui");
  GtkWidget *row = gtk_list_box_row_new ();
  g_autofree char *capture = rith_taking_describe (taking);
  g_autofree char *agents = rith_taking_describe_agents (taking, position);
  g_autofree char *moves = rith_taking_describe_moves (taking);
  g_autofree char *all = g_strjoin (". ", capture, moves, agents, NULL);
  RithPieceId shown = shows_agent ? taking->agents[0] : taking->victim;

  rith_piece_view_set_piece (RITH_PIECE_VIEW (gtk_builder_get_object (builder, "picture")),
                             &position->pieces[shown]);
  rith_label_set_sentence (GTK_LABEL (gtk_builder_get_object (builder, "capture")), capture);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "agents")), agents);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "moves")), moves);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              GTK_WIDGET (gtk_builder_get_object (builder, "content")));
  if (taking->moves == 1)
    gtk_widget_add_css_class (row, "decisive");
  rith_widget_set_accessible_label (row, all);
  return row;
}

static void
clear_list (RithTakingsPanel *self)
{
  GtkListBoxRow *row;

  gtk_widget_set_visible (GTK_WIDGET (self->more), FALSE);
  g_clear_pointer (&self->takings, g_array_unref);
  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
}

static void
hide_plain_encounters (RithTakingsPanel *self)
{
  g_autofree char *label = NULL;
  guint n_plain = 0;
  guint n_hidden = 0;

  for (guint i = 0; i < self->takings->len; i++)
    {
      const RithTaking *taking = &g_array_index (self->takings, RithTaking, i);

      if (taking->threat.kind == RITH_CAPTURE_ENCOUNTER && taking->threat.operands[0] == 0 &&
          ++n_plain > PLAIN_ENCOUNTERS && taking->moves > 1)
        {
          gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) i)),
                                  FALSE);
          n_hidden++;
        }
    }
  label = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u More Encounter", "%u More Encounters", n_hidden), n_hidden);
  gtk_button_set_label (self->more, label);
  gtk_widget_set_visible (GTK_WIDGET (self->more), n_hidden > 0);
}

static void
show_all (RithTakingsPanel *self)
{
  for (guint i = 0; i < self->takings->len; i++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) i)), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_selected_row (self->list)));
  gtk_widget_set_visible (GTK_WIDGET (self->more), FALSE);
}

static void
fill_list (RithTakingsPanel *self, const RithPosition *position)
{
  const RithRules *rules = rith_session_get_rules (self->session);
  gboolean is_against = gtk_toggle_button_get_active (self->against);
  g_autofree char *name = rith_piece_describe (&position->pieces[self->piece]);
  /* Translators: a square, and a piece such as "white circle 2". */
  g_autofree char *title = g_strdup_printf (
      C_ ("piece on a square", "%s: %s"), rith_square_name (position->squares[self->piece]), name);

  self->takings = is_against ? rith_takings_list_against (rules, position, self->piece)
                             : rith_takings_list_by (rules, position, self->piece);
  for (guint i = 0; i < self->takings->len; i++)
    gtk_list_box_append (
        self->list, new_row (&g_array_index (self->takings, RithTaking, i), position, is_against));
  hide_plain_encounters (self);
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, 0));

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->empty, is_against ? _ ("No enemy piece could take it where it stands.")
                                              : _ ("It could take no enemy piece as they stand."));
}

static void
update (RithTakingsPanel *self)
{
  const RithPosition *position = rith_session_get_position (self->session);

  if (self->piece >= position->n_pieces || position->squares[self->piece] == RITH_NO_SQUARE)
    self->piece = RITH_NO_PIECE;

  clear_list (self);
  rith_piece_view_set_piece (self->picture,
                             self->piece != RITH_NO_PIECE ? &position->pieces[self->piece] : NULL);
  gtk_label_set_text (self->title, _ ("What Could Take a Piece?"));
  gtk_label_set_text (self->empty, _ ("Pick any piece on the board."));
  if (self->piece != RITH_NO_PIECE)
    fill_list (self, position);
  gtk_widget_set_visible (GTK_WIDGET (self->list), self->takings != NULL && self->takings->len > 0);
  update_marks (self);
}

/* Picking */

static void
pick (RithTakingsPanel *self, RithPieceId piece)
{
  self->piece = piece;
  update (self);
  g_signal_emit (self, picked_signal, 0, self->piece != RITH_NO_PIECE);
  if (self->piece != RITH_NO_PIECE)
    rith_announce (GTK_WIDGET (self->view), gtk_label_get_text (self->title));
}

static void
on_square_activated (RithTakingsPanel *self, guint square)
{
  RithPieceId piece = rith_session_get_position (self->session)->ids[square];

  if (gtk_widget_get_visible (GTK_WIDGET (self)) && piece != RITH_NO_PIECE)
    pick (self, piece);
}

static gboolean
close_panel (RithTakingsPanel *self)
{
  gboolean was_open = gtk_widget_get_visible (GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  return was_open;
}

/* It opens on the selected piece, if there is one. */
static void
on_visible_changed (RithTakingsPanel *self)
{
  gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (self));
  RithPieceId piece = rith_move_input_get_selected (rith_play_board_get_input (self->board));

  rith_play_board_set_picking (self->board, is_open);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  pick (self, is_open ? piece : RITH_NO_PIECE);
}

void
rith_takings_panel_bind (RithTakingsPanel *self, RithSession *session, RithPlayBoard *board)
{
  self->session = g_object_ref (session);
  self->board = g_object_ref (board);
  self->view = g_object_ref (rith_play_board_get_view (board));
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (close_panel), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "activated", G_CALLBACK (on_square_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "cancelled", G_CALLBACK (close_panel), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->against, "toggled", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (update_marks), self);
  g_signal_connect (self, "notify::visible", G_CALLBACK (on_visible_changed), NULL);
}

static void
rith_takings_panel_finalize (GObject *object)
{
  RithTakingsPanel *self = RITH_TAKINGS_PANEL (object);

  g_clear_pointer (&self->takings, g_array_unref);
  g_clear_object (&self->session);
  g_clear_object (&self->view);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (rith_takings_panel_parent_class)->finalize (object);
}

static void
rith_takings_panel_class_init (RithTakingsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_takings_panel_finalize;

  picked_signal = g_signal_new ("picked", RITH_TYPE_TAKINGS_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (RITH_TYPE_PIECE_VIEW);
  gtk_widget_class_set_css_name (widget_class, "takingspanel");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/play/rith-takings-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, RithTakingsPanel, picture);
  gtk_widget_class_bind_template_child (widget_class, RithTakingsPanel, title);
  gtk_widget_class_bind_template_child (widget_class, RithTakingsPanel, against);
  gtk_widget_class_bind_template_child (widget_class, RithTakingsPanel, empty);
  gtk_widget_class_bind_template_child (widget_class, RithTakingsPanel, list);
  gtk_widget_class_bind_template_child (widget_class, RithTakingsPanel, more);
  gtk_widget_class_bind_template_callback (widget_class, show_all);
}

static void
rith_takings_panel_init (RithTakingsPanel *self)
{
  self->piece = RITH_NO_PIECE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
