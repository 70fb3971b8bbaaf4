#include "app/editor/rith-editor-view.h"

#include <glib/gi18n-lib.h>

#include "app/editor/rith-army-card.h"
#include "app/editor/rith-checks-button.h"
#include "app/editor/rith-draft-progressions.h"
#include "app/editor/rith-library-page.h"
#include "app/editor/rith-number-field.h"
#include "app/editor/rith-palette.h"
#include "app/editor/rith-piece-drag.h"
#include "app/editor/rith-piece-form.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-frame.h"
#include "app/widgets/rith-split-view.h"
#include "model/editor/rith-draft-autosave.h"
#include "model/storage/rith-library.h"
#include "setup/rith-arrange.h"

struct _RithEditorView
{
  AdwBin parent_instance;
  RithDraft *draft;
  RithEditInput *input;
  RithDraftAutosave *autosave; /* from the beginning of the editing until it is left */

  gboolean goes_on_after_saving;
  RithLayout *next; /* what to open once the edits are saved or given up; NULL to leave */

  AdwWindowTitle *title;
  RithSplitView *split_view;
  RithBoardView *board;
  RithPalette *palette;
  GtkLabel *hint;
  GtkToggleButton *eraser;
  GtkMenuButton *piece_button;
  GtkImage *piece_icon;
  GtkLabel *piece_label;
  RithChecksButton *checks;
  GtkToggleButton *white_turn;
  GtkToggleButton *black_turn;
  RithNumberField *seed;
  RithArmyCard *white_card;
  RithArmyCard *black_card;
  RithDraftProgressions *progressions;
};

G_DEFINE_FINAL_TYPE (RithEditorView, rith_editor_view, ADW_TYPE_BIN)

/* Saving the draft in the library, and leaving the editor without losing it by accident. */

static void
end_editing (RithEditorView *self)
{
  if (self->autosave != NULL)
    rith_draft_autosave_discard (self->autosave);
  g_clear_object (&self->autosave);
}

static void
go_on (RithEditorView *self)
{
  if (self->next != NULL)
    {
      rith_draft_open (self->draft, self->next);
      rith_split_view_uncover (self->split_view);
      return;
    }
  end_editing (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.show-play", NULL);
}

/* @old is the layout to replace, or NULL. */
static void
store (RithEditorView *self, const char *name, RithDocument *old)
{
  g_autoptr (RithDocument) layout = RITH_DOCUMENT (rith_draft_to_layout (self->draft, name));
  RithLibrary *library = rith_library_get_layouts ();
  g_autoptr (GError) error = NULL;
  g_autofree char *news = NULL;
  /* Replacing @old can free it. */
  gboolean replaces_next = old != NULL && self->next == RITH_LAYOUT (old);

  if (old != NULL)
    rith_document_set_description (layout, rith_document_get_description (old));
  if (old != NULL ? !rith_library_replace (library, old, layout, &error)
                  : !rith_library_add (library, layout, &error))
    {
      rith_show_error (GTK_WIDGET (self), _ ("Could Not Save the Layout"), error->message);
      return;
    }

  rith_draft_mark_saved (self->draft, RITH_LAYOUT (layout));
  news = g_strdup_printf (_ ("“%s” saved in the library"), rith_document_get_name (layout));
  rith_show_toast (GTK_WIDGET (self), news);
  if (replaces_next)
    g_set_object (&self->next, RITH_LAYOUT (layout));
  if (self->goes_on_after_saving)
    go_on (self);
}

static void
on_replace_answered (GtkWidget *widget, const char *answer)
{
  RithEditorView *self = RITH_EDITOR_VIEW (widget);
  g_autofree char *name = rith_dup_given_name (widget);

  if (g_str_equal (answer, "replace"))
    store (self, name, rith_library_find (rith_library_get_layouts (), name));
  else if (g_str_equal (answer, "keep"))
    store (self, name, NULL);
}

static void
ask_to_replace (RithEditorView *self, const char *name)
{
  const RithAnswer answers[] = {
    { "cancel", _ ("_Cancel") },
    { "keep", _ ("_Keep Both") },
    { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *body =
      g_strdup_printf (_ ("The library already has a layout named “%s”."), name);

  rith_ask (GTK_WIDGET (self), _ ("Replace Layout?"), body, answers, on_replace_answered);
}

static void
on_name_answered (GtkWidget *widget, const char *answer)
{
  RithEditorView *self = RITH_EDITOR_VIEW (widget);
  g_autofree char *name = rith_dup_given_name (widget);
  RithDocument *namesake = rith_library_find (rith_library_get_layouts (), name);

  if (!g_str_equal (answer, "accept"))
    return;
  if (namesake == NULL || namesake == RITH_DOCUMENT (rith_draft_get_origin (self->draft)))
    store (self, name, namesake);
  else
    ask_to_replace (self, name);
}

static void
ask_for_name (RithEditorView *self, gboolean then_go_on)
{
  RithDocument *origin = RITH_DOCUMENT (rith_draft_get_origin (self->draft));
  gboolean is_own = rith_library_contains (rith_library_get_layouts (), origin);

  self->goes_on_after_saving = then_go_on;
  rith_ask_name (GTK_WIDGET (self), _ ("Save Layout"), _ ("_Save"),
                 is_own ? rith_document_get_name (origin) : "", on_name_answered);
}

static void
save (RithEditorView *self)
{
  ask_for_name (self, FALSE);
}

static void
on_save_answered (GtkWidget *widget, const char *answer)
{
  if (g_str_equal (answer, "discard"))
    go_on (RITH_EDITOR_VIEW (widget));
  else if (g_str_equal (answer, "save"))
    ask_for_name (RITH_EDITOR_VIEW (widget), TRUE);
}

/* Opens @next, or leaves if that is NULL. */
static void
put_draft_aside (RithEditorView *self, RithLayout *next)
{
  const RithAnswer answers[] = {
    { "stay", _ ("_Keep Editing") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };

  g_set_object (&self->next, next);
  if (rith_editor_view_has_unsaved_edits (self))
    rith_ask (GTK_WIDGET (self), _ ("Save This Layout?"),
              _ ("Edits that are not saved in the library will be lost."), answers,
              on_save_answered);
  else
    go_on (self);
}

static void
leave (RithEditorView *self)
{
  put_draft_aside (self, NULL);
}

static void
on_autosave_failed (GtkWidget *self, const GError *error)
{
  rith_show_error (self, _ ("Your Edits Are Not Being Kept"), error->message);
}

/* The actions. */

static void
open_piece_form (RithEditorView *self, guint square)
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

static void
play (RithEditorView *self)
{
  RithDocument *origin = RITH_DOCUMENT (rith_draft_get_origin (self->draft));
  gboolean is_edited = rith_draft_has_unsaved_edits (self->draft);
  g_autoptr (RithLayout) layout =
      rith_draft_to_layout (self->draft, is_edited ? NULL : rith_document_get_name (origin));

  g_signal_emit_by_name (self, "play", rith_draft_get_variant (self->draft), layout);
  end_editing (self);
}

/* Escape gives up the smallest thing first. */
static void
escape (RithEditorView *self)
{
  gboolean shows_sidebar;

  g_object_get (self->split_view, "show-sidebar", &shows_sidebar, NULL);
  if (shows_sidebar && rith_split_view_get_folded (self->split_view))
    rith_split_view_uncover (self->split_view);
  else if (!rith_edit_input_release (self->input))
    leave (self);
}

static void
undo (RithEditorView *self)
{
  rith_draft_undo (self->draft);
}

static void
redo (RithEditorView *self)
{
  rith_draft_redo (self->draft);
}

static void
clear (RithEditorView *self)
{
  RithPosition position;

  rith_position_init_sized (&position, rith_draft_get_position (self->draft)->size);
  position.turn = rith_draft_get_position (self->draft)->turn;
  rith_draft_set_position (self->draft, &position);
  rith_split_view_uncover (self->split_view);
}

static void
reset (RithEditorView *self)
{
  rith_draft_paste (self->draft, NULL);
  rith_split_view_uncover (self->split_view);
}

static void
mirror (RithEditorView *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);

  rith_arrange_mirror (&position);
  rith_draft_set_position (self->draft, &position);
  rith_split_view_uncover (self->split_view);
}

static void
shuffle (RithEditorView *self)
{
  RithPosition position = *rith_draft_get_position (self->draft);
  g_autoptr (GError) error = NULL;
  guint seed;

  if (!rith_number_field_read (self->seed, &seed, &error))
    {
      rith_show_toast (GTK_WIDGET (self), error->message);
      return;
    }
  rith_arrange_shuffle (&position, rith_draft_get_armies (self->draft), seed);
  rith_draft_set_position (self->draft, &position);
}

static void
shuffle_anew (RithEditorView *self)
{
  rith_number_field_set_at_random (self->seed);
  shuffle (self);
}

static void
flip (RithEditorView *self)
{
  rith_board_view_set_flipped (self->board, !rith_board_view_get_flipped (self->board));
}

static void
copy (RithEditorView *self)
{
  g_autoptr (RithLayout) layout = rith_draft_to_layout (self->draft, NULL);
  g_autofree char *text = rith_layout_to_position_text (layout);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rith_show_toast (GTK_WIDGET (self), _ ("Position copied"));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RithEditorView) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (RithLayout) layout = NULL;
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (text == NULL)
    {
      rith_show_toast (GTK_WIDGET (self), _ ("The clipboard holds no text"));
      return;
    }

  layout = rith_layout_new_from_position_text (text, &error);
  if (layout != NULL)
    rith_draft_paste (self->draft, layout);
  else
    rith_show_error (GTK_WIDGET (self), _ ("Could Not Paste the Position"), error->message);
}

static void
paste (RithEditorView *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                 on_clipboard_read, g_object_ref (self));
}

static void
focus_board (RithEditorView *self)
{
  rith_split_view_uncover (self->split_view);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
focus_palette (RithEditorView *self)
{
  gtk_widget_child_focus (GTK_WIDGET (self->palette), GTK_DIR_TAB_FORWARD);
}

static gboolean
board_has_focus (RithEditorView *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->board)) != NULL;
}

/* With no piece chosen, a key means the piece under the board's cursor. */
static void
select_at_cursor (RithEditorView *self)
{
  if (rith_edit_input_get_piece (self->input) == NULL && board_has_focus (self))
    rith_edit_input_select (
        self->input,
        rith_draft_get_position (self->draft)->ids[rith_board_view_get_cursor (self->board)]);
}

static void
remove_piece (RithEditorView *self)
{
  select_at_cursor (self);
  rith_edit_input_remove (self->input);
}

static void
edit_piece (RithEditorView *self)
{
  if (rith_edit_input_get_piece (self->input) == NULL && board_has_focus (self))
    open_piece_form (self, rith_board_view_get_cursor (self->board));
  else
    gtk_menu_button_popup (self->piece_button);
}

static void
to_white_hand (RithEditorView *self)
{
  select_at_cursor (self);
  rith_army_card_take_piece (self->white_card);
}

static void
to_black_hand (RithEditorView *self)
{
  select_at_cursor (self);
  rith_army_card_take_piece (self->black_card);
}

static const struct
{
  const char *name;
  void (*run) (RithEditorView *self);
  const char *keys;
} actions[] = {
  { "editor.play", play, "<Control>Return|<Control>KP_Enter" },
  { "editor.cancel", leave },
  { "editor.escape", escape, "Escape" },
  { "editor.save", save, "<Control>s" },
  { "editor.undo", undo, "<Control>z" },
  { "editor.redo", redo, "<Control><Shift>z|<Control>y" },
  { "editor.copy", copy, "<Control>c" },
  { "editor.paste", paste, "<Control>v" },
  { "editor.clear", clear, "<Control>Delete" },
  { "editor.reset", reset },
  { "editor.mirror", mirror },
  { "editor.shuffle", shuffle_anew },
  { "editor.shuffle-by-seed", shuffle },
  { "editor.flip", flip },
  { "editor.remove-piece", remove_piece, "Delete|KP_Delete|BackSpace" },
  { "editor.edit-piece", edit_piece, "Insert|F2" },
  { "editor.to-white-hand", to_white_hand, "<Control>1" },
  { "editor.to-black-hand", to_black_hand, "<Control>2" },
  { "editor.focus-palette", focus_palette, "<Control>p" },
  { "editor.focus-board", focus_board },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].run (RITH_EDITOR_VIEW (widget));
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
      if (actions[i].keys != NULL)
        {
          g_autoptr (GtkShortcut) shortcut =
              gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                                gtk_named_action_new (actions[i].name));

          gtk_widget_class_add_shortcut (widget_class, shortcut);
        }
    }
}

static void
update_actions (RithEditorView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "editor.play", rith_draft_get_can_play (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.undo", rith_draft_get_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", rith_draft_get_can_redo (self->draft));
}

/* Following the draft and the board, and the type itself. */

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
  update_actions (self);
  keep_focus (self);
}

static void
on_input_changed (RithEditorView *self)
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
  put_draft_aside (self, layout);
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

static gboolean
rith_editor_view_grab_focus (GtkWidget *widget)
{
  RithBoardView *board = RITH_EDITOR_VIEW (widget)->board;

  rith_board_view_focus_square (board, rith_board_view_get_cursor (board));
  return TRUE;
}

/* GTK may keep a closed window for a while, and another window should find its edits. */
static void
rith_editor_view_unroot (GtkWidget *widget)
{
  g_clear_object (&RITH_EDITOR_VIEW (widget)->autosave);

  GTK_WIDGET_CLASS (rith_editor_view_parent_class)->unroot (widget);
}

static void
rith_editor_view_dispose (GObject *object)
{
  RithEditorView *self = RITH_EDITOR_VIEW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), RITH_TYPE_EDITOR_VIEW);
  g_clear_object (&self->input);
  g_clear_object (&self->autosave);
  g_clear_object (&self->next);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (rith_editor_view_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (RITH_TYPE_FRAME);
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
  gtk_widget_class_bind_template_callback (widget_class, open_piece_form);
}

static void
rith_editor_view_class_init (RithEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_editor_view_dispose;
  widget_class->unroot = rith_editor_view_unroot;
  widget_class->grab_focus = rith_editor_view_grab_focus;

  g_signal_new ("play", RITH_TYPE_EDITOR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, RITH_TYPE_VARIANT, RITH_TYPE_LAYOUT);

  gtk_widget_class_set_css_name (widget_class, "editorview");
  bind_template (widget_class);
  install_actions (widget_class);
}

static void
rith_editor_view_init (RithEditorView *self)
{
  GtkPopover *form;

  self->draft = rith_draft_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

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
  g_signal_connect_object (self->input, "changed", G_CALLBACK (on_input_changed), self,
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

  end_editing (self);
  rith_edit_input_release (self->input);
  rith_draft_begin (self->draft, variant, position);
  self->autosave = rith_draft_autosave_new (self->draft);
  g_signal_connect_swapped (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self);
  rith_split_view_uncover (self->split_view);
}

void
rith_editor_view_set_variant (RithEditorView *self, RithVariant *variant)
{
  g_return_if_fail (RITH_IS_EDITOR_VIEW (self));

  rith_draft_set_variant (self->draft, variant);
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

  return self->autosave != NULL && rith_draft_has_unsaved_edits (self->draft);
}

gboolean
rith_editor_view_is_at_risk (RithEditorView *self)
{
  g_return_val_if_fail (RITH_IS_EDITOR_VIEW (self), FALSE);

  return self->autosave != NULL && !rith_draft_autosave_flush (self->autosave);
}
