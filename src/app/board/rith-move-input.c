#include "app/board/rith-move-input.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-face-chooser.h"
#include "app/board/rith-selection.h"
#include "model/rith-narration.h"
#include "model/rith-property.h"
#include "rules/rith-ransom.h"
#include "rules/rith-refusal.h"
#include "text/rith-words.h"

struct _RithMoveInput
{
  GObject parent_instance;

  RithBoardView *view;
  gboolean enabled;
  gboolean show_targets;
  gboolean show_captures;
  GStrv names;

  RithSelection *selection; /* or NULL */
  RithSquare pointed;
  const RithReport *preview; /* the selection's, of the move pointed at */
  GtkPopover *chooser;       /* while it is up */
};

enum
{
  PROP_ENABLED = 1,
  PROP_SHOW_TARGETS,
  PROP_SHOW_CAPTURES,
  PROP_SELECTED,
  N_PROPS
};
enum
{
  MOVE_CHOSEN,
  REFUSED,
  POINTED,
  N_SIGNALS
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (RithMoveInput, rith_move_input, G_TYPE_OBJECT)

/* Tells a screen reader of a legal square, and returns the mark that it should have. */
static RithMark
describe_target (RithMoveInput *self, RithSquare square)
{
  const RithReport *best = rith_selection_find_best (self->selection, square);
  g_autofree char *captures = NULL;
  g_autofree char *description = NULL;

  if (!self->show_captures ||
      rith_report_get_n_captures (best) + rith_report_get_n_demands (best) == 0)
    {
      rith_board_view_describe_square (self->view, square, _ ("Legal move"));
      return RITH_MARK_TARGET;
    }

  captures = rith_report_describe_captures (best, "; ");
  /* Translators: what a screen reader says of a square. %s is such as “Assault 4 × 3 = 12”. */
  description = g_strdup_printf (_ ("Legal move that captures: %s"), captures);
  rith_board_view_describe_square (self->view, square, description);
  return RITH_MARK_CAPTURING_TARGET;
}

/* Targets give way to the preview where it passes over them. */
static RithMarks *
mark_selection (RithMoveInput *self)
{
  RithMarks *marks = rith_marks_new ();
  RithSet previewed;

  if (self->preview != NULL && self->show_captures)
    rith_marks_add_preview (marks, self->preview);
  previewed = rith_marks_get_extent (marks);

  rith_marks_add_square (marks, RITH_MARK_SELECTED, self->selection->start.from);
  RITH_SET_FOREACH (square, self->show_targets ? self->selection->targets : RITH_SET_EMPTY)
    {
      RithMark mark = describe_target (self, square);

      if (!rith_set_has (previewed, square))
        rith_marks_add_square (marks, mark, square);
    }
  return marks;
}

/* The squares of the pieces that can be given as a ransom now. */
static RithSet
find_payments (RithMoveInput *self)
{
  const RithPosition *position = rith_board_view_get_position (self->view);

  return self->enabled && rith_position_owes_ransom (position)
             ? rith_ransom_choices (rith_board_view_get_rules (self->view), position)
             : RITH_SET_EMPTY;
}

static RithMarks *
mark_payments (RithMoveInput *self)
{
  RithMarks *marks = NULL;

  RITH_SET_FOREACH (square, find_payments (self))
    {
      if (marks == NULL)
        marks = rith_marks_new ();
      rith_marks_add_square (marks, RITH_MARK_WANTED, square);
      rith_board_view_describe_square (self->view, square, _ ("Can be given as the ransom"));
    }
  return marks;
}

static void
show_selection (RithMoveInput *self)
{
  g_autoptr (RithMarks) marks =
      self->selection != NULL ? mark_selection (self) : mark_payments (self);

  rith_board_view_set_marks (self->view, RITH_MOVE_INPUT_LAYER, marks);
}

static void
set_preview (RithMoveInput *self, const RithReport *preview)
{
  if (self->preview != preview)
    {
      self->preview = preview;
      show_selection (self);
    }
  g_signal_emit (self, signals[POINTED], 0);
}

static void
preview_pointed_square (RithMoveInput *self)
{
  if (self->chooser == NULL)
    set_preview (self, self->selection != NULL
                           ? rith_selection_find_best (self->selection, self->pointed)
                           : NULL);
}

static void
describe_selected (RithMoveInput *self, const char *description)
{
  if (self->selection != NULL && !rith_move_is_entering (&self->selection->start))
    rith_board_view_describe_square (self->view, self->selection->start.from, description);
}

/* Takes @selection, which may be NULL. */
static void
set_selection (RithMoveInput *self, RithSelection *selection)
{
  if (self->selection == selection)
    return;

  if (self->chooser != NULL)
    gtk_popover_popdown (self->chooser);
  describe_selected (self, NULL);
  if (self->selection != NULL)
    RITH_SET_FOREACH (square, self->selection->targets)
      rith_board_view_describe_square (self->view, square, NULL);

  g_clear_pointer (&self->selection, rith_selection_free);
  self->selection = selection;
  self->preview = NULL;
  /* Translators: what a screen reader says of the square whose piece is about to move. */
  describe_selected (self, C_ ("square", "Selected"));
  show_selection (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SELECTED]);
  preview_pointed_square (self);
}

static void
deselect (RithMoveInput *self)
{
  set_selection (self, NULL);
}

static void
start_afresh (RithMoveInput *self)
{
  deselect (self);
  show_selection (self);
}

static void
refuse (RithMoveInput *self, RithMove move, RithSquare to)
{
  g_autoptr (GError) error = NULL;

  move.to = to;
  if (!rith_move_check (rith_board_view_get_rules (self->view),
                        rith_board_view_get_position (self->view), &move, &error))
    g_signal_emit (self, signals[REFUSED], 0, error->message);
}

static void
choose (RithMoveInput *self, const RithMove *chosen)
{
  RithMove move = *chosen;

  deselect (self);
  g_signal_emit (self, signals[MOVE_CHOSEN], 0, &move);
}

static void
on_face_pointed (RithMoveInput *self, const RithMove *move)
{
  const RithReport *previews[RITH_MAX_FACES];
  guint count =
      self->chooser != NULL ? rith_selection_list (self->selection, move->to, previews) : 0;

  for (guint i = 0; i < count; i++)
    if (rith_move_equal (&previews[i]->move, move))
      set_preview (self, previews[i]);
}

static void
on_chooser_closed (RithMoveInput *self)
{
  g_clear_weak_pointer (&self->chooser);
  preview_pointed_square (self);
}

static void
ask_for_face (RithMoveInput *self, const RithReport **previews, guint count)
{
  RithSquare square = previews[0]->move.to;
  const RithReport *first =
      self->show_captures ? rith_selection_find_best (self->selection, square) : previews[0];
  RithFaceChooser *chooser = rith_face_chooser_new ();
  GtkWidget *focus = NULL;

  for (guint i = 0; i < count; i++)
    {
      GtkWidget *button = rith_face_chooser_add (chooser, previews[i], self->show_captures);

      if (previews[i] == first)
        focus = button;
    }
  g_signal_connect_object (chooser, "chosen", G_CALLBACK (choose), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "pointed", G_CALLBACK (on_face_pointed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "closed", G_CALLBACK (on_chooser_closed), self,
                           G_CONNECT_SWAPPED);

  g_set_weak_pointer (&self->chooser, GTK_POPOVER (chooser));
  rith_board_view_pop_up (self->view, self->chooser, square);
  gtk_widget_grab_focus (focus);
}

static void
move_selected_to (RithMoveInput *self, RithSquare square)
{
  const RithReport *previews[RITH_MAX_FACES];
  guint count = rith_selection_list (self->selection, square, previews);

  if (count == 0)
    refuse (self, self->selection->start, square);
  else if (count == 1)
    choose (self, &previews[0]->move);
  else
    ask_for_face (self, previews, count);
}

static void
on_activated (RithMoveInput *self, guint square)
{
  const RithPosition *position = rith_board_view_get_position (self->view);
  RithPieceId id = position->ids[square];
  RithMove payment = rith_move_payment ((RithSquare) square);

  if (rith_set_has (find_payments (self), square))
    choose (self, &payment);
  else if (self->selection != NULL && self->selection->id == id)
    deselect (self);
  else if (self->selection != NULL && !rith_set_has (position->occupied[position->turn], square))
    move_selected_to (self, (RithSquare) square);
  else
    rith_move_input_select (self, id);
}

static gboolean
on_pick_up (RithMoveInput *self, guint square)
{
  const RithPosition *position = rith_board_view_get_position (self->view);

  /* A ransom, or an enemy piece that can be landed on, is being clicked by an unsteady hand. */
  if (rith_set_has (find_payments (self), square) ||
      (self->selection != NULL && rith_set_has (self->selection->targets, square)))
    return FALSE;

  rith_move_input_select (self, position->ids[square]);
  return rith_move_input_get_selected (self) == position->ids[square];
}

static void
on_dropped (RithMoveInput *self, guint from, guint to)
{
  if (to == RITH_NO_SQUARE)
    deselect (self);
  else if (self->selection != NULL && from == self->selection->start.from && to != from)
    move_selected_to (self, (RithSquare) to);
}

static void
on_pointed (RithMoveInput *self, guint square)
{
  self->pointed = (RithSquare) square;
  preview_pointed_square (self);
}

static gboolean
on_cancelled (RithMoveInput *self)
{
  gboolean had_selection = self->selection != NULL;

  deselect (self);
  return had_selection;
}

static void
rith_move_input_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RithMoveInput *self = RITH_MOVE_INPUT (object);

  switch (id)
    {
    case PROP_ENABLED:
      g_value_set_boolean (value, self->enabled);
      break;
    case PROP_SHOW_TARGETS:
      g_value_set_boolean (value, self->show_targets);
      break;
    case PROP_SHOW_CAPTURES:
      g_value_set_boolean (value, self->show_captures);
      break;
    case PROP_SELECTED:
      g_value_set_uint (value, rith_move_input_get_selected (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
rith_move_input_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithMoveInput *self = RITH_MOVE_INPUT (object);

  switch (id)
    {
    case PROP_ENABLED:
      rith_move_input_set_enabled (self, g_value_get_boolean (value));
      break;
    case PROP_SHOW_TARGETS:
      self->show_targets = g_value_get_boolean (value);
      break;
    case PROP_SHOW_CAPTURES:
      self->show_captures = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  show_selection (self);
}

static void
rith_move_input_dispose (GObject *object)
{
  RithMoveInput *self = RITH_MOVE_INPUT (object);

  if (self->view != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->view, self);
      rith_board_view_set_marks (self->view, RITH_MOVE_INPUT_LAYER, NULL);
    }
  self->preview = NULL;
  g_clear_weak_pointer (&self->chooser);
  g_clear_pointer (&self->selection, rith_selection_free);
  g_clear_pointer (&self->names, g_strfreev);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (rith_move_input_parent_class)->dispose (object);
}

static void
rith_move_input_class_init (RithMoveInputClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = rith_move_input_get_property;
  object_class->set_property = rith_move_input_set_property;
  object_class->dispose = rith_move_input_dispose;

  props[PROP_ENABLED] = g_param_spec_boolean ("enabled", NULL, NULL, TRUE, RITH_READ_WRITE);
  props[PROP_SHOW_TARGETS] = g_param_spec_boolean ("show-targets", NULL, NULL, TRUE, flags);
  props[PROP_SHOW_CAPTURES] = g_param_spec_boolean ("show-captures", NULL, NULL, TRUE, flags);
  props[PROP_SELECTED] =
      g_param_spec_uint ("selected", NULL, NULL, 0, RITH_NO_PIECE, RITH_NO_PIECE, RITH_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, props);

  signals[MOVE_CHOSEN] = g_signal_new ("move-chosen", RITH_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[REFUSED] = g_signal_new ("refused", RITH_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[POINTED] = g_signal_new ("pointed", RITH_TYPE_MOVE_INPUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
rith_move_input_init (RithMoveInput *self)
{
  self->enabled = self->show_targets = self->show_captures = TRUE;
  self->pointed = RITH_NO_SQUARE;
}

RithMoveInput *
rith_move_input_new (RithBoardView *view)
{
  RithMoveInput *self;

  g_return_val_if_fail (RITH_IS_BOARD_VIEW (view), NULL);

  self = g_object_new (RITH_TYPE_MOVE_INPUT, NULL);
  self->view = g_object_ref (view);
  g_signal_connect_swapped (view, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_swapped (view, "pointed", G_CALLBACK (on_pointed), self);
  g_signal_connect_swapped (view, "pick-up", G_CALLBACK (on_pick_up), self);
  g_signal_connect_swapped (view, "dropped", G_CALLBACK (on_dropped), self);
  g_signal_connect_swapped (view, "cancelled", G_CALLBACK (on_cancelled), self);
  g_signal_connect_swapped (view, "position-changed", G_CALLBACK (start_afresh), self);
  return self;
}

gboolean
rith_move_input_get_enabled (RithMoveInput *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_INPUT (self), FALSE);

  return self->enabled;
}

void
rith_move_input_set_enabled (RithMoveInput *self, gboolean enabled)
{
  g_return_if_fail (RITH_IS_MOVE_INPUT (self));

  if (self->enabled == !!enabled)
    return;
  self->enabled = !!enabled;
  start_afresh (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ENABLED]);
}

/* A piece on the board is selected even if it cannot move, so that a try can say what stops it. */
void
rith_move_input_set_names (RithMoveInput *self, GStrv names)
{
  g_return_if_fail (RITH_IS_MOVE_INPUT (self));

  g_strfreev (self->names);
  self->names = g_strdupv (names);
}

static void
refuse_out_of_turn (RithMoveInput *self, RithSide turn)
{
  const char *name = rith_names_get (self->names, turn);
  /* Translators: %s is a player's name. */
  g_autofree char *named = name != NULL ? g_strdup_printf (_ ("It is %s’s turn"), name) : NULL;
  const char *plain = turn == RITH_WHITE ? _ ("It is White’s turn") : _ ("It is Black’s turn");

  g_signal_emit (self, signals[REFUSED], 0, named != NULL ? named : plain);
}

void
rith_move_input_select (RithMoveInput *self, RithPieceId id)
{
  g_autoptr (RithSelection) selection = NULL;
  const RithPosition *position;

  g_return_if_fail (RITH_IS_MOVE_INPUT (self));

  position = rith_board_view_get_position (self->view);
  if (!self->enabled || id >= position->n_pieces)
    {
      deselect (self);
      return;
    }

  if (rith_position_owes_ransom (position))
    {
      g_autofree char *demand =
          rith_ransom_describe (rith_board_view_get_rules (self->view), position);

      g_signal_emit (self, signals[REFUSED], 0, demand);
      return;
    }

  selection = rith_selection_new (rith_board_view_get_rules (self->view), position, id);
  if (position->pieces[id].side != position->turn)
    refuse_out_of_turn (self, position->turn);
  else if (rith_move_is_entering (&selection->start) && rith_set_is_empty (selection->targets))
    refuse (self, selection->start,
            rith_square_at (0, rith_size_back_rank (position->size, position->turn)));
  else
    {
      gboolean stuck = rith_set_is_empty (selection->targets);

      set_selection (self, g_steal_pointer (&selection));
      if (stuck)
        g_signal_emit (self, signals[REFUSED], 0, _ ("This piece has nowhere to go"));
    }
}

RithPieceId
rith_move_input_get_selected (RithMoveInput *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_INPUT (self), RITH_NO_PIECE);

  return self->selection != NULL ? self->selection->id : RITH_NO_PIECE;
}

RithSquare
rith_move_input_get_pointed_square (RithMoveInput *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_INPUT (self), RITH_NO_SQUARE);

  return self->pointed;
}

const RithMove *
rith_move_input_get_pointed_move (RithMoveInput *self)
{
  g_return_val_if_fail (RITH_IS_MOVE_INPUT (self), NULL);

  return self->preview != NULL ? &self->preview->move : NULL;
}
