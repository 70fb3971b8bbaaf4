#include "app/play/rith-turn-row.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "model/rith-property.h"
#include "model/session/rith-notes.h"

#define INDENT 14

/* Deeper lines would leave the moves no room. */
#define MOST_INDENTS 5

#define TAKEN_SIZE 28

/* The captions name them all. */
#define MOST_TAKEN 3

struct _RithTurnRow
{
  AdwBin parent_instance;
  GtkLabel *number;
  RithPieceView *mover;
  GtkLabel *notation;
  GtkLabel *remark;
  GtkLabel *captures;
  GtkLabel *note;
  GtkBox *taken;

  RithNode *node;
  char *name; /* which has all that the row says */
};

static guint menu_asked_signal;

G_DEFINE_FINAL_TYPE (RithTurnRow, rith_turn_row, ADW_TYPE_BIN)

static void
rith_turn_row_finalize (GObject *object)
{
  g_clear_object (&RITH_TURN_ROW (object)->node);
  g_free (RITH_TURN_ROW (object)->name);

  G_OBJECT_CLASS (rith_turn_row_parent_class)->finalize (object);
}

static void
on_menu_gesture (RithTurnRow *self)
{
  g_signal_emit (self, menu_asked_signal, 0, self->node);
}

static void
rith_turn_row_class_init (RithTurnRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_turn_row_finalize;
  menu_asked_signal = g_signal_new ("menu-asked", RITH_TYPE_TURN_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, RITH_TYPE_NODE);

  g_type_ensure (RITH_TYPE_PIECE_VIEW);
  gtk_widget_class_set_css_name (widget_class, "turnrow");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-turn-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, number);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, mover);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, notation);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, remark);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, captures);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, note);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, taken);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_gesture);
}

static void
rith_turn_row_init (RithTurnRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && text[0] != '\0');
}

static void
show_taken (RithTurnRow *self, const RithReport *report)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->taken))) != NULL)
    gtk_box_remove (self->taken, child);
  for (guint i = 0; i < MIN (rith_report_get_n_captures (report), MOST_TAKEN); i++)
    gtk_box_append (self->taken,
                    rith_piece_view_new (&rith_report_get_capture (report, i)->taken, TAKEN_SIZE));
}

/* A list keeps some two hundred rows, and each move shows them all anew: only a change may cost. */
static void
describe (RithTurnRow *self, RithNode *node, const char *remark, guint nesting)
{
  RithTurn *turn = rith_node_get_turn (node);
  g_autofree char *number = g_strdup_printf ("%u.", rith_turn_get_number (turn));
  g_autofree char *move = rith_turn_dup_notation (turn);
  g_autofree char *notation =
      g_strconcat (move, rith_judgement_sign (rith_node_get_judgement (node)), NULL);
  g_autofree char *captures = rith_turn_dup_captures (turn);
  g_autofree char *note = rith_notes_dup_text (node);
  g_autofree char *name = g_strjoin (" ", nesting > 0 ? _ ("Side line:") : "", number, notation,
                                     captures, remark, note, NULL);
  gboolean is_other = g_set_object (&self->node, node);
  RithPiece mover = rith_turn_get_report (turn)->mover;

  if (!rith_set_text (&self->name, g_strstrip (name)) && !is_other)
    return;

  /* The notation names the face, and its badge would not read at this size. */
  mover.in_use = 0;
  rith_piece_view_set_piece (self->mover, &mover);
  show_taken (self, rith_turn_get_report (turn));
  show_text (self->number, number);
  show_text (self->notation, notation);
  show_text (self->captures, captures);
  show_text (self->remark, remark);
  show_text (self->note, note);

  /* The list's own item takes the focus, so that is what needs the name. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
set_style (RithTurnRow *self, const char *style, gboolean applies)
{
  if (applies)
    gtk_widget_add_css_class (GTK_WIDGET (self), style);
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), style);
}

void
rith_turn_row_show (RithTurnRow *self, RithSession *session, RithNode *node, guint nesting)
{
  RithGame *game = rith_session_get_game (session);
  RithMoveVerdict *mistake = rith_reviewer_find_mistake (rith_session_get_reviewer (session), node);

  describe (self, node,
            mistake != NULL ? rith_verdict_kind_title (rith_move_verdict_get_kind (mistake)) : "",
            nesting);
  gtk_widget_set_margin_start (GTK_WIDGET (self), INDENT * (int) MIN (nesting, MOST_INDENTS));
  set_style (self, "current", node == rith_session_get_node (session));
  set_style (self, "undone",
             nesting == 0 && rith_node_get_number (node) > rith_game_get_current (game));
  set_style (self, "side", nesting > 0);
  set_style (self, "first", rith_game_starts_side_line (game, node));
}
