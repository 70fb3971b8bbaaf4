#include "app/editor/rith-piece-form.h"

#include <glib/gi18n-lib.h>

#include "app/board/rith-piece-view.h"
#include "app/editor/rith-number-field.h"
#include "text/rith-words.h"

#define FACE_SIZE 30

struct _RithPieceForm
{
  GtkPopover parent_instance;
  RithEditInput *input; /* weak: it holds the board, which may hold this form */
  RithSquare square;
  RithPiece pyramid; /* the faces so far; the controls hold the rest of the piece */

  RithPieceView *preview;
  GtkLabel *title;
  GtkToggleButton *white, *black;
  GtkToggleButton *circle, *triangle, *square_shape;
  GtkCheckButton *is_pyramid;
  GtkCheckButton *is_prisoner;
  RithNumberField *value;
  GtkBox *faces;
  GtkLabel *problem;
  GtkButton *accept;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (RithPieceForm, rith_piece_form, GTK_TYPE_POPOVER)

static void refresh (RithPieceForm *self);

static RithShape
chosen_shape (RithPieceForm *self)
{
  if (gtk_toggle_button_get_active (self->circle))
    return RITH_CIRCLE;
  return gtk_toggle_button_get_active (self->triangle) ? RITH_TRIANGLE : RITH_SQUARE;
}

static gboolean
builds_pyramid (RithPieceForm *self)
{
  return gtk_check_button_get_active (self->is_pyramid);
}

static gboolean
changes_selection (RithPieceForm *self)
{
  return rith_edit_input_get_selected (self->input) != RITH_NO_PIECE;
}

/* Its value is 0 while it is incomplete. */
static RithPiece
read_piece (RithPieceForm *self)
{
  RithPiece piece = self->pyramid;
  guint value = 0;

  rith_number_field_read (self->value, &value, NULL);
  if (!builds_pyramid (self))
    piece = rith_piece_plain (RITH_WHITE, chosen_shape (self), value);
  piece.side = gtk_toggle_button_get_active (self->white) ? RITH_WHITE : RITH_BLACK;
  piece.prisoner = (guint8) gtk_check_button_get_active (self->is_prisoner);
  return piece;
}

static void
show_problem (RithPieceForm *self, const GError *error)
{
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
}

static GtkLabel *
label_of_row (GtkWidget *row)
{
  return GTK_LABEL (gtk_widget_get_next_sibling (gtk_widget_get_first_child (row)));
}

/* The face in the row of which @control is a part. */
static const RithFace *
face_of (RithPieceForm *self, GtkWidget *control)
{
  const RithFace *face = self->pyramid.faces;

  for (GtkWidget *row = gtk_widget_get_parent (control); gtk_widget_get_prev_sibling (row) != NULL;
       row = gtk_widget_get_prev_sibling (row))
    face++;
  return face;
}

static void
on_face_used (RithPieceForm *self, GtkWidget *button)
{
  guint16 value = face_of (self, button)->value;

  if (gtk_check_button_get_active (GTK_CHECK_BUTTON (button)))
    self->pyramid.in_use = value;
  else if (self->pyramid.in_use == value)
    self->pyramid.in_use = 0;
  refresh (self);
}

static void
on_face_removed (RithPieceForm *self, GtkWidget *button)
{
  rith_piece_remove_face (&self->pyramid, face_of (self, button)->value);
  gtk_widget_grab_focus (GTK_WIDGET (self->value));
  refresh (self);
}

static GtkWidget *
new_face_row (RithPieceForm *self)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *use = gtk_check_button_new_with_label (_ ("In Use"));
  GtkWidget *remove = gtk_button_new_from_icon_name ("list-remove-symbolic");

  gtk_widget_add_css_class (remove, "flat");
  gtk_widget_set_tooltip_text (remove, _ ("Remove Face"));
  g_signal_connect_swapped (use, "toggled", G_CALLBACK (on_face_used), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_face_removed), self);

  gtk_box_append (row, rith_piece_view_new (NULL, FACE_SIZE));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, NULL));
  gtk_box_append (row, use);
  gtk_box_append (row, remove);
  return GTK_WIDGET (row);
}

static void
show_face (GtkWidget *row, const RithPiece *pyramid, const RithFace *face)
{
  RithPiece piece = rith_piece_plain (pyramid->side, face->shape, face->value);
  GtkWidget *remove = gtk_widget_get_last_child (row);
  GtkWidget *use = gtk_widget_get_prev_sibling (remove);
  g_autofree char *name = rith_face_describe (face);
  g_autofree char *use_label = g_strdup_printf (_ ("Face %u in use"), face->value);
  g_autofree char *remove_label = g_strdup_printf (_ ("Remove face %u"), face->value);

  rith_piece_view_set_piece (RITH_PIECE_VIEW (gtk_widget_get_first_child (row)), &piece);
  gtk_label_set_text (label_of_row (row), name);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (use), pyramid->in_use == face->value);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (use), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (use), GTK_ACCESSIBLE_PROPERTY_LABEL, use_label,
                                  -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (remove), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  remove_label, -1);
}

static char *
describe (const RithPiece *piece)
{
  if (!rith_piece_is_pyramid (piece))
    return piece->value > 0 ? rith_piece_describe (piece) : g_strdup (_ ("Give the piece a value"));
  if (piece->n_faces == 0)
    return g_strdup (_ ("Add the pyramid’s faces"));
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u face, total %u", "%u faces, total %u", piece->n_faces),
      piece->n_faces, piece->value);
}

static void
refresh (RithPieceForm *self)
{
  RithPiece piece = read_piece (self);
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->faces));
  g_autofree char *title = describe (&piece);

  for (guint i = 0; row != NULL; i++, row = gtk_widget_get_next_sibling (row))
    {
      gtk_widget_set_visible (row, i < piece.n_faces);
      if (i < piece.n_faces)
        show_face (row, &piece, &piece.faces[i]);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->faces), piece.n_faces > 0);
  rith_piece_view_set_piece (self->preview, &piece);
  gtk_label_set_text (self->title, title);
  gtk_widget_set_sensitive (GTK_WIDGET (self->accept), !builds_pyramid (self) || piece.n_faces > 0);
  show_problem (self, NULL);
}

static void
fill_in (RithPieceForm *self, const RithPiece *piece)
{
  GtkToggleButton *shapes[] = { self->circle, self->triangle, self->square_shape };
  gboolean is_pyramid = rith_piece_is_pyramid (piece);

  self->pyramid = is_pyramid ? *piece : rith_piece_pyramid (piece->side);
  gtk_toggle_button_set_active (piece->side == RITH_WHITE ? self->white : self->black, TRUE);
  gtk_toggle_button_set_active (shapes[is_pyramid ? RITH_CIRCLE : piece->shape], TRUE);
  rith_number_field_set (self->value, is_pyramid ? 1 : piece->value);
  gtk_check_button_set_active (self->is_pyramid, is_pyramid);
  gtk_check_button_set_active (self->is_prisoner, piece->prisoner);
}

static void
on_add_face (RithPieceForm *self)
{
  g_autoptr (GError) error = NULL;
  guint value;

  if (rith_number_field_read (self->value, &value, &error) &&
      rith_piece_add_face (&self->pyramid, chosen_shape (self), value, &error))
    refresh (self);
  show_problem (self, error);
  gtk_widget_grab_focus (GTK_WIDGET (self->value));
}

static void
on_accept (RithPieceForm *self)
{
  g_autoptr (RithEditInput) input = g_object_ref (self->input);
  g_autoptr (GError) error = NULL;
  RithSquare square = self->square;
  RithPiece piece;
  guint value;

  if (!builds_pyramid (self) && !rith_number_field_read (self->value, &value, &error))
    {
      show_problem (self, error);
      return;
    }

  piece = read_piece (self);
  if (changes_selection (self))
    {
      rith_edit_input_change (input, &piece);
    }
  else
    {
      rith_edit_input_hold (input, &piece);
      if (square != RITH_NO_SQUARE)
        rith_edit_input_put (input, square);
    }
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_remove (RithPieceForm *self)
{
  rith_edit_input_remove (self->input);
  gtk_popover_popdown (GTK_POPOVER (self));
}

static void
on_value_entered (RithPieceForm *self)
{
  (builds_pyramid (self) ? on_add_face : on_accept) (self);
}

static void
rith_piece_form_map (GtkWidget *widget)
{
  RithPieceForm *self = RITH_PIECE_FORM (widget);

  GTK_WIDGET_CLASS (rith_piece_form_parent_class)->map (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->value));
}

/* With no piece chosen it still shows the last piece made, for another like it. */
static void
rith_piece_form_show (GtkWidget *widget)
{
  RithPieceForm *self = RITH_PIECE_FORM (widget);

  if (rith_edit_input_get_piece (self->input) != NULL)
    fill_in (self, rith_edit_input_get_piece (self->input));
  gtk_button_set_label (self->accept, changes_selection (self) ? _ ("_Apply") : _ ("_Place"));
  gtk_widget_set_visible (self->remove, changes_selection (self));
  refresh (self);

  GTK_WIDGET_CLASS (rith_piece_form_parent_class)->show (widget);
}

static void
rith_piece_form_dispose (GObject *object)
{
  g_clear_weak_pointer (&RITH_PIECE_FORM (object)->input);
  gtk_widget_dispose_template (GTK_WIDGET (object), RITH_TYPE_PIECE_FORM);

  G_OBJECT_CLASS (rith_piece_form_parent_class)->dispose (object);
}

static void
rith_piece_form_class_init (RithPieceFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_piece_form_dispose;
  widget_class->show = rith_piece_form_show;
  widget_class->map = rith_piece_form_map;

  g_type_ensure (RITH_TYPE_NUMBER_FIELD);
  g_type_ensure (RITH_TYPE_PIECE_VIEW);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/editor/rith-piece-form.ui");
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, preview);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, title);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, white);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, black);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, circle);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, triangle);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, square_shape);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, is_pyramid);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, is_prisoner);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, value);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, faces);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, problem);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, accept);
  gtk_widget_class_bind_template_child (widget_class, RithPieceForm, remove);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_add_face);
  gtk_widget_class_bind_template_callback (widget_class, on_accept);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_value_entered);
}

static void
rith_piece_form_init (RithPieceForm *self)
{
  self->pyramid = rith_piece_pyramid (RITH_WHITE);
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < RITH_MAX_FACES; i++)
    gtk_box_append (self->faces, new_face_row (self));
}

GtkPopover *
rith_piece_form_new (RithEditInput *input, RithSquare square)
{
  RithPieceForm *self = g_object_new (RITH_TYPE_PIECE_FORM, NULL);
  RithSize size = rith_draft_get_position (rith_edit_input_get_draft (input))->size;

  g_set_weak_pointer (&self->input, input);
  self->square = square;
  gtk_toggle_button_set_active (self->black, rith_size_in_enemy_half (size, square, RITH_WHITE));
  return GTK_POPOVER (self);
}
