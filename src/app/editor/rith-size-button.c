#include "app/editor/rith-size-button.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-label-bin.h"
#include "app/widgets/rith-rows.h"
#include "setup/rith-arrange.h"

#define LAYER "editor-size"

struct _RithSizeButton
{
  AdwBin parent_instance;
  RithDraft *draft;
  RithBoardView *board;

  GtkMenuButton *button;
  GtkGrid *grid; /* a row for each file and a column for each rank */
  GtkLabel *heading;
  GtkLabel *loss;
  GtkLabel *values;
};

G_DEFINE_FINAL_TYPE (RithSizeButton, rith_size_button, ADW_TYPE_BIN)

static char *
dup_size_name (RithSize size)
{
  return g_strdup_printf ("%u × %u", size.files, size.ranks);
}

static RithSize
size_of_cell (RithSizeButton *self, GtkWidget *cell)
{
  int rank;
  int file;

  gtk_grid_query_child (self->grid, cell, &rank, &file, NULL, NULL);
  return (RithSize){ (guint8) (file + 1), (guint8) (rank + 1) };
}

static void
fill_cells (RithSizeButton *self, RithSize size)
{
  for (int file = 0; file < RITH_N_FILES; file++)
    for (int rank = 0; rank < RITH_N_RANKS; rank++)
      {
        GtkWidget *cell = gtk_grid_get_child_at (self->grid, rank, file);

        if (file < size.files && rank < size.ranks)
          gtk_widget_add_css_class (cell, "inside");
        else
          gtk_widget_remove_css_class (cell, "inside");
      }
}

static void
preview (RithSizeButton *self, GtkWidget *cell)
{
  RithSize size = size_of_cell (self, cell);
  RithPosition position = *rith_draft_get_position (self->draft);
  RithSet lost = rith_arrange_resize (&position, size);
  guint count = rith_set_size (lost);
  g_autofree char *heading = g_strdup_printf (_ ("%u files, %u ranks"), size.files, size.ranks);
  g_autofree char *values = rith_arrange_list_values (rith_draft_get_position (self->draft), lost);
  g_autofree char *loss = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u piece would fall off", "%u pieces would fall off", count),
      count);
  g_autofree char *description = count > 0 ? g_strconcat (loss, ". ", values, NULL) : NULL;

  fill_cells (self, size);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->loss, count > 0 ? loss : _ ("Every piece stays on the board"));
  gtk_label_set_text (self->values, values);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
  rith_board_view_mark_squares (self->board, LAYER, RITH_MARK_VICTIM, lost);
}

static void
on_cell_clicked (RithSizeButton *self, GtkWidget *cell)
{
  RithPosition position = *rith_draft_get_position (self->draft);
  guint count = rith_set_size (rith_arrange_resize (&position, size_of_cell (self, cell)));
  g_autofree char *news =
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u piece fell off. Undo brings it back.",
                                    "%u pieces fell off. Undo brings them back.", count),
                       count);

  gtk_menu_button_popdown (self->button);
  rith_draft_set_position (self->draft, &position);
  if (count > 0)
    rith_show_toast (GTK_WIDGET (self), news);
}

static void
on_cell_focused (RithSizeButton *self, GParamSpec *pspec, GtkWidget *cell)
{
  if (gtk_widget_has_focus (cell))
    preview (self, cell);
}

static void
on_cell_entered (RithSizeButton *self, double x, double y, GtkEventController *motion)
{
  preview (self, gtk_event_controller_get_widget (motion));
}

static GtkWidget *
new_cell (RithSizeButton *self, RithSize size)
{
  g_autofree char *name = dup_size_name (size);
  GtkEventController *motion;
  GtkWidget *cell;

  if (size.files < RITH_MIN_FILES || size.ranks < RITH_MIN_RANKS)
    return adw_bin_new ();

  cell = gtk_button_new ();
  motion = gtk_event_controller_motion_new ();
  gtk_widget_add_controller (cell, motion);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_cell_entered), self);
  g_signal_connect_swapped (cell, "notify::has-focus", G_CALLBACK (on_cell_focused), self);
  rith_widget_set_accessible_label (cell, name);
  g_signal_connect_swapped (cell, "clicked", G_CALLBACK (on_cell_clicked), self);
  return cell;
}

/* The cells are made when they are first wanted. */
static void
on_shown (RithSizeButton *self)
{
  RithSize size = rith_draft_get_position (self->draft)->size;
  GtkWidget *cell;

  if (gtk_widget_get_first_child (GTK_WIDGET (self->grid)) == NULL)
    for (guint8 file = 0; file < RITH_N_FILES; file++)
      for (guint8 rank = 0; rank < RITH_N_RANKS; rank++)
        gtk_grid_attach (self->grid, new_cell (self, (RithSize){ file + 1, rank + 1 }), rank, file,
                         1, 1);

  cell = gtk_grid_get_child_at (self->grid, size.ranks - 1, size.files - 1);
  gtk_widget_grab_focus (cell);
  preview (self, cell);
}

static void
on_closed (RithSizeButton *self)
{
  if (self->board != NULL)
    rith_board_view_set_marks (self->board, LAYER, NULL);
}

static void
on_draft_changed (RithSizeButton *self)
{
  g_autofree char *name = dup_size_name (rith_draft_get_position (self->draft)->size);

  gtk_menu_button_set_label (self->button, name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->button),
                                 GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Board Size"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
}

static void
rith_size_button_dispose (GObject *object)
{
  RithSizeButton *self = RITH_SIZE_BUTTON (object);

  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), RITH_TYPE_SIZE_BUTTON);
  g_clear_object (&self->draft);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (rith_size_button_parent_class)->dispose (object);
}

static void
rith_size_button_class_init (RithSizeButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_size_button_dispose;

  g_type_ensure (RITH_TYPE_LABEL_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/editor/rith-size-button.ui");
  gtk_widget_class_bind_template_child (widget_class, RithSizeButton, button);
  gtk_widget_class_bind_template_child (widget_class, RithSizeButton, grid);
  gtk_widget_class_bind_template_child (widget_class, RithSizeButton, heading);
  gtk_widget_class_bind_template_child (widget_class, RithSizeButton, loss);
  gtk_widget_class_bind_template_child (widget_class, RithSizeButton, values);
  gtk_widget_class_bind_template_callback (widget_class, on_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
}

static void
rith_size_button_init (RithSizeButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
rith_size_button_bind (RithSizeButton *self, RithDraft *draft, RithBoardView *board)
{
  self->draft = g_object_ref (draft);
  self->board = g_object_ref (board);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
}
