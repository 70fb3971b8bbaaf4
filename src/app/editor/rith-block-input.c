#include "app/editor/rith-block-input.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "setup/rith-block.h"

#define LAYER "editor-block"

typedef enum
{
  STATE_NONE,
  STATE_GROWING, /* under a drag */
  STATE_SELECTED,
  STATE_MOVING,
  STATE_COPYING,
} State;

struct _RithBlockInput
{
  GObject parent_instance;
  RithDraft *draft;
  RithBoardView *board;

  State state;
  RithBlock block;
  RithSquare grip; /* the square by which it is carried */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithBlockInput, rith_block_input, G_TYPE_OBJECT)

static gboolean
holds (RithBlockInput *self, guint square)
{
  return self->state != STATE_NONE && rith_set_has (rith_block_get_squares (self->block), square);
}

static RithBlock
find_goal (RithBlockInput *self, RithSquare square)
{
  return rith_block_carry (self->block, rith_draft_get_position (self->draft)->size, self->grip,
                           square);
}

static void
add_goal (RithBlockInput *self, RithMarks *marks, RithBlock goal)
{
  const RithPosition *position = rith_draft_get_position (self->draft);

  RITH_SET_FOREACH (square, rith_block_get_squares (self->block))
    {
      const RithPiece *piece = rith_position_piece_at (position, square);
      RithSquare to = rith_block_follow (self->block, goal, square);

      if (piece == NULL || to == square)
        continue;
      rith_marks_add_ghost (marks, piece, to);
      if (position->ids[to] != RITH_NO_PIECE && (self->state == STATE_COPYING || !holds (self, to)))
        rith_marks_add_square (marks, RITH_MARK_VICTIM, to);
    }
}

/* @pointed is where a lifted block is held, or RITH_NO_SQUARE. */
static void
show (RithBlockInput *self, RithSquare pointed)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (self->state != STATE_NONE)
    {
      RithSet squares = rith_block_get_squares (self->block);
      RithSet occupied = rith_position_occupied (rith_draft_get_position (self->draft));

      rith_marks_add_squares (marks, RITH_MARK_REGION, squares);
      rith_marks_add_squares (marks, RITH_MARK_SELECTED, rith_set_intersection (squares, occupied));
    }
  if (rith_block_input_is_lifted (self) && pointed != RITH_NO_SQUARE)
    add_goal (self, marks, find_goal (self, pointed));
  rith_board_view_set_marks (self->board, LAYER, marks);
}

static void
set_state (RithBlockInput *self, State state)
{
  self->state = state;
  show (self, RITH_NO_SQUARE);
  g_signal_emit (self, changed_signal, 0);
}

/* Makes the edit unless there is an @error already, and then selects @next. */
static void
commit (RithBlockInput *self, const RithPosition *position, RithBlock next, GError **error)
{
  if (*error == NULL && rith_draft_edit (self->draft, position, error))
    self->block = next;
  else
    rith_show_toast (GTK_WIDGET (self->board), (*error)->message);
  set_state (self, STATE_SELECTED);
}

static void
on_extended (RithBlockInput *self, guint from, guint to)
{
  if (self->state == STATE_NONE || self->block.corner != from)
    self->block.anchor = (RithSquare) from;
  self->block.corner = (RithSquare) to;
  set_state (self, STATE_SELECTED);
}

static void
on_swept (RithBlockInput *self, guint from, guint to, guint modifiers)
{
  if (self->state == STATE_GROWING || !holds (self, from) || (modifiers & GDK_SHIFT_MASK) != 0)
    {
      self->block = (RithBlock){ (RithSquare) from, (RithSquare) to };
      set_state (self, STATE_GROWING);
      return;
    }

  self->grip = (RithSquare) from;
  if (self->state == STATE_SELECTED)
    set_state (self, (modifiers & GDK_CONTROL_MASK) != 0 ? STATE_COPYING : STATE_MOVING);
  show (self, (RithSquare) to);
}

static void
on_sweep_ended (RithBlockInput *self, guint from, guint to, guint modifiers)
{
  if (self->state == STATE_GROWING)
    set_state (self, STATE_SELECTED);
  if (!rith_block_input_is_lifted (self))
    return;

  if ((modifiers & GDK_CONTROL_MASK) != 0)
    self->state = STATE_COPYING;
  rith_block_input_put_down (self, (RithSquare) to);
}

static void
on_activated (RithBlockInput *self, guint square)
{
  if (!rith_block_input_is_lifted (self))
    {
      rith_block_input_deselect (self);
      return;
    }
  g_signal_stop_emission_by_name (self->board, "activated");
  rith_block_input_put_down (self, (RithSquare) square);
}

static void
on_pointed (RithBlockInput *self, guint square)
{
  if (rith_block_input_is_lifted (self))
    show (self, (RithSquare) square);
}

/* A drag from inside the block carries the whole of it, and not the one piece. */
static gboolean
on_pick_up (RithBlockInput *self, guint square)
{
  if (holds (self, square))
    g_signal_stop_emission_by_name (self->board, "pick-up");
  return FALSE;
}

static void
rith_block_input_dispose (GObject *object)
{
  RithBlockInput *self = RITH_BLOCK_INPUT (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (rith_block_input_parent_class)->dispose (object);
}

static void
rith_block_input_class_init (RithBlockInputClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_block_input_dispose;

  changed_signal = g_signal_new ("changed", RITH_TYPE_BLOCK_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rith_block_input_init (RithBlockInput *self)
{
}

RithBlockInput *
rith_block_input_new (RithDraft *draft, RithBoardView *board)
{
  RithBlockInput *self = g_object_new (RITH_TYPE_BLOCK_INPUT, NULL);

  self->draft = g_object_ref (draft);
  self->board = g_object_ref (board);
  g_signal_connect_object (draft, "changed", G_CALLBACK (rith_block_input_deselect), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "extended", G_CALLBACK (on_extended), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "swept", G_CALLBACK (on_swept), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "sweep-ended", G_CALLBACK (on_sweep_ended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "activated", G_CALLBACK (on_activated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "pick-up", G_CALLBACK (on_pick_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "cancelled", G_CALLBACK (rith_block_input_release), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
rith_block_input_has_block (RithBlockInput *self)
{
  return self->state != STATE_NONE;
}

gboolean
rith_block_input_release (RithBlockInput *self)
{
  if (self->state == STATE_NONE)
    return FALSE;

  set_state (self, rith_block_input_is_lifted (self) ? STATE_SELECTED : STATE_NONE);
  return TRUE;
}

void
rith_block_input_deselect (RithBlockInput *self)
{
  if (self->state != STATE_NONE)
    set_state (self, STATE_NONE);
}

void
rith_block_input_lift (RithBlockInput *self, gboolean copies)
{
  RithSquare cursor = rith_board_view_get_cursor (self->board);

  self->grip = holds (self, cursor) ? cursor : self->block.corner;
  rith_board_view_focus_square (self->board, self->grip);
  set_state (self, copies ? STATE_COPYING : STATE_MOVING);
}

gboolean
rith_block_input_is_lifted (RithBlockInput *self)
{
  return self->state == STATE_MOVING || self->state == STATE_COPYING;
}

void
rith_block_input_put_down (RithBlockInput *self, RithSquare square)
{
  RithPosition position = *rith_draft_get_position (self->draft);
  RithBlock goal = find_goal (self, square);
  g_autoptr (GError) error = NULL;

  if (self->state == STATE_COPYING)
    rith_block_copy (&position, self->block, goal, &error);
  else
    rith_block_move (&position, self->block, goal);
  commit (self, &position, goal, &error);
}

void
rith_block_input_mirror (RithBlockInput *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);
  g_autoptr (GError) error = NULL;

  rith_block_mirror (&position, self->block);
  commit (self, &position, self->block, &error);
}

void
rith_block_input_delete (RithBlockInput *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);

  rith_block_clear (&position, self->block);
  rith_draft_edit (self->draft, &position, NULL);
  rith_block_input_deselect (self);
}

const char *
rith_block_input_get_hint (RithBlockInput *self)
{
  switch (self->state)
    {
    case STATE_MOVING:
      return _ ("Choose where the block goes");
    case STATE_COPYING:
      return _ ("Choose where the copy goes");
    default:
      return _ ("Drag the block to move it, or with Ctrl to copy it");
    }
}
