/* What the parts of RithBoardView share: its state, its painting and its input. */

#pragma once

#include "app/board/rith-board-cell.h"
#include "app/board/rith-board-view.h"
#include "draw/rith-geometry.h"

G_BEGIN_DECLS

struct _RithBoardView
{
  GtkWidget parent_instance;

  RithRules rules;
  RithPosition position;
  RithReport *report; /* the last move, or NULL */
  GData *layers;      /* of RithMarks */
  RithFraming framing;
  RithGeometry geometry;
  RithBoardCell *cells[RITH_N_SQUARES];
  GtkWidget *popover; /* while one is up */

  AdwAnimation *animation; /* its value is the time into the last move */
  gboolean travelling;     /* the moved piece has yet to arrive */

  /* Kept from frame to frame; NULL when out of date. */
  GskRenderNode *board_node;
  GskRenderNode *under_node;
  GskRenderNode *over_node;

  RithSquare cursor;
  RithSquare pointed;
  RithSquare pressed; /* where the button went down, while it is down */
  RithSquare dragged; /* where the piece under the pointer came from */
  RithSquare dropped; /* the same, while "dropped" is being emitted */
  RithPoint pointer;
};

void rith_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
void rith_board_view_redraw_board (RithBoardView *self);
void rith_board_view_redraw_marks (RithBoardView *self);

void rith_board_view_class_init_input (GtkWidgetClass *widget_class);
void rith_board_view_init_input (RithBoardView *self);

/* Puts a dragged piece back, and ignores the rest of that gesture. */
void rith_board_view_abandon_drag (RithBoardView *self);

G_END_DECLS
