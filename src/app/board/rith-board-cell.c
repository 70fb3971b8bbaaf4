#include "app/board/rith-board-cell.h"

#include <glib/gi18n-lib.h>

#include "model/rith-property.h"
#include "text/rith-words.h"

struct _RithBoardCell
{
  GtkWidget parent_instance;

  RithSquare square;
  char *name;
  char *description;
  char *faces; /* a pyramid's: the description while there is no other */
};

G_DEFINE_FINAL_TYPE (RithBoardCell, rith_board_cell, GTK_TYPE_WIDGET)

/* An action of the cell's own, so that assistive tools can click it. */
static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (widget);
  gtk_widget_activate_action (widget, "board.activate", "y", RITH_BOARD_CELL (widget)->square);
}

static void
rith_board_cell_finalize (GObject *object)
{
  RithBoardCell *self = RITH_BOARD_CELL (object);

  g_free (self->name);
  g_free (self->description);
  g_free (self->faces);
  G_OBJECT_CLASS (rith_board_cell_parent_class)->finalize (object);
}

static void
rith_board_cell_class_init (RithBoardCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rith_board_cell_finalize;
  gtk_widget_class_set_css_name (widget_class, "square");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  gtk_widget_class_install_action (widget_class, "square.activate", NULL, activate);
}

static void
rith_board_cell_init (RithBoardCell *self)
{
  self->description = g_strdup ("");
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

RithBoardCell *
rith_board_cell_new (RithSquare square)
{
  RithBoardCell *self = g_object_new (RITH_TYPE_BOARD_CELL, NULL);

  self->square = square;
  rith_board_cell_set_piece (self, NULL);
  return self;
}

RithSquare
rith_board_cell_get_square (RithBoardCell *self)
{
  return self->square;
}

static char *
describe_faces (const RithPiece *pyramid)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < pyramid->n_faces; i++)
    {
      g_autofree char *face = rith_face_describe (&pyramid->faces[i]);

      g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", face);
    }
  /* Translators: what a screen reader says of a pyramid. %s is such as “circle 1, square 36”. */
  return g_strdup_printf (_ ("Faces: %s"), list->str);
}

void
rith_board_cell_set_piece (RithBoardCell *self, const RithPiece *piece)
{
  const char *square = rith_square_name (self->square);
  g_autofree char *words = piece != NULL ? rith_piece_describe (piece) : NULL;
  /* Translators: what a screen reader calls a square of the board: “c5, empty”. */
  g_autofree char *name = piece == NULL ? g_strdup_printf (_ ("%s, empty"), square)
                                        : g_strdup_printf ("%s, %s", square, words);

  g_free (self->faces);
  self->faces = piece != NULL && rith_piece_is_pyramid (piece) ? describe_faces (piece) : NULL;
  rith_board_cell_set_description (self, NULL);
  if (rith_set_text (&self->name, name))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    self->name, -1);
}

void
rith_board_cell_set_description (RithBoardCell *self, const char *description)
{
  if (rith_set_text (&self->description, description != NULL ? description : self->faces))
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    self->description, -1);
}
