/* Lays out a page of the Study view. Its four children are a bar of tabs and three panes: pieces, a
 * list and a picture. If the panes do not fit side by side, the tabs appear and choose one,
 * which has the next beside it if there is room.
 *
 * Property: "pane", from 0 to 2, which is also the action "panes.show". */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  RITH_PANE_PIECES,
  RITH_PANE_LIST,
  RITH_PANE_PICTURE,
  RITH_N_PANES,
} RithPane;

#define RITH_TYPE_STUDY_PANES (rith_study_panes_get_type ())
G_DECLARE_FINAL_TYPE (RithStudyPanes, rith_study_panes, RITH, STUDY_PANES, GtkWidget)

G_END_DECLS
