#include "app/learn/rith-piece-row.h"

#include "app/board/rith-piece-view.h"

#define PIECE_SIZE 40

/* Pieces shrink to keep within this, which fits a phone beside a label. */
#define WIDEST_ROW 210

void
rith_piece_row_fill (
    GtkBox *row, const RithRules *rules, const RithPosition *position, RithSet ids, RithSet winning)
{
  RithPieceId sorted[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (position, ids, sorted);
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (row))) != NULL)
    gtk_box_remove (row, child);

  for (guint i = 0; i < count; i++)
    {
      RithPiece piece = rith_rules_piece_as_shown (rules, &position->pieces[sorted[i]]);

      child = rith_piece_view_new (&piece, (int) MIN (PIECE_SIZE, WIDEST_ROW / count));
      rith_piece_view_set_highlighted (RITH_PIECE_VIEW (child), rith_set_has (winning, sorted[i]));
      gtk_box_append (row, child);
    }
}
