/* Named shares of a whole, as bars in a grid. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  const char *title;
  guint count;
} RithShare;

/* Shows the @shares that are not empty, the largest first, and hides @grid if there are none. It
 * sorts them in place. */
void rith_share_list_show (GtkGrid *grid, RithShare *shares, guint n_shares, guint whole);

G_END_DECLS
