#include "app/editor/rith-typed-input.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-board-cell.h"
#include "app/widgets/rith-dialogs.h"
#include "setup/rith-block.h"
#include "setup/rith-typing.h"

struct _RithTypedInput
{
  GObject parent_instance;
  RithDraft *draft;
  RithBoardView *board;

  char text[RITH_TYPING_MAX_LENGTH + 1];
  RithSquare square; /* that the text is for */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (RithTypedInput, rith_typed_input, G_TYPE_OBJECT)

static gboolean
is_typing (RithTypedInput *self)
{
  return self->text[0] != '\0';
}

static void
show (RithTypedInput *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);

  if (is_typing (self))
    rith_typing_place (&position, self->text, self->square, NULL);
  rith_board_view_set_position (self->board, rith_draft_get_rules (self->draft), &position);
  g_signal_emit (self, changed_signal, 0);
}

static void
shorten (RithTypedInput *self, gsize length)
{
  if (!is_typing (self))
    return;

  self->text[length] = '\0';
  show (self);
}

static void
give_up (RithTypedInput *self)
{
  shorten (self, 0);
}

/* A step of no length makes the board show its cursor. */
static void
show_cursor (RithTypedInput *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->board), "board.step", "(ii)", 0, 0);
}

static void
append (RithTypedInput *self, gunichar character)
{
  g_strlcat (self->text, (char[]){ (char) character, '\0' }, sizeof self->text);
  self->square = rith_board_view_get_cursor (self->board);
  show_cursor (self);
  show (self);
}

static void
step_on (RithTypedInput *self)
{
  rith_board_view_focus_square (self->board,
                                rith_typing_step (rith_draft_get_position (self->draft)->size,
                                                  rith_board_view_get_cursor (self->board)));
  show_cursor (self);
}

static void
end_piece (RithTypedInput *self)
{
  if (is_typing (self) && rith_typed_input_finish (self))
    step_on (self);
}

static void
leave_gap (RithTypedInput *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);
  RithSquare square = rith_board_view_get_cursor (self->board);

  rith_block_clear (&position, (RithBlock){ square, square });
  rith_draft_edit (self->draft, &position, NULL);
  step_on (self);
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
take_character (RithTypedInput *self, gunichar character)
{
  RithTyped typed = rith_typing_classify (self->text, character);

  if (typed == RITH_TYPED_OTHER)
    {
      rith_typed_input_finish (self);
      return GDK_EVENT_PROPAGATE;
    }

  if (typed != RITH_TYPED_MORE)
    end_piece (self);
  if (typed == RITH_TYPED_GAP)
    leave_gap (self);
  else if (typed != RITH_TYPED_END)
    append (self, character);
  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (RithTypedInput *self,
                guint key,
                guint code,
                GdkModifierType modifiers,
                GtkEventController *controller)
{
  gboolean is_shortcut = (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0;

  /* The board is also the parent of a piece's form. */
  if (!RITH_IS_BOARD_CELL (gtk_widget_get_focus_child (GTK_WIDGET (self->board))) ||
      gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;

  if (is_typing (self) && (key == GDK_KEY_Escape || key == GDK_KEY_BackSpace))
    {
      shorten (self, key == GDK_KEY_Escape ? 0 : strlen (self->text) - 1);
      return GDK_EVENT_STOP;
    }
  return take_character (self, is_shortcut ? 0 : gdk_keyval_to_unicode (key));
}

static void
rith_typed_input_dispose (GObject *object)
{
  RithTypedInput *self = RITH_TYPED_INPUT (object);

  g_clear_object (&self->draft);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (rith_typed_input_parent_class)->dispose (object);
}

static void
rith_typed_input_class_init (RithTypedInputClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_typed_input_dispose;

  changed_signal = g_signal_new ("changed", RITH_TYPE_TYPED_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
rith_typed_input_init (RithTypedInput *self)
{
}

RithTypedInput *
rith_typed_input_new (RithDraft *draft, RithBoardView *board, GtkWidget *view)
{
  RithTypedInput *self = g_object_new (RITH_TYPE_TYPED_INPUT, NULL);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->draft = g_object_ref (draft);
  self->board = g_object_ref (board);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (draft, "changed", G_CALLBACK (give_up), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (click, "pressed", G_CALLBACK (rith_typed_input_finish), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "leave", G_CALLBACK (rith_typed_input_finish), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (board), keys);
  gtk_widget_add_controller (GTK_WIDGET (board), focus);
  return self;
}

gboolean
rith_typed_input_finish (RithTypedInput *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);
  g_autoptr (GError) error = NULL;

  if (is_typing (self) && (!rith_typing_place (&position, self->text, self->square, &error) ||
                           !rith_draft_edit (self->draft, &position, &error)))
    {
      /* Translators: what was typed, and why it is no piece. */
      g_autofree char *text = g_strdup_printf (_ ("“%s”: %s"), self->text, error->message);

      rith_show_toast (GTK_WIDGET (self->board), text);
    }
  give_up (self);
  return error == NULL;
}

char *
rith_typed_input_dup_hint (RithTypedInput *self)
{
  if (!is_typing (self))
    return NULL;
  /* Translators: a piece as far as it has been typed, such as "c3", and a square. */
  return g_strdup_printf (_ ("Typing “%s” on %s: Space goes on to the next square"), self->text,
                          rith_square_name (self->square));
}
