/* Finds the parts of a RithBoardView as a screen reader would, in the tree of widgets. */

#pragma once

#include "app/board/rith-board-cell.h"
#include "app/board/rith-board-view.h"

G_BEGIN_DECLS

static inline RithBoardCell *
rith_test_cell (RithBoardView *view, RithSquare square)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (RITH_IS_BOARD_CELL (child) &&
        rith_board_cell_get_square (RITH_BOARD_CELL (child)) == square)
      return RITH_BOARD_CELL (child);
  g_assert_not_reached ();
}

/* NULL unless one is up. */
static inline GtkWidget *
rith_test_popover (RithBoardView *view)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (view));

  while (child != NULL && !(GTK_IS_POPOVER (child) && gtk_widget_get_visible (child)))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

G_END_DECLS
