#include "app/editor/rith-workbench.h"

#define SPACING 4

/* The board with its frame, long side over short. */
#define BOARD_RATIO 1.9

static int
least (GtkWidget *widget, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (widget, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  *minimum = *natural = least (gtk_widget_get_first_child (widget), orientation) + SPACING +
                        least (gtk_widget_get_last_child (widget), orientation);
}

/* The height that the content of a scrolled window has at some width. */
static int
content_height (GtkWidget *scroller, int width)
{
  int natural;

  gtk_widget_measure (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)),
                      GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural;
}

static void
place_under (GtkWidget *board, GtkWidget *palette, int width, int height)
{
  int least_board = least (board, GTK_ORIENTATION_VERTICAL);
  int least_palette = least (palette, GTK_ORIENTATION_VERTICAL);
  int wanted = content_height (palette, width);
  int tall = MAX (MIN (wanted, MIN (height / 3, height - SPACING - least_board)), least_palette);
  int board_height = MIN (height - SPACING - tall, MAX ((int) (width / BOARD_RATIO), least_board));
  int top = (height - board_height - SPACING - tall) / 2;

  gtk_widget_size_allocate (board, &(GtkAllocation){ 0, top, width, board_height }, -1);
  gtk_widget_size_allocate (palette,
                            &(GtkAllocation){ 0, top + board_height + SPACING, width, tall }, -1);
}

static void
place_beside (GtkWidget *board, GtkWidget *palette, int width, int height)
{
  int least_board = least (board, GTK_ORIENTATION_HORIZONTAL);
  int least_palette = least (palette, GTK_ORIENTATION_HORIZONTAL);
  int board_width =
      MIN (width - SPACING - least_palette, MAX ((int) (height / BOARD_RATIO), least_board));
  int wide = width - SPACING - board_width;
  int wanted = content_height (palette, wide);
  int least_tall = least (palette, GTK_ORIENTATION_VERTICAL);
  int tall = CLAMP (wanted, least_tall, height);

  gtk_widget_size_allocate (board, &(GtkAllocation){ 0, 0, board_width, height }, -1);
  gtk_widget_size_allocate (
      palette, &(GtkAllocation){ board_width + SPACING, (height - tall) / 2, wide, tall }, -1);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  (width > height ? place_under : place_beside) (gtk_widget_get_first_child (widget),
                                                 gtk_widget_get_last_child (widget), width, height);
}

GtkLayoutManager *
rith_workbench_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
