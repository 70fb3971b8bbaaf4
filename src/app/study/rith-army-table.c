#include "app/study/rith-army-table.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "model/rith-enums.h"
#include "setup/rith-army.h"
#include "text/rith-words.h"

#define PIECE_SIZE 48
#define N_CELLS (RITH_ARMY_ROWS * RITH_ARMY_COLUMNS)

struct _RithArmyTable
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkGrid *grid;
  GtkLabel *formula;

  RithArmy army;
  GtkWidget *cells[N_CELLS]; /* row by row */
};

enum
{
  PROP_SIDE = 1
};

G_DEFINE_FINAL_TYPE (RithArmyTable, rith_army_table, GTK_TYPE_BOX)

/* N_CELLS if none has that state. */
static guint
find_cell (RithArmyTable *self, GtkStateFlags state)
{
  guint cell = 0;

  while (cell < N_CELLS && (gtk_widget_get_state_flags (self->cells[cell]) & state) == 0)
    cell++;
  return cell;
}

static void
show_formula (RithArmyTable *self, guint cell)
{
  guint row = cell / RITH_ARMY_COLUMNS;
  guint column = cell % RITH_ARMY_COLUMNS;
  guint sources = cell < N_CELLS ? rith_army_row_sources (row) : 0;
  g_autofree char *formula = cell < N_CELLS ? rith_army_explain (&self->army, row, column) : NULL;

  gtk_label_set_text (self->formula,
                      formula != NULL ? formula : _ ("Point at a piece to see its formula."));
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->formula),
      (const char *[]){ "formula", formula != NULL ? "shown" : NULL, NULL });
  for (guint i = 0; i < N_CELLS; i++)
    rith_piece_view_set_highlighted (
        RITH_PIECE_VIEW (gtk_button_get_child (GTK_BUTTON (self->cells[i]))),
        i % RITH_ARMY_COLUMNS == column && (sources & 1U << i / RITH_ARMY_COLUMNS) != 0);
}

static void
on_cell_state_changed (RithArmyTable *self)
{
  guint pointed;

  /* Cells still change state while the table is taken apart. */
  if (self->grid == NULL)
    return;

  pointed = find_cell (self, GTK_STATE_FLAG_PRELIGHT);
  show_formula (self, pointed < N_CELLS ? pointed : find_cell (self, GTK_STATE_FLAG_FOCUSED));
}

static GtkWidget *
new_cell (const RithArmy *army, guint row, guint column)
{
  const RithPiece *piece = &army->pieces[row][column];
  g_autofree char *name = rith_piece_describe (piece);
  g_autofree char *formula = rith_army_explain (army, row, column);
  GtkWidget *cell = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
                                  rith_piece_view_new (piece, PIECE_SIZE), NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, formula, -1);
  return cell;
}

static void
fill (RithArmyTable *self, RithSide side)
{
  rith_army_derive (&self->army, side, rith_army_standard_bases (side));
  gtk_label_set_text (self->title, side == RITH_WHITE ? _ ("White, from the even numbers")
                                                      : _ ("Black, from the odd numbers"));

  for (guint row = 0; row < RITH_ARMY_ROWS; row++)
    {
      gtk_grid_attach (self->grid,
                       g_object_new (GTK_TYPE_LABEL, "label", rith_army_row_formula (row), "xalign",
                                     0.0, "hexpand", TRUE, NULL),
                       0, (int) row, 1, 1);
      for (guint column = 0; column < RITH_ARMY_COLUMNS; column++)
        {
          GtkWidget *cell = self->cells[row * RITH_ARMY_COLUMNS + column] =
              new_cell (&self->army, row, column);

          gtk_grid_attach (self->grid, cell, (int) column + 1, (int) row, 1, 1);
          g_signal_connect_swapped (cell, "state-flags-changed", G_CALLBACK (on_cell_state_changed),
                                    self);
        }
    }
  show_formula (self, N_CELLS);
}

/* The flow box that holds the tables would take the arrow keys for itself. */
static gboolean
move_focus (GtkWidget *widget, GVariant *direction, gpointer user_data)
{
  return gtk_widget_child_focus (widget, (GtkDirectionType) g_variant_get_int32 (direction));
}

static void
rith_army_table_dispose (GObject *object)
{
  RITH_ARMY_TABLE (object)->grid = NULL;

  G_OBJECT_CLASS (rith_army_table_parent_class)->dispose (object);
}

static void
rith_army_table_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  fill (RITH_ARMY_TABLE (object), (RithSide) g_value_get_enum (value));
}

static void
rith_army_table_class_init (RithArmyTableClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rith_army_table_dispose;
  object_class->set_property = rith_army_table_set_property;
  g_object_class_install_property (
      object_class, PROP_SIDE,
      g_param_spec_enum ("side", NULL, NULL, RITH_TYPE_SIDE, RITH_WHITE,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, move_focus, "i", GTK_DIR_UP);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, move_focus, "i", GTK_DIR_DOWN);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Left, 0, move_focus, "i", GTK_DIR_LEFT);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Right, 0, move_focus, "i", GTK_DIR_RIGHT);

  gtk_widget_class_set_css_name (widget_class, "armytable");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/study/rith-army-table.ui");
  gtk_widget_class_bind_template_child (widget_class, RithArmyTable, title);
  gtk_widget_class_bind_template_child (widget_class, RithArmyTable, grid);
  gtk_widget_class_bind_template_child (widget_class, RithArmyTable, formula);
}

static void
rith_army_table_init (RithArmyTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
