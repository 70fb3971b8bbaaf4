#include "app/editor/rith-edit-input.h"

#include <glib/gi18n-lib.h>

#include "app/editor/rith-piece-drag.h"
#include "setup/rith-edit.h"
#include "text/rith-words.h"

#define SELECTION_LAYER "editor-selection"
#define GHOST_LAYER "editor-ghost"

typedef enum
{
  TOOL_NONE,
  TOOL_HELD,
  TOOL_SELECTED,
  TOOL_ERASER,
} Tool;

struct _RithEditInput
{
  GObject parent_instance;
  RithDraft *draft;
  RithBoardView *board;
  GdkContentProvider *drag_token;

  Tool tool;
  RithPiece piece; /* held or selected */
  RithPieceId selected;
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RithEditInput, rith_edit_input, G_TYPE_OBJECT)

static const RithPosition *
position_of (RithEditInput *self)
{
  return rith_draft_get_position (self->draft);
}

/* RITH_NO_SQUARE unless a piece on the board is selected. */
static RithSquare
selected_square (RithEditInput *self)
{
  return self->tool == TOOL_SELECTED ? position_of (self)->squares[self->selected] : RITH_NO_SQUARE;
}

static void
set_tool (RithEditInput *self, Tool tool)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  self->tool = tool;
  rith_marks_add_square (marks, RITH_MARK_SELECTED, selected_square (self));
  rith_board_view_set_marks (self->board, SELECTION_LAYER, marks);
  rith_board_view_set_marks (self->board, GHOST_LAYER, NULL);
  g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
}

/* The chosen piece as it would stand on the board: one that is out of the game goes back to
 * its own army. */
static RithPiece
piece_for_board (RithEditInput *self)
{
  gboolean from_hand = self->tool == TOOL_SELECTED && selected_square (self) == RITH_NO_SQUARE;

  return from_hand ? rith_rules_piece_as_shown (rith_draft_get_rules (self->draft), &self->piece)
                   : self->piece;
}

static void
commit (RithEditInput *self, const RithPosition *position)
{
  g_autoptr (GError) error = NULL;

  if (!rith_draft_edit (self->draft, position, &error))
    g_signal_emit (self, signals[SIGNAL_REFUSED], 0, error->message);
}

/* Puts @piece on @square in the stead of the chosen piece. */
static void
replace (RithEditInput *self, const RithPiece *piece, RithSquare square)
{
  RithPosition position = *position_of (self);
  g_autoptr (GError) error = NULL;

  if (!rith_edit_replace (&position, rith_edit_input_get_selected (self), piece, square, &error))
    {
      g_signal_emit (self, signals[SIGNAL_REFUSED], 0, error->message);
      return;
    }
  set_tool (self, TOOL_NONE);
  commit (self, &position);
}

static void
erase (RithEditInput *self, RithPieceId id)
{
  RithPosition position = *position_of (self);

  if (id == RITH_NO_PIECE)
    return;
  rith_position_remove (&position, id);
  commit (self, &position);
}

static void
on_draft_changed (RithEditInput *self)
{
  set_tool (self, self->tool == TOOL_ERASER ? TOOL_ERASER : TOOL_NONE);
  rith_board_view_set_position (self->board, rith_draft_get_rules (self->draft),
                                position_of (self));
}

static void
on_activated (RithEditInput *self, guint square)
{
  if (rith_edit_input_get_piece (self) != NULL)
    rith_edit_input_put (self, (RithSquare) square);
  else if (self->tool == TOOL_ERASER)
    erase (self, position_of (self)->ids[square]);
  else
    rith_edit_input_select (self, position_of (self)->ids[square]);
}

static void
on_pointed (RithEditInput *self, guint square)
{
  g_autoptr (RithMarks) marks = rith_marks_new ();

  if (square != RITH_NO_SQUARE && rith_edit_input_get_piece (self) != NULL)
    {
      RithPiece piece = piece_for_board (self);

      rith_marks_add_ghost (marks, &piece, (RithSquare) square);
    }
  rith_board_view_set_marks (self->board, GHOST_LAYER, marks);
}

static gboolean
on_pick_up (RithEditInput *self, guint square)
{
  rith_edit_input_select (self, position_of (self)->ids[square]);
  return TRUE;
}

static gboolean
on_drop (RithEditInput *self, const GValue *value, double x, double y)
{
  RithSquare square = rith_board_view_square_at (self->board, x, y);

  if (square != RITH_NO_SQUARE)
    rith_edit_input_put (self, square);
  return square != RITH_NO_SQUARE;
}

static void
rith_edit_input_dispose (GObject *object)
{
  RithEditInput *self = RITH_EDIT_INPUT (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->board);
  g_clear_object (&self->drag_token);

  G_OBJECT_CLASS (rith_edit_input_parent_class)->dispose (object);
}

static void
rith_edit_input_class_init (RithEditInputClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_edit_input_dispose;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", RITH_TYPE_EDIT_INPUT, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_REFUSED] = g_signal_new ("refused", RITH_TYPE_EDIT_INPUT, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rith_edit_input_init (RithEditInput *self)
{
  self->drag_token = rith_piece_drag_token_new ();
}

RithEditInput *
rith_edit_input_new (RithDraft *draft, RithBoardView *board)
{
  RithEditInput *self = g_object_new (RITH_TYPE_EDIT_INPUT, NULL);
  GtkDropTarget *target = rith_piece_drag_target_new (self->drag_token);

  self->draft = g_object_ref (draft);
  self->board = g_object_ref (board);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "activated", G_CALLBACK (on_activated), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "pick-up", G_CALLBACK (on_pick_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "cancelled", G_CALLBACK (rith_edit_input_release), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (target));
  return self;
}

GdkContentProvider *
rith_edit_input_get_drag_token (RithEditInput *self)
{
  return self->drag_token;
}

RithDraft *
rith_edit_input_get_draft (RithEditInput *self)
{
  return self->draft;
}

void
rith_edit_input_hold (RithEditInput *self, const RithPiece *piece)
{
  self->piece = *piece;
  set_tool (self, TOOL_HELD);
}

void
rith_edit_input_select (RithEditInput *self, RithPieceId id)
{
  if (id != RITH_NO_PIECE)
    self->piece = position_of (self)->pieces[id];
  self->selected = id;
  set_tool (self, id != RITH_NO_PIECE ? TOOL_SELECTED : TOOL_NONE);
}

void
rith_edit_input_take_eraser (RithEditInput *self)
{
  set_tool (self, TOOL_ERASER);
}

gboolean
rith_edit_input_release (RithEditInput *self)
{
  if (self->tool == TOOL_NONE)
    return FALSE;

  set_tool (self, TOOL_NONE);
  return TRUE;
}

const RithPiece *
rith_edit_input_get_piece (RithEditInput *self)
{
  return self->tool == TOOL_HELD || self->tool == TOOL_SELECTED ? &self->piece : NULL;
}

RithPieceId
rith_edit_input_get_selected (RithEditInput *self)
{
  return self->tool == TOOL_SELECTED ? self->selected : RITH_NO_PIECE;
}

gboolean
rith_edit_input_is_erasing (RithEditInput *self)
{
  return self->tool == TOOL_ERASER;
}

void
rith_edit_input_put (RithEditInput *self, RithSquare square)
{
  RithSquare from = selected_square (self);

  if (from != RITH_NO_SQUARE)
    {
      RithPosition position = *position_of (self);

      rith_edit_move (&position, from, square);
      set_tool (self, TOOL_NONE);
      commit (self, &position);
    }
  else if (rith_edit_input_get_piece (self) != NULL)
    {
      RithPiece piece = piece_for_board (self);

      replace (self, &piece, square);
    }
}

void
rith_edit_input_put_in_hand (RithEditInput *self, RithSide holder)
{
  if (rith_edit_input_get_piece (self) != NULL)
    {
      RithPiece piece = rith_piece_in_hand_of (&self->piece, holder);

      replace (self, &piece, RITH_NO_SQUARE);
    }
}

void
rith_edit_input_change (RithEditInput *self, const RithPiece *piece)
{
  if (self->tool == TOOL_SELECTED)
    replace (self, piece, selected_square (self));
}

void
rith_edit_input_remove (RithEditInput *self)
{
  erase (self, rith_edit_input_get_selected (self));
}

char *
rith_edit_input_dup_hint (RithEditInput *self)
{
  RithPiece piece = piece_for_board (self);
  g_autofree char *name =
      rith_edit_input_get_piece (self) != NULL ? rith_piece_describe (&piece) : NULL;

  switch (self->tool)
    {
    case TOOL_HELD:
      /* Translators: %s is a piece, such as "white circle 2". */
      return g_strdup_printf (_ ("Choose a square for: %s"), name);
    case TOOL_SELECTED:
      /* Translators: %s is a piece, such as "white circle 2". */
      return g_strdup_printf (_ ("Move, swap, edit or remove: %s"), name);
    case TOOL_ERASER:
      return g_strdup (_ ("Choose the pieces to remove"));
    default:
      return g_strdup (_ ("Choose a piece, then a square; or type c36, t16 or p91 on a square"));
    }
}
