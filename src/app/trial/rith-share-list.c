#include "app/trial/rith-share-list.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-rows.h"

/* So that the bars of every list line up. */
#define TITLE_CHARS 17
#define FIGURE_CHARS 5

enum
{
  TITLE,
  BAR,
  FIGURE
};

static int
compare_shares (gconstpointer a, gconstpointer b)
{
  const RithShare *one = a;
  const RithShare *other = b;

  if (one->count != other->count)
    return one->count > other->count ? -1 : 1;
  return g_utf8_collate (one->title, other->title);
}

static void
add_row (GtkGrid *grid, int row)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "width-chars",
                                   TITLE_CHARS, "max-width-chars", TITLE_CHARS, NULL);
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *figure =
      g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", FIGURE_CHARS, NULL);

  gtk_widget_add_css_class (figure, "numeric");
  gtk_grid_attach (grid, title, TITLE, row, 1, 1);
  gtk_grid_attach (grid, bar, BAR, row, 1, 1);
  gtk_grid_attach (grid, figure, FIGURE, row, 1, 1);
}

static void
fill_row (GtkGrid *grid, int row, const char *title, double share)
{
  g_autofree char *figure =
      share < 0.01 ? g_strdup (_ ("<1%")) : g_strdup_printf (_ ("%.0f%%"), 100 * share);
  GtkWidget *bar = gtk_grid_get_child_at (grid, BAR, row);

  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, TITLE, row)), title);
  gtk_label_set_text (GTK_LABEL (gtk_grid_get_child_at (grid, FIGURE, row)), figure);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (bar), share);
  rith_widget_set_accessible_label (bar, title);
}

void
rith_share_list_show (GtkGrid *grid, RithShare *shares, guint n_shares, guint whole)
{
  int row = 0;

  qsort (shares, n_shares, sizeof *shares, compare_shares);
  for (; row < (int) n_shares && shares[row].count > 0; row++)
    {
      if (gtk_grid_get_child_at (grid, TITLE, row) == NULL)
        add_row (grid, row);
      fill_row (grid, row, shares[row].title, (double) shares[row].count / whole);
    }
  while (gtk_grid_get_child_at (grid, TITLE, row) != NULL)
    gtk_grid_remove_row (grid, row);
  gtk_widget_set_visible (GTK_WIDGET (grid), row > 0);
}
