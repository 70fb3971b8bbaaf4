#include "app/widgets/rith-fold.h"

/* RITH_FOLD_UNDER */
#define NARROWEST_SIDEBAR 340
#define WIDEST_SIDEBAR 480
#define SIDEBAR_HEIGHT 290
#define LEAST_CONTENT_WIDTH 280

/* RITH_FOLD_BOARD: a gap, and the board with its frame, long side over short. */
#define SPACING 4
#define BOARD_RATIO 1.9

/* RITH_FOLD_TABS: a pane's least width beside others, and the most that all are given. */
#define N_COLUMNS 3
#define COLUMN_WIDTH 350
#define MAX_WIDTH 2000

G_DEFINE_ENUM_TYPE (RithFold,
                    rith_fold,
                    G_DEFINE_ENUM_VALUE (RITH_FOLD_OVER, "over"),
                    G_DEFINE_ENUM_VALUE (RITH_FOLD_UNDER, "under"),
                    G_DEFINE_ENUM_VALUE (RITH_FOLD_BOARD, "board"),
                    G_DEFINE_ENUM_VALUE (RITH_FOLD_TABS, "tabs"))

int
rith_least_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum = 0;

  if (widget != NULL)
    gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
least_width (GtkWidget *widget)
{
  return rith_least_size (widget, GTK_ORIENTATION_HORIZONTAL, -1);
}

static int
least_height (GtkWidget *widget, int width)
{
  return rith_least_size (widget, GTK_ORIENTATION_VERTICAL, width);
}

static int
least_of_columns (GtkWidget *const *panes, GtkOrientation orientation)
{
  int minimum = 0;

  for (RithPane pane = 0; pane < N_COLUMNS; pane++)
    minimum = MAX (minimum, rith_least_size (panes[pane], orientation, -1));
  return minimum;
}

int
rith_fold_measure (RithFold fold, GtkWidget *const *panes, GtkOrientation orientation)
{
  gboolean has_tabs = fold == RITH_FOLD_TABS;
  int upper =
      rith_least_size (panes[has_tabs ? RITH_PANE_TABS : RITH_PANE_CONTENT], orientation, -1);
  int lower = has_tabs ? least_of_columns (panes, orientation)
                       : rith_least_size (panes[RITH_PANE_SIDEBAR], orientation, -1);

  if (fold == RITH_FOLD_BOARD)
    return upper + SPACING + lower;
  return orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (upper, lower) : upper + lower;
}

static RithPlacement
place_two (GtkAllocation content, GtkAllocation sidebar)
{
  return (RithPlacement){
    .areas = { [RITH_PANE_CONTENT] = content, [RITH_PANE_SIDEBAR] = sidebar },
    .folded = sidebar.x == 0,
  };
}

static RithPlacement
place_beside_or_under (GtkWidget *sidebar, int width, int height)
{
  int side = MAX (CLAMP (width / 4, NARROWEST_SIDEBAR, WIDEST_SIDEBAR), least_width (sidebar));
  int foot = MAX (MIN (SIDEBAR_HEIGHT, height / 2), least_height (sidebar, width));

  if (width > height && width >= side + LEAST_CONTENT_WIDTH)
    return place_two ((GtkAllocation){ 0, 0, width - side, height },
                      (GtkAllocation){ width - side, 0, side, height });
  return place_two ((GtkAllocation){ 0, 0, width, height - foot },
                    (GtkAllocation){ 0, height - foot, width, foot });
}

/* The height that the content of a scrolled window has at some width. */
static int
unscrolled_height (GtkWidget *scroller, int width)
{
  int natural;

  gtk_widget_measure (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)),
                      GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural;
}

static RithPlacement
place_under_board (GtkWidget *board, GtkWidget *sidebar, int width, int height)
{
  int least_board = least_height (board, -1);
  int room = MIN (height / 3, height - SPACING - least_board);
  int wanted = unscrolled_height (sidebar, width);
  int tall = MAX (MIN (wanted, room), least_height (sidebar, -1));
  int board_height = MIN (height - SPACING - tall, MAX ((int) (width / BOARD_RATIO), least_board));
  int top = (height - board_height - SPACING - tall) / 2;

  return place_two ((GtkAllocation){ 0, top, width, board_height },
                    (GtkAllocation){ 0, top + board_height + SPACING, width, tall });
}

static RithPlacement
place_beside_board (GtkWidget *board, GtkWidget *sidebar, int width, int height)
{
  int least_board = least_width (board);
  int board_width = MIN (width - SPACING - least_width (sidebar),
                         MAX ((int) (height / BOARD_RATIO), least_board));
  int wide = width - SPACING - board_width;
  int wanted = unscrolled_height (sidebar, wide);
  int least_tall = least_height (sidebar, -1);
  int tall = CLAMP (wanted, least_tall, height);

  return place_two ((GtkAllocation){ 0, 0, board_width, height },
                    (GtkAllocation){ board_width + SPACING, (height - tall) / 2, wide, tall });
}

static RithPlacement
place_columns (GtkWidget *const *panes, RithPane chosen, int full_width, int height)
{
  /* Each pane's share of the width that is to spare. */
  static const int weights[N_COLUMNS] = { 1, 3, 6 };
  int column = MAX (COLUMN_WIDTH, least_of_columns (panes, GTK_ORIENTATION_HORIZONTAL));
  int width = MIN (full_width, MAX (MAX_WIDTH, N_COLUMNS * column));
  RithPlacement placement = { .folded = width < N_COLUMNS * column };
  guint first = placement.folded ? chosen : 0;
  guint end = MIN (first + MAX (width / column, 1), N_COLUMNS);
  int spare = width - (int) (end - first) * column;
  int top = placement.folded ? least_height (panes[RITH_PANE_TABS], width) : 0;
  int x = (full_width - width) / 2;
  int total_weight = 0;

  if (placement.folded)
    placement.areas[RITH_PANE_TABS] = (GtkAllocation){ x, 0, width, top };

  for (RithPane pane = first; pane < end; pane++)
    total_weight += weights[pane];
  for (RithPane pane = first; pane < end; pane++)
    {
      placement.areas[pane] =
          (GtkAllocation){ x, top, column + spare * weights[pane] / total_weight, height - top };
      x += placement.areas[pane].width;
    }
  return placement;
}

RithPlacement
rith_fold_place (RithFold fold, GtkWidget *const *panes, RithPane chosen, int width, int height)
{
  GtkWidget *content = panes[RITH_PANE_CONTENT];
  GtkWidget *sidebar = panes[RITH_PANE_SIDEBAR];

  if (fold == RITH_FOLD_TABS)
    return place_columns (panes, chosen, width, height);
  if (fold == RITH_FOLD_UNDER)
    return place_beside_or_under (sidebar, width, height);
  return width > height ? place_under_board (content, sidebar, width, height)
                        : place_beside_board (content, sidebar, width, height);
}

int
rith_scale_with_text (GtkWidget *widget, int length)
{
  const int usual_dpi = 96 * 1024;
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return length * MAX (dpi, usual_dpi) / usual_dpi;
}
