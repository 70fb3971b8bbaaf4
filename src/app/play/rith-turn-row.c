#include "app/play/rith-turn-row.h"

#include "app/board/rith-piece-view.h"

struct _RithTurnRow
{
  AdwBin parent_instance;
  GtkLabel *number;
  RithPieceView *mover;
  GtkLabel *notation;
  GtkLabel *remark;
  GtkLabel *captures;

  RithTurn *turn;
};

G_DEFINE_FINAL_TYPE (RithTurnRow, rith_turn_row, ADW_TYPE_BIN)

static void
rith_turn_row_finalize (GObject *object)
{
  g_clear_object (&RITH_TURN_ROW (object)->turn);

  G_OBJECT_CLASS (rith_turn_row_parent_class)->finalize (object);
}

static void
rith_turn_row_class_init (RithTurnRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_turn_row_finalize;
  g_type_ensure (RITH_TYPE_PIECE_VIEW);
  gtk_widget_class_set_css_name (widget_class, "turnrow");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-turn-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, number);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, mover);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, notation);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, remark);
  gtk_widget_class_bind_template_child (widget_class, RithTurnRow, captures);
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
describe (RithTurnRow *self, RithTurn *turn, const char *remark)
{
  g_autofree char *number = g_strdup_printf ("%u.", rith_turn_get_number (turn));
  g_autofree char *notation = rith_turn_dup_notation (turn);
  g_autofree char *captures = rith_turn_dup_captures (turn);
  g_autofree char *name = g_strjoin (" ", number, notation, captures, remark, NULL);
  RithPiece mover = rith_turn_get_report (turn)->mover;

  /* The notation names the face, and its badge would not read at this size. */
  mover.in_use = 0;
  rith_piece_view_set_piece (self->mover, &mover);
  show_text (self->number, number);
  show_text (self->notation, notation);
  show_text (self->captures, captures);
  show_text (self->remark, remark);

  /* The list's own item takes the focus, so that is what needs the name. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, g_strchomp (name), -1);
}

/* A list keeps some two hundred rows, and each move shows them all anew: only a change may cost. */
void
rith_turn_row_show (RithTurnRow *self, RithTurn *turn, guint current, const char *remark)
{
  guint place = rith_turn_get_number (turn);
  const char *style = place > current ? "undone" : "made";

  if (g_set_object (&self->turn, turn) ||
      !g_str_equal (gtk_label_get_text (self->remark), remark != NULL ? remark : ""))
    describe (self, turn, remark);

  if (place == current)
    style = "current";
  if (!gtk_widget_has_css_class (GTK_WIDGET (self), style))
    gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ style, NULL });
}
