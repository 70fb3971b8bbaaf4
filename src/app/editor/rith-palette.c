#include "app/editor/rith-palette.h"

#include "app/editor/rith-piece-button.h"

#define PIECE_SIZE 28
#define LEAST_CELL 36
#define MOST_CELL 110

/* With this many columns an army is three blocks, one for each shape. */
#define BLOCK_COLUMNS 12

struct _RithPalette
{
  GtkWidget parent_instance;
  GtkWidget *buttons[RITH_N_SIDES][RITH_N_SLOTS];
};

/* How each army is laid out. */
typedef struct
{
  int columns;
  int cell;
  int gap; /* between the armies */
} Grid;

G_DEFINE_FINAL_TYPE (RithPalette, rith_palette, GTK_TYPE_WIDGET)

static Grid
fit_grid (int width)
{
  static const int choices[] = { BLOCK_COLUMNS, 8, 6, 4, 2, 1 };
  Grid grid = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (choices) && grid.cell < LEAST_CELL; i++)
    {
      grid.columns = choices[i];
      grid.gap = 2 * (grid.columns - 1);
      grid.cell = MIN ((width - grid.gap) / RITH_N_SIDES / grid.columns, MOST_CELL);
    }
  grid.cell = MAX (grid.cell, LEAST_CELL);
  return grid;
}

static GtkSizeRequestMode
rith_palette_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
rith_palette_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = RITH_N_SIDES * LEAST_CELL;
    }
  else
    {
      Grid grid = fit_grid (for_size);

      *natural = RITH_N_SLOTS / grid.columns * grid.cell;
      *minimum = for_size < 0 ? LEAST_CELL : *natural;
    }
}

static GtkAllocation
find_cell (const Grid *grid, int slot)
{
  int column = slot % grid->columns;
  int row = slot / grid->columns;

  if (grid->columns == BLOCK_COLUMNS)
    {
      column = slot / (2 * RITH_ARMY_COLUMNS) * RITH_ARMY_COLUMNS + slot % RITH_ARMY_COLUMNS;
      row = slot / RITH_ARMY_COLUMNS % 2;
    }
  return (GtkAllocation){ column * grid->cell, row * grid->cell, grid->cell, grid->cell };
}

static void
rith_palette_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RithPalette *self = RITH_PALETTE (widget);
  Grid grid = fit_grid (width);
  int army_width = grid.columns * grid.cell;
  int left = (width - RITH_N_SIDES * army_width - grid.gap) / 2;

  for (int side = 0; side < RITH_N_SIDES; side++)
    for (int slot = 0; slot < RITH_N_SLOTS; slot++)
      {
        GtkAllocation cell = find_cell (&grid, slot);

        cell.x += left + side * (army_width + grid.gap);
        gtk_widget_size_allocate (self->buttons[side][slot], &cell, -1);
      }
}

/* Tab passes the whole palette in one step; the arrow keys move within it. */
static gboolean
rith_palette_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL &&
      (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return FALSE;
  return GTK_WIDGET_CLASS (rith_palette_parent_class)->focus (widget, direction);
}

static void
on_draft_changed (RithPalette *self, RithDraft *draft)
{
  const RithArmies *armies = rith_draft_get_armies (draft);
  RithArmySlots army_slots;

  rith_army_slots_find (&army_slots, armies, rith_draft_get_position (draft));
  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    for (guint slot = 0; slot < RITH_N_SLOTS; slot++)
      rith_piece_button_offer (RITH_PIECE_BUTTON (self->buttons[side][slot]),
                               rith_armies_get_piece (armies, side, slot),
                               rith_set_has (army_slots.placed[side], slot));
}

static void
rith_palette_dispose (GObject *object)
{
  RithPalette *self = RITH_PALETTE (object);

  for (int side = 0; side < RITH_N_SIDES; side++)
    for (int slot = 0; slot < RITH_N_SLOTS; slot++)
      g_clear_pointer (&self->buttons[side][slot], gtk_widget_unparent);

  G_OBJECT_CLASS (rith_palette_parent_class)->dispose (object);
}

static void
rith_palette_class_init (RithPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_palette_dispose;
  widget_class->get_request_mode = rith_palette_get_request_mode;
  widget_class->measure = rith_palette_measure;
  widget_class->size_allocate = rith_palette_size_allocate;
  widget_class->focus = rith_palette_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rith_palette_init (RithPalette *self)
{
}

void
rith_palette_bind (RithPalette *self, RithEditInput *input)
{
  for (int side = 0; side < RITH_N_SIDES; side++)
    for (int slot = 0; slot < RITH_N_SLOTS; slot++)
      {
        self->buttons[side][slot] = rith_piece_button_new (input, PIECE_SIZE);
        gtk_widget_set_parent (self->buttons[side][slot], GTK_WIDGET (self));
      }
  g_signal_connect_object (rith_edit_input_get_draft (input), "changed",
                           G_CALLBACK (on_draft_changed), self, G_CONNECT_SWAPPED);
}
