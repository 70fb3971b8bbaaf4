#include "app/editor/rith-piece-button.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "text/rith-words.h"

#define DRAG_ICON_SIZE 48

struct _RithPieceButton
{
  GtkToggleButton parent_instance;
  RithEditInput *input;
  RithPieceView *view;
  RithPieceId id; /* RITH_NO_PIECE in the palette */
};

G_DEFINE_FINAL_TYPE (RithPieceButton, rith_piece_button, GTK_TYPE_TOGGLE_BUTTON)

static void
take_up (RithPieceButton *self)
{
  if (self->id == RITH_NO_PIECE)
    rith_edit_input_hold (self->input, rith_piece_view_get_piece (self->view));
  else
    rith_edit_input_select (self->input, self->id);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self), TRUE);
}

static void
rith_piece_button_clicked (GtkButton *button)
{
  RithPieceButton *self = RITH_PIECE_BUTTON (button);

  if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self)))
    {
      rith_edit_input_release (self->input);
    }
  else if (self->id != RITH_NO_PIECE && rith_edit_input_is_erasing (self->input))
    {
      take_up (self);
      rith_edit_input_remove (self->input);
      rith_edit_input_take_eraser (self->input);
    }
  else
    {
      take_up (self);
      gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-board", NULL);
    }
}

static void
on_tool_changed (GtkToggleButton *self)
{
  gtk_toggle_button_set_active (self, FALSE);
}

static GdkContentProvider *
on_drag_prepare (RithPieceButton *self)
{
  return g_object_ref (rith_edit_input_get_drag_token (self->input));
}

static void
on_drag_begin (RithPieceButton *self, GdkDrag *drag)
{
  take_up (self);
  gtk_drag_icon_set_child (
      GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)),
      rith_piece_view_new (rith_piece_view_get_piece (self->view), DRAG_ICON_SIZE));
  gdk_drag_set_hotspot (drag, DRAG_ICON_SIZE / 2, DRAG_ICON_SIZE / 2);
}

static void
on_drag_end (RithPieceButton *self)
{
  if (self->input != NULL)
    rith_edit_input_release (self->input);
}

static void
rith_piece_button_dispose (GObject *object)
{
  g_clear_object (&RITH_PIECE_BUTTON (object)->input);

  G_OBJECT_CLASS (rith_piece_button_parent_class)->dispose (object);
}

static void
rith_piece_button_class_init (RithPieceButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_piece_button_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = rith_piece_button_clicked;
}

static void
rith_piece_button_init (RithPieceButton *self)
{
  GtkDragSource *source = gtk_drag_source_new ();

  g_signal_connect_swapped (source, "prepare", G_CALLBACK (on_drag_prepare), self);
  g_signal_connect_swapped (source, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_object (source, "drag-end", G_CALLBACK (on_drag_end), self, G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_css_class (GTK_WIDGET (self), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (self), "editor-piece");
}

GtkWidget *
rith_piece_button_new (RithEditInput *input, int size)
{
  RithPieceButton *self = g_object_new (RITH_TYPE_PIECE_BUTTON, NULL);

  self->input = g_object_ref (input);
  self->view = RITH_PIECE_VIEW (rith_piece_view_new (NULL, size));
  g_object_set (self->view, "halign", GTK_ALIGN_FILL, "valign", GTK_ALIGN_FILL, NULL);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (self->view));
  g_signal_connect_object (input, "changed", G_CALLBACK (on_tool_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
show_piece (RithPieceButton *self, const RithPiece *piece, const char *state)
{
  g_autofree char *name = rith_piece_describe (piece);

  rith_piece_view_set_piece (self->view, piece);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, state, -1);
}

void
rith_piece_button_offer (RithPieceButton *self, const RithPiece *piece, gboolean placed)
{
  self->id = RITH_NO_PIECE;
  rith_piece_view_set_ghost (self->view, placed);
  show_piece (self, piece, placed ? _ ("Already placed") : _ ("Not placed yet"));
}

void
rith_piece_button_stand_for (RithPieceButton *self, RithPieceId id)
{
  RithDraft *draft = rith_edit_input_get_draft (self->input);
  const RithPiece *piece = &rith_draft_get_position (draft)->pieces[id];
  RithPiece shown = rith_rules_piece_as_shown (rith_draft_get_rules (draft), piece);

  self->id = id;
  show_piece (self, &shown,
              piece->side == RITH_WHITE ? _ ("In White’s hand") : _ ("In Black’s hand"));
}
