/* The ways in which a RithSplitView shares its room among its panes. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  RITH_FOLD_OVER,  /* the sidebar goes away, and slides in over the content when it is asked for */
  RITH_FOLD_UNDER, /* it goes under the content, so that neither ever hides the other */
  RITH_FOLD_BOARD, /* it scrolls, under a board that lies and beside one that stands */
  RITH_FOLD_TABS,  /* tabs choose one of three panes, which has the next beside it if there is room
                    */
} RithFold;

typedef enum
{
  RITH_PANE_START,
  RITH_PANE_CONTENT,
  RITH_PANE_SIDEBAR,
  RITH_PANE_TABS,
  RITH_N_PANES,
} RithPane;

typedef struct
{
  GtkAllocation areas[RITH_N_PANES]; /* empty for a pane that is not shown */
  gboolean folded;
} RithPlacement;

#define RITH_TYPE_FOLD (rith_fold_get_type ())
GType rith_fold_get_type (void);

/* These take a widget or NULL for each RithPane. RITH_FOLD_OVER is left to an AdwFlap. */
int rith_fold_measure (RithFold fold, GtkWidget *const *panes, GtkOrientation orientation);
RithPlacement
rith_fold_place (RithFold fold, GtkWidget *const *panes, RithPane chosen, int width, int height);

/* The minimum size of a widget; 0 for NULL. */
int rith_least_size (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* A @length in pixels, grown as much as the desktop enlarges text. */
int rith_scale_with_text (GtkWidget *widget, int length);

G_END_DECLS
