#include "app/board/rith-board-view.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "app/board/rith-bitmap.h"
#include "app/board/rith-board-cell.h"
#include "app/board/rith-board-look.h"
#include "app/board/rith-motion.h"
#include "draw/rith-draw-board.h"
#include "draw/rith-draw-marks.h"
#include "draw/rith-geometry.h"
#include "model/rith-property.h"
#include "text/rith-words.h"

/* Either way round, since the board lies or stands as its room allows. */
#define LEAST_SIZE 200
#define NATURAL_CELL 48

#define DRAGGED_SIZE 1.12

typedef void (*CoatFunc) (const RithPen *pen, const RithMarks *marks, const RithPosition *position);

struct _RithBoardView
{
  GtkWidget parent_instance;

  RithRules rules;
  RithPosition position;
  RithReport *report; /* the last move, or NULL */
  GData *layers;      /* of RithMarks */
  RithFraming framing;
  RithGeometry geometry;
  RithBoardCell *cells[RITH_N_SQUARES];
  GtkWidget *popover; /* while one is up */

  AdwAnimation *animation; /* its value is the time into the last move */
  gboolean travelling;     /* the moved piece has yet to arrive */

  /* Kept from frame to frame; NULL when out of date. */
  GskRenderNode *board_node;
  GskRenderNode *under_node;
  GskRenderNode *over_node;

  RithSquare cursor;
  RithSquare pointed;
  RithSquare pressed; /* where the button went down, while it is down */
  RithSquare dragged; /* where the piece under the pointer came from */
  RithSquare dropped; /* the same, while "dropped" is being emitted */
  RithSquare swept;   /* where a drag that holds no piece has got to */
  RithSquare shifted; /* where the cursor was, if the button went down with Shift */
  RithPoint pointer;
  RithNodeMark sketch; /* what the right button is drawing; from is RITH_NO_SQUARE while it is up */
};

enum
{
  PROP_FLIPPED = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint position_changed_signal;

enum
{
  ACTIVATED,
  SECONDARY_ACTIVATED,
  POINTED,
  PICK_UP,
  DROPPED,
  CANCELLED,
  MARK_DRAWN,
  SWEPT,
  SWEEP_ENDED,
  EXTENDED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RithBoardView, rith_board_view, GTK_TYPE_WIDGET)

/* Painting. A frame is put together from nodes that are kept: the board, two coats of marks, and
 * each piece. GTK then repaints only where a node has changed or moved. */

static void
redraw_marks (RithBoardView *self)
{
  g_clear_pointer (&self->under_node, gsk_render_node_unref);
  g_clear_pointer (&self->over_node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw_board (RithBoardView *self)
{
  g_clear_pointer (&self->board_node, gsk_render_node_unref);
  redraw_marks (self);
}

static RithPen
make_pen (RithBoardView *self, cairo_t *cr)
{
  return (RithPen){ cr, rith_board_look_get_look (rith_board_look_get_default ()),
                    &self->geometry };
}

static GskRenderNode *
render_board (RithBoardView *self, const RithScreen *screen)
{
  RithBitmap bitmap = rith_bitmap_begin (screen, self->geometry.board);
  RithPen pen = make_pen (self, bitmap.cr);

  rith_draw_board (&pen);
  return rith_bitmap_finish (&bitmap);
}

static void
add_layer (GQuark name, gpointer layer, gpointer marks)
{
  rith_marks_add_marks (marks, layer);
}

/* A pyramid shows its faces while it is selected or pointed at. */
static void
add_faces (RithBoardView *self, RithMarks *marks)
{
  RithSet squares = rith_marks_get_squares (marks, RITH_MARK_SELECTED);

  if (self->pointed != RITH_NO_SQUARE)
    rith_set_add (&squares, self->pointed);
  RITH_SET_FOREACH (
      square, rith_set_intersection (
                  squares, rith_position_squares_of (&self->position, self->position.pyramids)))
    rith_marks_add_faces (marks, rith_position_piece_at (&self->position, square), square);
}

static gboolean
is_sketching (RithBoardView *self)
{
  return self->sketch.from != RITH_NO_SQUARE && self->sketch.to != RITH_NO_SQUARE &&
         g_signal_has_handler_pending (self, signals[MARK_DRAWN], 0, FALSE);
}

/* Two moves' diagrams cannot be told apart, so the last move's gives way to a capture's preview. */
static void
add_last_move (RithBoardView *self, RithMarks *marks, const RithMarks *layers)
{
  if (rith_set_is_empty (rith_marks_get_squares (layers, RITH_MARK_SELECTED)) ||
      rith_set_is_empty (rith_marks_get_squares (layers, RITH_MARK_VICTIM)))
    rith_marks_add_played (marks, self->report);
  else
    {
      rith_marks_add_square (marks, RITH_MARK_LAST_MOVE, self->report->move.from);
      rith_marks_add_square (marks, RITH_MARK_LAST_MOVE, self->report->move.to);
    }
}

static RithMarks *
gather_marks (RithBoardView *self)
{
  g_autoptr (RithMarks) layers = rith_marks_new ();
  RithMarks *marks = rith_marks_new ();

  g_datalist_foreach (&self->layers, add_layer, layers);
  if (self->report != NULL && !self->travelling)
    add_last_move (self, marks, layers);
  rith_marks_add_marks (marks, layers);
  if (is_sketching (self))
    rith_marks_add_drawn (marks, &self->sketch, 1);
  if (!self->travelling)
    add_faces (self, marks);
  /* A popover would half cover them. */
  if (self->popover != NULL)
    rith_marks_remove_labels (marks);
  return marks;
}

/* A coat is recorded first, to learn how much of the board it covers: only that is repainted. */
static GskRenderNode *
render_coat (RithBoardView *self, const RithScreen *screen, const RithMarks *marks, CoatFunc draw)
{
  RithRect bounds = self->geometry.bounds;
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, bounds.width, bounds.height });
  RithPen pen = make_pen (self, cairo_create (recording));
  RithRect ink;
  RithBitmap bitmap;

  draw (&pen, marks, &self->position);
  cairo_destroy (pen.cr);
  cairo_recording_surface_ink_extents (recording, &ink.x, &ink.y, &ink.width, &ink.height);

  bitmap = rith_bitmap_begin (screen, rith_rect_grow (ink, 2));
  cairo_set_source_surface (bitmap.cr, recording, 0, 0);
  cairo_paint (bitmap.cr);
  cairo_surface_destroy (recording);
  return rith_bitmap_finish (&bitmap);
}

static void
update_nodes (RithBoardView *self, const RithScreen *screen)
{
  if (self->board_node == NULL)
    self->board_node = render_board (self, screen);
  if (self->under_node == NULL)
    {
      g_autoptr (RithMarks) marks = gather_marks (self);

      self->under_node = render_coat (self, screen, marks, rith_draw_marks_under);
      self->over_node = render_coat (self, screen, marks, rith_draw_marks_over);
    }
}

static void
snapshot_sprite (RithBoardView *self,
                 const RithScreen *screen,
                 GtkSnapshot *snapshot,
                 const RithSprite *sprite,
                 gboolean ghost)
{
  double cell = self->geometry.cell;

  gtk_snapshot_save (snapshot);
  rith_screen_translate (screen, snapshot,
                         (RithPoint){ sprite->center.x - cell * sprite->width / 2,
                                      sprite->center.y - cell * sprite->height / 2 });
  gtk_snapshot_scale (snapshot, (float) sprite->width, (float) sprite->height);
  gtk_snapshot_push_opacity (snapshot, sprite->opacity);
  rith_board_look_snapshot_piece (rith_board_look_get_default (), snapshot, &sprite->piece, ghost,
                                  cell, screen);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_standing_pieces (RithBoardView *self,
                          const RithScreen *screen,
                          GtkSnapshot *snapshot,
                          RithSet hidden)
{
  const RithPosition *position = &self->position;

  RITH_SET_FOREACH (square, rith_set_difference (rith_set_union (position->occupied[RITH_WHITE],
                                                                 position->occupied[RITH_BLACK]),
                                                 hidden))
    {
      RithSprite sprite = { *rith_position_piece_at (position, square),
                            rith_geometry_center (&self->geometry, square), 1, 1, 1 };

      if (rith_geometry_shows (&self->geometry, square))
        snapshot_sprite (self, screen, snapshot, &sprite, square == self->dragged);
    }
}

static void
rith_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);
  g_autoptr (GArray) sprites = g_array_new (FALSE, FALSE, sizeof (RithSprite));
  const RithPiece *dragged = rith_position_piece_at (&self->position, self->dragged);
  RithScreen screen = rith_screen_of (widget);
  RithSet hidden = RITH_SET_EMPTY;

  /* From here on, the origin is at the corner of a pixel. */
  rith_screen_translate (&screen, snapshot, (RithPoint){ 0, 0 });
  screen.origin = (RithPoint){ 0, 0 };

  if (adw_animation_get_state (self->animation) == ADW_ANIMATION_PLAYING)
    hidden = rith_motion_get_frame (self->report, &self->geometry,
                                    adw_animation_get_value (self->animation), sprites);

  update_nodes (self, &screen);
  gtk_snapshot_append_node (snapshot, self->board_node);
  gtk_snapshot_append_node (snapshot, self->under_node);
  snapshot_standing_pieces (self, &screen, snapshot, hidden);
  gtk_snapshot_append_node (snapshot, self->over_node);
  /* Only the cursor's cell has anything to show. */
  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->cells[self->cursor]), snapshot);

  for (guint i = 0; i < sprites->len; i++)
    snapshot_sprite (self, &screen, snapshot, &g_array_index (sprites, RithSprite, i), FALSE);
  if (dragged != NULL)
    snapshot_sprite (self, &screen, snapshot,
                     &(RithSprite){ *dragged, self->pointer, DRAGGED_SIZE, DRAGGED_SIZE, 1 },
                     FALSE);
}

/* Input: the pointer, touch and the keyboard, turned into the board's signals. */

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
    redraw_marks (self);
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

/* Puts a dragged piece back, and ignores the rest of that gesture. */
static void
abandon_drag (RithBoardView *self)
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

static gboolean
has_blocks (RithBoardView *self)
{
  return g_signal_has_handler_pending (self, signals[EXTENDED], 0, FALSE);
}

static GdkModifierType
modifiers_of (gpointer gesture)
{
  return gtk_event_controller_get_current_event_state (gesture);
}

static void
on_press (RithBoardView *self, double x, double y, GtkGesture *gesture)
{
  gboolean extends = has_blocks (self) && (modifiers_of (gesture) & GDK_SHIFT_MASK) != 0;

  self->shifted = extends ? self->cursor : RITH_NO_SQUARE;
  self->swept = RITH_NO_SQUARE;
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

  if (rith_position_piece_at (&self->position, square) != NULL && self->shifted == RITH_NO_SQUARE)
    g_signal_emit (self, signals[PICK_UP], 0, (guint) square, &allowed);
  if (!allowed)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  adw_animation_skip (self->animation);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
  self->dragged = square;
}

/* It begins when the pointer leaves the square that was pressed. */
static void
sweep (RithBoardView *self, RithSquare square, GtkGesture *gesture)
{
  if (square == RITH_NO_SQUARE ||
      square == (self->swept != RITH_NO_SQUARE ? self->swept : self->pressed))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  self->swept = square;
  rith_board_view_focus_square (self, square);
  g_signal_emit (self, signals[SWEPT], 0, (guint) self->pressed, (guint) square,
                 (guint) modifiers_of (gesture));
}

static void
on_drag (RithBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;
  double y;

  if (self->pressed == RITH_NO_SQUARE)
    return;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->dragged == RITH_NO_SQUARE && self->swept == RITH_NO_SQUARE)
    {
      if (!gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
        return;
      try_picking_up (self, GTK_GESTURE (gesture));
    }
  if (self->dragged != RITH_NO_SQUARE)
    {
      on_motion (self, x + dx, y + dy);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
  else if (has_blocks (self))
    sweep (self, rith_board_view_square_at (self, x + dx, y + dy), GTK_GESTURE (gesture));
}

static void
drop (RithBoardView *self, RithSquare to)
{
  self->dropped = self->dragged;
  abandon_drag (self);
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
  else if (pressed != RITH_NO_SQUARE && self->swept != RITH_NO_SQUARE)
    g_signal_emit (self, signals[SWEEP_ENDED], 0, (guint) pressed, (guint) self->swept,
                   (guint) modifiers_of (gesture));
  else if (pressed != RITH_NO_SQUARE && self->shifted != RITH_NO_SQUARE)
    g_signal_emit (self, signals[EXTENDED], 0, (guint) self->shifted, (guint) pressed);
  else if (pressed != RITH_NO_SQUARE &&
           (released == pressed ||
            !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)))
    g_signal_emit (self, signals[ACTIVATED], 0, (guint) pressed);
}

static void
on_gesture_cancel (RithBoardView *self)
{
  abandon_drag (self);
  self->pressed = RITH_NO_SQUARE;
}

/* Where nobody listens, a finger that rests before it drags is left to drag. */
static gboolean
activate_secondary (RithBoardView *self, RithSquare square)
{
  if (square == RITH_NO_SQUARE || self->popover != NULL ||
      !g_signal_has_handler_pending (self, signals[SECONDARY_ACTIVATED], 0, FALSE))
    return FALSE;

  on_gesture_cancel (self);
  use_pointer (self, square);
  g_signal_emit (self, signals[SECONDARY_ACTIVATED], 0, (guint) square);
  return TRUE;
}

static RithMarkColor
color_for (GdkModifierType modifiers)
{
  gboolean shift = (modifiers & GDK_SHIFT_MASK) != 0;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return shift ? RITH_MARK_COLOR_YELLOW : RITH_MARK_COLOR_BLUE;
  return shift ? RITH_MARK_COLOR_RED : RITH_MARK_COLOR_GREEN;
}

static void
set_sketch (RithBoardView *self, RithNodeMark sketch)
{
  gboolean was_shown = is_sketching (self);

  self->sketch = sketch;
  if (was_shown || is_sketching (self))
    redraw_marks (self);
}

static void
drop_sketch (RithBoardView *self)
{
  set_sketch (self, (RithNodeMark){ .from = RITH_NO_SQUARE });
}

static void
on_secondary_press (RithBoardView *self, double x, double y, GtkEventController *gesture)
{
  RithSquare square = rith_board_view_square_at (self, x, y);
  RithMarkColor color = color_for (gtk_event_controller_get_current_event_state (gesture));

  if (self->popover == NULL)
    set_sketch (self, (RithNodeMark){ color, square, square });
}

static void
on_secondary_drag (RithBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  RithNodeMark sketch = self->sketch;
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  sketch.to = gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy)
                  ? rith_board_view_square_at (self, x + dx, y + dy)
                  : sketch.from;
  if (sketch.to != self->sketch.to)
    set_sketch (self, sketch);
}

static void
on_secondary_release (RithBoardView *self)
{
  RithNodeMark mark = self->sketch;
  gboolean is_drawn = is_sketching (self);
  gboolean is_click = mark.from == mark.to && (mark.color == RITH_MARK_COLOR_GREEN || !is_drawn);

  drop_sketch (self);
  if (is_click && activate_secondary (self, mark.from))
    return;
  if (is_drawn)
    g_signal_emit (self, signals[MARK_DRAWN], 0, (guint) mark.from, (guint) mark.to,
                   (guint) mark.color);
}

static void
on_long_press (RithBoardView *self, double x, double y)
{
  activate_secondary (self, rith_board_view_square_at (self, x, y));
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

static gboolean
extend (GtkWidget *widget, GVariant *step, gpointer user_data)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);
  RithSquare from = self->cursor;

  if (!has_blocks (self) || self->popover != NULL)
    return FALSE;

  step_cursor (widget, NULL, step);
  g_signal_emit (self, signals[EXTENDED], 0, (guint) from, (guint) self->cursor);
  return TRUE;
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
  gboolean dragging = self->dragged != RITH_NO_SQUARE || is_sketching (self);
  gboolean handled = FALSE;

  if (self->popover != NULL)
    return FALSE;

  on_gesture_cancel (self);
  drop_sketch (self);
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
      gtk_widget_class_add_binding (widget_class, steps[i].key, GDK_SHIFT_MASK, extend, "(ii)",
                                    steps[i].right, steps[i].down);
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
new_signal (const char *name, GType result, guint n_numbers)
{
  return g_signal_new (name, RITH_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0,
                       result == G_TYPE_BOOLEAN ? g_signal_accumulator_true_handled : NULL, NULL,
                       NULL, result, n_numbers, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
}

static void
class_init_input (GtkWidgetClass *widget_class)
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
  signals[MARK_DRAWN] = new_signal ("mark-drawn", G_TYPE_NONE, 3);
  signals[SWEPT] = new_signal ("swept", G_TYPE_NONE, 3);
  signals[SWEEP_ENDED] = new_signal ("sweep-ended", G_TYPE_NONE, 3);
  signals[EXTENDED] = new_signal ("extended", G_TYPE_NONE, 2);

  gtk_widget_class_install_action (widget_class, "board.step", "(ii)", step_cursor);
  gtk_widget_class_install_action (widget_class, "board.activate", "y", activate_square);
  gtk_widget_class_install_action (widget_class, "board.menu", NULL, open_menu);
  bind_keys (widget_class);
}

static void
init_input (RithBoardView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *secondary = gtk_gesture_drag_new ();
  GtkGesture *hold = gtk_gesture_long_press_new ();
  gpointer controllers[] = { motion, focus, drag, secondary, hold };

  self->pointed = self->pressed = self->dragged = self->dropped = RITH_NO_SQUARE;
  self->sketch.from = RITH_NO_SQUARE;
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (secondary), GDK_BUTTON_SECONDARY);
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_press), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_release), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_gesture_cancel), self);
  g_signal_connect_swapped (secondary, "drag-begin", G_CALLBACK (on_secondary_press), self);
  g_signal_connect_swapped (secondary, "drag-update", G_CALLBACK (on_secondary_drag), self);
  g_signal_connect_swapped (secondary, "drag-end", G_CALLBACK (on_secondary_release), self);
  g_signal_connect_swapped (secondary, "cancel", G_CALLBACK (drop_sketch), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (on_long_press), self);
  for (guint i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}

/* Size, animation and the type itself. */

static gboolean
shows_coordinates (void)
{
  return rith_board_look_get_look (rith_board_look_get_default ())->coordinates;
}

static void
fit_geometry (RithBoardView *self, int width, int height)
{
  self->geometry = rith_geometry_fit (self->position.size, &self->framing, shows_coordinates (),
                                      (RithRect){ 0, 0, width, height });
  rith_geometry_align (&self->geometry, rith_screen_of (GTK_WIDGET (self)).scale);
  redraw_board (self);
}

static void
refit (RithBoardView *self)
{
  fit_geometry (self, (int) self->geometry.bounds.width, (int) self->geometry.bounds.height);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Only the squares that show have cells, and the cursor stays among them. */
static void
reshape (RithBoardView *self)
{
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  refit (self);
  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    gtk_widget_set_visible (GTK_WIDGET (self->cells[square]),
                            rith_geometry_shows (&self->geometry, square));
  if (rith_geometry_shows (&self->geometry, self->cursor))
    return;

  self->cursor = rith_square_at (self->geometry.crop.file, self->geometry.crop.rank);
  if (has_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static GdkRectangle
square_bounds (RithBoardView *self, RithSquare square)
{
  RithRect rect = rith_geometry_rect (&self->geometry, square);

  return (GdkRectangle){ (int) round (rect.x), (int) round (rect.y), (int) round (rect.width),
                         (int) round (rect.height) };
}

static void
rith_board_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  RithRect size = rith_geometry_measure (RITH_SIZE_FULL, &(RithFraming){ 0 }, TRUE, NATURAL_CELL);

  *minimum = LEAST_SIZE;
  *natural = (int) (orientation == GTK_ORIENTATION_HORIZONTAL ? size.width : size.height);
}

static void
rith_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RithBoardView *self = RITH_BOARD_VIEW (widget);

  if (width != (int) self->geometry.bounds.width || height != (int) self->geometry.bounds.height ||
      rith_screen_of (widget).scale != self->geometry.scale)
    fit_geometry (self, width, height);

  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    {
      GtkWidget *cell = GTK_WIDGET (self->cells[square]);
      GdkRectangle bounds = square_bounds (self, square);

      /* GTK insists that a widget is measured before it is allocated. */
      gtk_widget_get_preferred_size (cell, NULL, NULL);
      gtk_widget_size_allocate (cell, &bounds, -1);
    }
  if (self->popover != NULL)
    gtk_popover_present (GTK_POPOVER (self->popover));
}

static void
on_animation_frame (double time, gpointer user_data)
{
  RithBoardView *self = user_data;

  if (self->travelling && time >= RITH_MOTION_ARRIVAL)
    {
      self->travelling = FALSE;
      redraw_marks (self);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
rith_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FLIPPED)
    g_value_set_boolean (value, RITH_BOARD_VIEW (object)->framing.flipped);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rith_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_FLIPPED)
    rith_board_view_set_flipped (RITH_BOARD_VIEW (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
rith_board_view_dispose (GObject *object)
{
  RithBoardView *self = RITH_BOARD_VIEW (object);
  GtkWidget *child;

  self->popover = NULL;
  g_clear_object (&self->animation);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (rith_board_view_parent_class)->dispose (object);
}

static void
rith_board_view_finalize (GObject *object)
{
  RithBoardView *self = RITH_BOARD_VIEW (object);

  g_datalist_clear (&self->layers);
  g_clear_pointer (&self->report, rith_report_free);
  g_clear_pointer (&self->board_node, gsk_render_node_unref);
  g_clear_pointer (&self->under_node, gsk_render_node_unref);
  g_clear_pointer (&self->over_node, gsk_render_node_unref);
  G_OBJECT_CLASS (rith_board_view_parent_class)->finalize (object);
}

static void
rith_board_view_class_init (RithBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = rith_board_view_get_property;
  object_class->set_property = rith_board_view_set_property;
  object_class->dispose = rith_board_view_dispose;
  object_class->finalize = rith_board_view_finalize;
  widget_class->measure = rith_board_view_measure;
  widget_class->size_allocate = rith_board_view_size_allocate;
  widget_class->snapshot = rith_board_view_snapshot;

  props[PROP_FLIPPED] = g_param_spec_boolean ("flipped", NULL, NULL, FALSE, RITH_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, props);
  position_changed_signal = g_signal_new ("position-changed", RITH_TYPE_BOARD_VIEW,
                                          G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  class_init_input (widget_class);
}

static void
rith_board_view_init (RithBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  rith_position_init (&self->position);
  fit_geometry (self, LEAST_SIZE, LEAST_SIZE);
  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    {
      self->cells[square] = rith_board_cell_new (square);
      gtk_widget_set_parent (GTK_WIDGET (self->cells[square]), widget);
    }
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);

  self->animation =
      adw_timed_animation_new (widget, 0, RITH_MOTION_ARRIVAL, RITH_MOTION_ARRIVAL,
                               adw_callback_animation_target_new (on_animation_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);

  init_input (self);
  rith_screen_follow (widget);
  g_signal_connect_object (rith_board_look_get_default (), "changed", G_CALLBACK (refit), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
rith_board_view_new (void)
{
  return g_object_new (RITH_TYPE_BOARD_VIEW, NULL);
}

void
rith_board_view_set_position (RithBoardView *self,
                              const RithRules *rules,
                              const RithPosition *position)
{
  rith_board_view_show_move (self, rules, position, NULL, FALSE);
}

/* A piece that was dragged to its square has done its travelling. */
static void
animate_move (RithBoardView *self)
{
  gboolean was_dragged =
      self->dropped != RITH_NO_SQUARE && self->dropped == self->report->move.from;
  guint start = was_dragged ? RITH_MOTION_ARRIVAL : 0;
  guint end = rith_motion_get_duration (self->report);

  if (start == end)
    return;

  self->travelling = !was_dragged;
  g_object_set (self->animation, "value-from", (double) start, "value-to", (double) end, "duration",
                end - start, NULL);
  adw_animation_reset (self->animation);
  adw_animation_play (self->animation);
}

void
rith_board_view_show_move (RithBoardView *self,
                           const RithRules *rules,
                           const RithPosition *after,
                           const RithReport *report,
                           gboolean animate)
{
  g_autofree char *story = NULL;

  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && rules != NULL && after != NULL);

  adw_animation_skip (self->animation);
  abandon_drag (self);
  drop_sketch (self);
  g_clear_pointer (&self->report, rith_report_free);
  self->rules = *rules;
  self->position = *after;
  if (!rith_size_equal (after->size, self->geometry.size))
    reshape (self);
  if (report != NULL)
    {
      self->report = rith_report_copy (report);
      story = rith_report_describe (report);
    }

  for (RithSquare square = 0; square < RITH_N_SQUARES; square++)
    rith_board_cell_set_piece (self->cells[square], rith_position_piece_at (after, square));
  if (report != NULL && animate)
    animate_move (self);
  redraw_marks (self);
  g_signal_emit (self, position_changed_signal, 0);

  /* GTK 4.8 cannot announce, but a screen reader speaks a change to what has the focus. */
  rith_board_view_describe_square (self, self->cursor, story);
}

const RithRules *
rith_board_view_get_rules (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), NULL);

  return &self->rules;
}

const RithPosition *
rith_board_view_get_position (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), NULL);

  return &self->position;
}

gboolean
rith_board_view_get_flipped (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), FALSE);

  return self->framing.flipped;
}

void
rith_board_view_set_flipped (RithBoardView *self, gboolean flipped)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self));

  if (self->framing.flipped == !!flipped)
    return;
  self->framing.flipped = !!flipped;
  refit (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_FLIPPED]);
}

void
rith_board_view_set_crop (RithBoardView *self, RithCrop crop)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self));

  self->framing.crop = crop;
  reshape (self);
}

void
rith_board_view_set_marks (RithBoardView *self, const char *layer, RithMarks *marks)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && layer != NULL);

  if (marks == rith_board_view_get_marks (self, layer))
    return;

  if (marks != NULL)
    g_datalist_set_data_full (&self->layers, layer, rith_marks_ref (marks),
                              (GDestroyNotify) rith_marks_unref);
  else
    g_datalist_remove_data (&self->layers, layer);
  redraw_marks (self);
}

void
rith_board_view_mark_squares (RithBoardView *self,
                              const char *layer,
                              RithMark mark,
                              RithSet squares)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  rith_marks_add_squares (marks, mark, squares);
  rith_board_view_set_marks (self, layer, rith_set_is_empty (squares) ? NULL : marks);
}

const RithMarks *
rith_board_view_get_marks (RithBoardView *self, const char *layer)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), NULL);

  return g_datalist_get_data (&self->layers, layer);
}

void
rith_board_view_describe_square (RithBoardView *self, RithSquare square, const char *description)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && square < RITH_N_SQUARES);

  rith_board_cell_set_description (self->cells[square], description);
}

RithSquare
rith_board_view_get_cursor (RithBoardView *self)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), 0);

  return self->cursor;
}

void
rith_board_view_focus_square (RithBoardView *self, RithSquare square)
{
  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && square < RITH_N_SQUARES);

  self->cursor = square;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

RithSquare
rith_board_view_square_at (RithBoardView *self, double x, double y)
{
  g_return_val_if_fail (RITH_IS_BOARD_VIEW (self), RITH_NO_SQUARE);

  return rith_geometry_square_at (&self->geometry, (RithPoint){ x, y });
}

static gboolean
release_popover (gpointer popover)
{
  if (!gtk_widget_get_visible (popover))
    gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* A menu activates its item after it has closed, and needs its parent until then. */
static void
on_popover_closed (RithBoardView *self, GtkWidget *popover)
{
  g_signal_handlers_disconnect_by_func (popover, on_popover_closed, self);
  g_idle_add_full (G_PRIORITY_DEFAULT, release_popover, g_object_ref (popover), g_object_unref);
  if (self->popover != popover)
    return;

  self->popover = NULL;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  redraw_marks (self);
}

void
rith_board_view_pop_up (RithBoardView *self, GtkPopover *popover, RithSquare square)
{
  GdkRectangle bounds;

  g_return_if_fail (RITH_IS_BOARD_VIEW (self) && GTK_IS_POPOVER (popover) &&
                    square < RITH_N_SQUARES);

  if (self->popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (self->popover));

  bounds = square_bounds (self, square);
  self->popover = GTK_WIDGET (popover);
  if (gtk_widget_get_parent (self->popover) == NULL)
    gtk_widget_set_parent (self->popover, GTK_WIDGET (self));
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_popover_closed), self,
                           G_CONNECT_SWAPPED);
  gtk_popover_set_pointing_to (popover, &bounds);
  gtk_popover_popup (popover);
  redraw_marks (self);
}
