/* A list view binds some 200 items at a time, however few it shows. That is too many for rows with
 * pictures or menus, so here an item gets its row only when it comes into sight. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  int least_height; /* of a row */
  GtkWidget *(*new_row) (gpointer item, GtkListView *list);
  char *(*dup_label) (gpointer item); /* for a screen reader */
} RithRowMaker;

/* @maker is not copied. */
void rith_list_view_make_rows_in_sight (GtkListView *list, const RithRowMaker *maker);

G_END_DECLS
