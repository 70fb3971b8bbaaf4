/* The pointer, touch and the keyboard, turned into the board's signals. */

#include "app/board/rith-board-view-private.h"

enum
{
  ACTIVATED,
  SECONDARY_ACTIVATED,
  POINTED,
  PICK_UP,
  DROPPED,
  CANCELLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
has_pyramid (RithBoardView *self, RithSquare square)
{
  const RithPiece *piece = rith_position_piece_at (&self->position, square);

  return piece != NULL && rith_piece_is_pyramid (piece);
}

static void
point_at (RithBoardView *self, RithSquare square)
{
  if (self->pointed == square)
    return;

  if (has_pyramid (self, self->pointed) || has_pyramid (self, square))
    rith_board_view_redraw_marks (self);
  self->pointed = square;
  g_signal_emit (self, signals[POINTED], 0, (guint) square);
}

/* From a key until the next click, the cursor shows and counts as pointing. */
static void
use_keyboard (RithBoardView *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "keyboard");
  point_at (self, self->cursor);
}

static gboolean
uses_keyboard (RithBoardView *self)
{
  return gtk_widget_has_css_class (GTK_WIDGET (self), "keyboard");
}

static void
use_pointer (RithBoardView *self, RithSquare square)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self), "keyboard");
  rith_board_view_focus_square (self, square);
  point_at (self, square);
}

void
rith_board_view_abandon_drag (RithBoardView *self)
{
  if (self->dragged != RITH_NO_SQUARE)
    {
      self->pressed = self->dragged = RITH_NO_SQUARE;
      gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

static void
on_motion (RithBoardView *self, double x, double y)
{
  /* GTK repeats the last motion after a layout, which must not undo what the keys point at. */
  if (self->popover != NULL || (x == self->pointer.x && y == self->pointer.y))
    return;

  self->pointer = (RithPoint){ x, y };
  point_at (self, rith_board_view_square_at (self, x, y));
}

static void
on_leave (RithBoardView *self)
{
  if (!uses_keyboard (self) || self->pointed != self->cursor)
    point_at (self, RITH_NO_SQUARE);
}

static void
on_press (RithBoardView *self, double x, double y)
{
  self->pressed = self->popover == NULL ? rith_board_view_square_at (self, x, y) : RITH_NO_SQUARE;
  self->pointer = (RithPoint){ x, y };
  if (self->pressed != RITH_NO_SQUARE)
    use_pointer (self, self->pressed);
}

static void
try_picking_up (RithBoardView *self, GtkGesture *gesture)
{
  RithSquare square = self->pressed;
  gboolean allowed = FALSE;

  if (rith_position_piece_at (&self->position, square) != NULL)
    g_signal_emit (self, signals[PICK_UP], 0, (guint) square, &allowed);
  if (!allowed)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  adw_animation_skip (self->animation);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  self->dragged = square;
}

static void
on_drag (RithBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;

  if (self->pressed == RITH_NO_SQUARE)
    return;

  if (self->dragged == RITH_NO_SQUARE &&
      gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    try_picking_up (self, GTK_GESTURE (gesture));
  if (self->dragged != RITH_NO_SQUARE)
    {
      gtk_gesture_drag_get_start_point (gesture, &x, &y);
      on_motion (self, x + dx, y + dy);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

static void
drop (RithBoardView *self, RithSquare to)
{
  self->dropped = self->dragged;
  rith_board_view_abandon_drag (self);
  if (to != RITH_NO_SQUARE)
    rith_board_view_focus_square (self, to);
  g_signal_emit (self, signals[DROPPED], 0, (guint) self->dropped, (guint) to);
  self->dropped = RITH_NO_SQUARE;
}

static void
on_release (RithBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  RithSquare pressed = self->pressed;
  RithSquare released;
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  released = rith_board_view_square_at (self, x + dx, y + dy);
  self->pressed = RITH_NO_SQUARE;

  if (self->dragged != RITH_NO_SQUARE)
    drop (self, released);
  else if (pressed != RITH_NO_SQUARE &&
           (released == pressed ||
            !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)))
    g_signal_emit (self, signals[ACTIVATED], 0, (guint) pressed);
}

static void
on_gesture_cancel (RithBoardView *self)
{
  rith_board_view_abandon_drag (self);
  self->pressed = RITH_NO_SQUARE;
}

/* Where nobody listens, a finger that rests before it drags is left to drag. */
static void
activate_secondary (RithBoardView *self, double x, double y)
{
  RithSquare square = rith_board_view_square_at (self, x, y);

  if (square == RITH_NO_SQUARE || self->popover != NULL ||
      !g_signal_has_handler_pending (self, signals[SECONDARY_ACTIVATED], 0, FALSE))
    return;

  on_gesture_cancel (self);
  use_pointer (self, square);
  g_signal_emit (self, signals[SECONDARY_ACTIVATED], 0, (guint) square);
}

static void
on_secondary_click (RithBoardView *self, int n_presses, double x, double y)
{
  activate_secondary (self, x, y);
}

static void
on_focus_leave (RithBoardView *self)
{
  if (uses_keyboard (self))
    point_at (self, RITH_NO_SQUARE);
}

static void
step_cursor (GtkWidget *widget, const char *name, GVariant *parameter)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);
  RithSquare square = self->cursor;
  int right;
  int down;

  g_variant_get (parameter, "(ii)", &right, &down);
  for (int i = 0; i < MAX (ABS (right), ABS (down)); i++)
    {
      RithSquare next =
          rith_geometry_step (&self->geometry, square, CLAMP (right, -1, 1), CLAMP (down, -1, 1));

      if (next != RITH_NO_SQUARE)
        square = next;
    }
  rith_board_view_focus_square (self, square);
  use_keyboard (self);
}

static void
activate_square (GtkWidget *widget, const char *name, GVariant *parameter)
{
  use_keyboard (RITH_BOARD_VIEW (widget));
  g_signal_emit (widget, signals[ACTIVATED], 0, (guint) g_variant_get_byte (parameter));
}

static void
open_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, signals[SECONDARY_ACTIVATED], 0, (guint) RITH_BOARD_VIEW (widget)->cursor);
}

/* With nothing to cancel, Escape is left to the window. */
static gboolean
cancel (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);
  gboolean dragging = self->dragged != RITH_NO_SQUARE;
  gboolean handled = FALSE;

  if (self->popover != NULL)
    return FALSE;

  rith_board_view_abandon_drag (self);
  g_signal_emit (self, signals[CANCELLED], 0, &handled);
  return handled || dragging;
}

static gboolean
activate_cursor (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return gtk_widget_activate_action (widget, "board.activate", "y",
                                     RITH_BOARD_VIEW (widget)->cursor);
}

/* Here and not on the cells, each of which would need a controller of its own. */
static void
bind_keys (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint key, keypad_key;
    int right, down;
  } steps[] = {
    { GDK_KEY_Left, GDK_KEY_KP_Left, -1, 0 },
    { GDK_KEY_Right, GDK_KEY_KP_Right, 1, 0 },
    { GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1 },
    { GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1 },
    { GDK_KEY_Home, GDK_KEY_KP_Home, -RITH_N_RANKS, 0 },
    { GDK_KEY_End, GDK_KEY_KP_End, RITH_N_RANKS, 0 },
    { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -RITH_N_RANKS },
    { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, RITH_N_RANKS },
  };
  static const guint activators[] = { GDK_KEY_Return, GDK_KEY_ISO_Enter, GDK_KEY_KP_Enter,
                                      GDK_KEY_space, GDK_KEY_KP_Space };

  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, steps[i].key, 0, "board.step", "(ii)",
                                           steps[i].right, steps[i].down);
      gtk_widget_class_add_binding_action (widget_class, steps[i].keypad_key, 0, "board.step",
                                           "(ii)", steps[i].right, steps[i].down);
    }
  for (guint i = 0; i < G_N_ELEMENTS (activators); i++)
    gtk_widget_class_add_binding (widget_class, activators[i], 0, activate_cursor, NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "board.menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "board.menu",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, cancel, NULL);
}

static gboolean
rith_board_view_grab_focus (GtkWidget *widget)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->cells[self->cursor]));
}

/* The whole board is one stop for the Tab key. */
static gboolean
rith_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);
  GtkRoot *root = gtk_widget_get_root (widget);
  gboolean by_key = gtk_root_get_focus (root) != NULL;

  if (self->popover != NULL)
    return gtk_widget_child_focus (self->popover, direction);
  if (gtk_widget_get_focus_child (widget) != NULL || !gtk_widget_grab_focus (widget))
    return FALSE;

  /* A new window also gives its first widget the focus, and that needs no cursor. */
  if (by_key)
    use_keyboard (self);
  return TRUE;
}

static void
rith_board_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GtkWidgetClass *parent_class = g_type_class_peek (GTK_TYPE_WIDGET);

  parent_class->set_focus_child (widget, child);
  if (RITH_IS_BOARD_CELL (child))
    RITH_BOARD_VIEW (widget)->cursor = rith_board_cell_get_square (RITH_BOARD_CELL (child));
  gtk_widget_queue_draw (widget);
}

static guint
new_signal (const char *name, GType result, guint n_squares)
{
  return g_signal_new (name, RITH_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                       result == G_TYPE_BOOLEAN ? g_signal_accumulator_true_handled : NULL, NULL,
                       NULL, result, n_squares, G_TYPE_UINT, G_TYPE_UINT);
}

void
rith_board_view_class_init_input (GtkWidgetClass *widget_class)
{
  widget_class->focus = rith_board_view_focus;
  widget_class->grab_focus = rith_board_view_grab_focus;
  widget_class->set_focus_child = rith_board_view_set_focus_child;

  signals[ACTIVATED] = new_signal ("activated", G_TYPE_NONE, 1);
  signals[SECONDARY_ACTIVATED] = new_signal ("secondary-activated", G_TYPE_NONE, 1);
  signals[POINTED] = new_signal ("pointed", G_TYPE_NONE, 1);
  signals[PICK_UP] = new_signal ("pick-up", G_TYPE_BOOLEAN, 1);
  signals[DROPPED] = new_signal ("dropped", G_TYPE_NONE, 2);
  signals[CANCELLED] = new_signal ("cancelled", G_TYPE_BOOLEAN, 0);

  gtk_widget_class_install_action (widget_class, "board.step", "(ii)", step_cursor);
  gtk_widget_class_install_action (widget_class, "board.activate", "y", activate_square);
  gtk_widget_class_install_action (widget_class, "board.menu", NULL, open_menu);
  bind_keys (widget_class);
}

void
rith_board_view_init_input (RithBoardView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  gpointer controllers[] = { motion, focus, drag, click, hold };

  self->pointed = self->pressed = self->dragged = self->dropped = RITH_NO_SQUARE;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_gesture_cancel), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_secondary_click), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (activate_secondary), self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}
