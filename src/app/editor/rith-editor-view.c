#include <glib/gi18n-lib.h>

#include "app/editor/rith-editor-view-private.h"
#include "app/editor/rith-library-page.h"
#include "app/editor/rith-piece-drag.h"
#include "app/editor/rith-piece-form.h"
#include "app/editor/rith-workbench.h"
#include "app/widgets/rith-dialogs.h"
#include "model/storage/rith-library.h"

G_DEFINE_FINAL_TYPE (RithEditorView, rith_editor_view, ADW_TYPE_BIN)

static void
show_title (RithEditorView *self)
{
  const char *name = rith_document_get_name (RITH_DOCUMENT (rith_draft_get_origin (self->draft)));
  g_autofree char *title = g_strconcat (rith_draft_has_unsaved_edits (self->draft) ? "• " : "",
                                        name[0] != '\0' ? name : _ ("Layout Editor"), NULL);
  /* Translators: %s is the name of a variant. */
  g_autofree char *subtitle = g_strdup_printf (
      _ ("Rules: %s"), rith_variant_get_title (rith_draft_get_variant (self->draft)));

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

/* An edit can disable the button that has the focus, and the shortcuts need it inside the view. */
static void
keep_focus (RithEditorView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_mapped (widget) && gtk_root_get_focus (gtk_widget_get_root (widget)) == NULL)
    gtk_widget_grab_focus (widget);
}

static void
on_draft_changed (RithEditorView *self)
{
  const RithPosition *position = rith_draft_get_position (self->draft);

  show_title (self);
  gtk_toggle_button_set_active (position->turn == RITH_WHITE ? self->white_turn : self->black_turn,
                                TRUE);
  rith_editor_actions_update (self);
  keep_focus (self);
}

static void
on_grip_changed (RithEditorView *self)
{
  g_autofree char *hint = rith_edit_input_dup_hint (self->input);
  gboolean has_selection = rith_edit_input_get_selected (self->input) != RITH_NO_PIECE;
  const char *purpose = has_selection ? _ ("Edit Piece") : _ ("Custom Piece");

  gtk_label_set_text (self->hint, hint);
  gtk_toggle_button_set_active (self->eraser, rith_edit_input_is_erasing (self->input));
  gtk_label_set_text (self->piece_label, purpose);
  gtk_image_set_from_icon_name (self->piece_icon,
                                has_selection ? "document-edit-symbolic" : "list-add-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->piece_button), purpose);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->piece_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, purpose, -1);
  if (rith_edit_input_get_piece (self->input) != NULL)
    rith_announce (GTK_WIDGET (self), hint);
}

static void
on_refused (GtkWidget *self, const char *message)
{
  rith_show_toast (self, message);
}

/* With a piece selected, the eraser removes that one at once. */
static void
on_eraser_clicked (RithEditorView *self)
{
  if (rith_edit_input_get_selected (self->input) != RITH_NO_PIECE)
    rith_edit_input_remove (self->input);
  else if (rith_edit_input_is_erasing (self->input))
    rith_edit_input_release (self->input);
  else
    rith_edit_input_take_eraser (self->input);
}

static void
on_turn_toggled (RithEditorView *self, GtkToggleButton *button)
{
  RithPosition position = *rith_draft_get_position (self->draft);

  position.turn = button == self->white_turn ? RITH_WHITE : RITH_BLACK;
  if (gtk_toggle_button_get_active (button))
    rith_draft_set_position (self->draft, &position);
}

static void
on_seed_entered (GtkWidget *self)
{
  gtk_widget_activate_action (self, "editor.shuffle-by-seed", NULL);
}

static void
on_layout_chosen (RithEditorView *self, RithLayout *layout)
{
  rith_draft_open (self->draft, layout);
  rith_split_view_uncover (self->split_view);
}

static void
on_piece_form_closed (RithEditorView *self)
{
  if (rith_edit_input_get_piece (self->input) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-board", NULL);
}

/* The board says only that a piece was dropped off it, so the pointer is asked where. */
static RithArmyCard *
find_card_under_pointer (RithEditorView *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (GTK_WIDGET (self)));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  RithPoint at;
  RithPoint offset;
  GtkWidget *widget;

  if (pointer == NULL || !gdk_surface_get_device_position (gtk_native_get_surface (native), pointer,
                                                           &at.x, &at.y, NULL))
    return NULL;

  gtk_native_get_surface_transform (native, &offset.x, &offset.y);
  widget =
      gtk_widget_pick (GTK_WIDGET (native), at.x - offset.x, at.y - offset.y, GTK_PICK_DEFAULT);
  return widget != NULL ? RITH_ARMY_CARD (gtk_widget_get_ancestor (widget, RITH_TYPE_ARMY_CARD))
                        : NULL;
}

static void
on_dropped (RithEditorView *self, guint from, guint to)
{
  RithArmyCard *card = to == RITH_NO_SQUARE ? find_card_under_pointer (self) : NULL;

  if (card != NULL)
    rith_army_card_take_piece (card);
  else if (to == RITH_NO_SQUARE)
    rith_edit_input_remove (self->input);
  else if (to != from)
    rith_edit_input_put (self->input, (RithSquare) to);
}

void
rith_editor_view_open_piece_form (RithEditorView *self, guint square)
{
  GtkPopover *form = rith_piece_form_new (self->input, (RithSquare) square);
  GdkRectangle bounds;

  rith_edit_input_select (self->input, rith_draft_get_position (self->draft)->ids[square]);
  rith_board_view_pop_up (self->board, form, (RithSquare) square);

  /* A pyramid's form is tall, so it opens toward the side with more room. */
  if (gtk_popover_get_pointing_to (form, &bounds) &&
      bounds.y > gtk_widget_get_height (GTK_WIDGET (self->board)) / 2)
    gtk_popover_set_position (form, GTK_POS_TOP);
}

static gboolean
rith_editor_view_grab_focus (GtkWidget *widget)
{
  RithBoardView *board = RITH_EDITOR_VIEW (widget)->board;

  rith_board_view_focus_square (board, rith_board_view_get_cursor (board));
  return TRUE;
}

static void
rith_editor_view_dispose (GObject *object)
{
  RithEditorView *self = RITH_EDITOR_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), RITH_TYPE_EDITOR_VIEW);
  g_clear_object (&self->input);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (rith_editor_view_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (RITH_TYPE_ARMY_CARD);
  g_type_ensure (RITH_TYPE_BOARD_VIEW);
  g_type_ensure (RITH_TYPE_CHECKS_BUTTON);
  g_type_ensure (RITH_TYPE_DRAFT_PROGRESSIONS);
  g_type_ensure (RITH_TYPE_LIBRARY_PAGE);
  g_type_ensure (RITH_TYPE_NUMBER_FIELD);
  g_type_ensure (RITH_TYPE_PALETTE);
  g_type_ensure (RITH_TYPE_SPLIT_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/editor/rith-editor-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, title);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, split_view);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, workbench);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, board);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, palette);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, hint);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, eraser);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, piece_button);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, piece_icon);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, piece_label);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, checks);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, white_turn);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, black_turn);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, seed);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, white_card);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, black_card);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, progressions);
  gtk_widget_class_bind_template_callback (widget_class, on_dropped);
  gtk_widget_class_bind_template_callback (widget_class, on_eraser_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_layout_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_turn_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_entered);
  gtk_widget_class_bind_template_callback (widget_class, rith_editor_view_open_piece_form);
}

static void
rith_editor_view_class_init (RithEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_editor_view_dispose;
  widget_class->grab_focus = rith_editor_view_grab_focus;

  g_signal_new ("play", RITH_TYPE_EDITOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, RITH_TYPE_LAYOUT);

  gtk_widget_class_set_css_name (widget_class, "editorview");
  bind_template (widget_class);
  rith_editor_actions_install (widget_class);
}

static void
rith_editor_view_init (RithEditorView *self)
{
  GtkPopover *form;

  self->draft = rith_draft_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (self->workbench, rith_workbench_layout_new ());

  self->input = rith_edit_input_new (self->draft, self->board);
  gtk_widget_add_controller (GTK_WIDGET (self), rith_piece_drag_catcher_new ());
  rith_palette_bind (self->palette, self->input);
  rith_army_card_bind (self->white_card, self->input, RITH_WHITE);
  rith_army_card_bind (self->black_card, self->input, RITH_BLACK);
  rith_draft_progressions_bind (self->progressions, self->draft, self->board);
  rith_checks_button_bind (self->checks, self->draft, self->board);

  form = rith_piece_form_new (self->input, RITH_NO_SQUARE);
  gtk_menu_button_set_popover (self->piece_button, GTK_WIDGET (form));
  g_signal_connect_object (form, "closed", G_CALLBACK (on_piece_form_closed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rith_library_get_layouts (), "items-changed", G_CALLBACK (show_title),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "changed", G_CALLBACK (on_grip_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
rith_editor_view_new (void)
{
  return g_object_new (RITH_TYPE_EDITOR_VIEW, NULL);
}

void
rith_editor_view_begin (RithEditorView *self, RithVariant *variant, const RithPosition *position)
{
  g_return_if_fail (RITH_IS_EDITOR_VIEW (self));

  self->is_editing = TRUE;
  rith_edit_input_release (self->input);
  rith_draft_begin (self->draft, variant, position);
  rith_split_view_uncover (self->split_view);
}

void
rith_editor_view_set_flipped (RithEditorView *self, gboolean flipped)
{
  g_return_if_fail (RITH_IS_EDITOR_VIEW (self));

  rith_board_view_set_flipped (self->board, flipped);
}

gboolean
rith_editor_view_has_unsaved_edits (RithEditorView *self)
{
  g_return_val_if_fail (RITH_IS_EDITOR_VIEW (self), FALSE);

  return self->is_editing && rith_draft_has_unsaved_edits (self->draft);
}
