#include "app/editor/rith-editor-view.h"

#include <glib/gi18n-lib.h>

#include "app/editor/rith-block-input.h"
#include "app/editor/rith-checks-button.h"
#include "app/editor/rith-draft-files.h"
#include "app/editor/rith-draft-rules.h"
#include "app/editor/rith-game-page.h"
#include "app/editor/rith-library-page.h"
#include "app/editor/rith-palette.h"
#include "app/editor/rith-piece-drag.h"
#include "app/editor/rith-piece-form.h"
#include "app/editor/rith-typed-input.h"
#include "app/learn/rith-puzzle-dialog.h"
#include "app/print/rith-print-dialog.h"
#include "app/trial/rith-trial-dialog.h"
#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-find-session.h"
#include "app/widgets/rith-frame.h"
#include "app/widgets/rith-split-view.h"
#include "model/editor/rith-draft-autosave.h"
#include "setup/rith-arrange.h"

struct _RithEditorView
{
  AdwBin parent_instance;
  RithDraft *draft;
  RithEditInput *input;
  RithBlockInput *blocks;
  RithTypedInput *typing;
  RithDraftAutosave *autosave; /* from the beginning of the editing until it is left or played */
  RithVariant *played;         /* what a game was started with, if the editing ended so */
  RithPosition visited;        /* the game's position when Design was last entered */

  AdwWindowTitle *title;
  RithSplitView *split_view;
  RithBoardView *board;
  RithPalette *palette;
  GtkLabel *hint;
  GtkWidget *piece_tools;
  GtkWidget *block_tools;
  GtkToggleButton *eraser;
  GtkMenuButton *piece_button;
  GtkImage *piece_icon;
  GtkLabel *piece_label;
  RithChecksButton *checks;
  RithGamePage *game_page;
  AdwPreferencesPage *rules_page;
  AdwPreferencesPage *victory_page;
};

G_DEFINE_FINAL_TYPE (RithEditorView, rith_editor_view, ADW_TYPE_BIN)

/* Beginning and ending. */

static void
on_autosave_failed (GtkWidget *self, const GError *error)
{
  rith_show_error (self, _ ("Your Edits Are Not Being Kept"), error->message);
}

static void
start_editing (RithEditorView *self)
{
  self->autosave = rith_draft_autosave_new (self->draft);
  g_signal_connect_swapped (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self);
}

static void
end_editing (RithEditorView *self)
{
  if (self->autosave != NULL)
    rith_draft_autosave_discard (self->autosave);
  g_clear_object (&self->autosave);
  g_clear_object (&self->played);
}

/* Opens @next, or leaves if that is NULL. */
static void
on_put_aside (GtkWidget *widget, RithDocument *next)
{
  RithEditorView *self = RITH_EDITOR_VIEW (widget);

  if (next != NULL)
    {
      rith_draft_open (self->draft, next);
      rith_split_view_uncover (self->split_view);
      return;
    }
  end_editing (self);
  gtk_widget_activate_action (widget, "win.show-play", NULL);
}

/* The actions. */

static void
save (RithEditorView *self)
{
  rith_draft_files_save (GTK_WIDGET (self));
}

static void
save_layout (RithEditorView *self)
{
  rith_draft_files_save_layout (GTK_WIDGET (self));
}

static void
export_design (RithEditorView *self)
{
  rith_draft_files_export (GTK_WIDGET (self));
}

static void
make_puzzle (RithEditorView *self)
{
  g_autoptr (RithVariant) variant = NULL;
  g_autoptr (RithLayout) layout = rith_draft_prepare_game (self->draft, &variant);
  RithPosition position;

  rith_variant_lay_out (variant, layout, &position);
  rith_puzzle_dialog_present (GTK_WIDGET (self), variant, &position);
}

static void
print_design (RithEditorView *self)
{
  g_autoptr (RithVariant) variant = NULL;
  g_autoptr (RithLayout) layout = rith_draft_prepare_game (self->draft, &variant);
  g_autoptr (RithGame) game = rith_game_new (variant, layout);

  rith_print_dialog_present (GTK_WIDGET (self), game);
}

static void
import_file (RithEditorView *self)
{
  rith_draft_files_import (GTK_WIDGET (self));
}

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
  g_autoptr (RithVariant) variant = NULL;
  g_autoptr (RithLayout) layout = rith_draft_prepare_game (self->draft, &variant);

  g_signal_emit_by_name (self, "play", variant, layout);
  end_editing (self);
  self->played = g_steal_pointer (&variant);
}

static void
open_tested_game (RithEditorView *self, RithGame *game)
{
  rith_session_open (rith_find_session (self), game, NULL);
  end_editing (self);
  self->played = g_object_ref (rith_game_get_variant (game));
}

static void
test_design (RithEditorView *self)
{
  g_autoptr (RithVariant) design = rith_editor_view_dup_design (self);
  GtkWindow *dialog =
      rith_trial_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), design);

  g_signal_connect_object (dialog, "adjusted", G_CALLBACK (rith_editor_view_replace_design), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "play", G_CALLBACK (open_tested_game), self, G_CONNECT_SWAPPED);
  rith_present_dialog (dialog);
}

/* Escape gives up the smallest thing first. */
static void
escape (RithEditorView *self)
{
  gboolean shows_sidebar;

  g_object_get (self->split_view, "show-sidebar", &shows_sidebar, NULL);
  if (shows_sidebar && rith_split_view_get_folded (self->split_view))
    rith_split_view_uncover (self->split_view);
  else if (!rith_block_input_release (self->blocks) && !rith_edit_input_release (self->input))
    rith_draft_files_put_aside (GTK_WIDGET (self), NULL);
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
take_position (RithEditorView *self)
{
  g_autoptr (RithLayout) layout = rith_layout_new (NULL, &self->visited, TRUE);

  rith_draft_paste (self->draft, layout);
  rith_split_view_uncover (self->split_view);
}

static void
move_block (RithEditorView *self)
{
  rith_block_input_lift (self->blocks, FALSE);
}

static void
copy_block (RithEditorView *self)
{
  rith_block_input_lift (self->blocks, TRUE);
}

static void
mirror_block (RithEditorView *self)
{
  rith_block_input_mirror (self->blocks);
}

static void
flip (RithEditorView *self)
{
  rith_board_view_set_flipped (self->board, !rith_board_view_get_flipped (self->board));
}

static void
copy_position (RithEditorView *self)
{
  g_autoptr (RithLayout) layout = rith_draft_to_layout (self->draft, NULL);
  g_autofree char *text = rith_layout_to_position_text (layout);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  rith_show_toast (GTK_WIDGET (self), _ ("Position copied"));
}

static void
copy (RithEditorView *self)
{
  if (rith_block_input_has_block (self->blocks))
    copy_block (self);
  else
    copy_position (self);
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
  if (rith_block_input_is_lifted (self->blocks))
    rith_block_input_put_down (self->blocks, rith_board_view_get_cursor (self->board));
  else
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
  if (rith_block_input_has_block (self->blocks))
    {
      rith_block_input_delete (self->blocks);
      return;
    }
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
  rith_army_card_take_piece (rith_game_page_get_card (self->game_page, RITH_WHITE));
}

static void
to_black_hand (RithEditorView *self)
{
  select_at_cursor (self);
  rith_army_card_take_piece (rith_game_page_get_card (self->game_page, RITH_BLACK));
}

static const struct
{
  const char *name;
  void (*run) (RithEditorView *self);
  const char *keys;
} actions[] = {
  { "editor.play", play, "<Control>Return|<Control>KP_Enter" },
  { "editor.test", test_design, "<Control><Shift>Return|<Control><Shift>KP_Enter" },
  { "editor.escape", escape, "Escape" },
  { "editor.save", save, "<Control>s" },
  { "editor.save-layout", save_layout },
  { "editor.export", export_design, "<Control><Shift>s" },
  { "editor.make-puzzle", make_puzzle, "<Control><Shift>t" },
  { "editor.print", print_design, "<Control><Shift>p" },
  { "editor.import", import_file, "<Control>o" },
  { "editor.undo", undo, "<Control>z" },
  { "editor.redo", redo, "<Control><Shift>z|<Control>y" },
  { "editor.copy", copy, "<Control>c" },
  { "editor.paste", paste, "<Control>v" },
  { "editor.clear", clear, "<Control>Delete" },
  { "editor.reset", reset },
  { "editor.mirror", mirror },
  { "editor.take-position", take_position },
  { "editor.copy-position", copy_position },
  { "editor.move-block", move_block, "<Control>x" },
  { "editor.copy-block", copy_block },
  { "editor.mirror-block", mirror_block, "<Control>m" },
  { "editor.flip", flip, "<Control>f" },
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
  rith_typed_input_finish (RITH_EDITOR_VIEW (widget)->typing);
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
  gtk_widget_action_set_enabled (widget, "editor.test", rith_draft_get_can_play (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.undo", rith_draft_get_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", rith_draft_get_can_redo (self->draft));
}

/* Following the draft and the board, and the type itself. */

static void
show_title (RithEditorView *self)
{
  const char *name = rith_document_get_name (RITH_DOCUMENT (rith_draft_get_variant (self->draft)));
  g_autofree char *title = g_strconcat (rith_draft_has_unsaved_edits (self->draft) ? "• " : "",
                                        name[0] != '\0' ? name : _ ("New Design"), NULL);
  /* Translators: %s is the name of a variant. */
  g_autofree char *subtitle =
      g_strdup_printf (_ ("Rules: %s"), rith_draft_rules_get_title (self->draft));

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
  show_title (self);
  update_actions (self);
  keep_focus (self);
}

static void
show_hint (RithEditorView *self)
{
  g_autofree char *hint = rith_typed_input_dup_hint (self->typing);

  if (hint == NULL && rith_block_input_has_block (self->blocks))
    hint = g_strdup (rith_block_input_get_hint (self->blocks));
  else if (hint == NULL)
    hint = rith_edit_input_dup_hint (self->input);
  gtk_label_set_text (self->hint, hint);
}

/* One thing is done on the board at a time: typing, a block, or a single piece. */
static void
on_typing_changed (RithEditorView *self)
{
  rith_block_input_deselect (self->blocks);
  rith_edit_input_release (self->input);
  show_hint (self);
}

static void
on_block_changed (RithEditorView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_block = rith_block_input_has_block (self->blocks);

  if (has_block)
    rith_edit_input_release (self->input);
  gtk_widget_set_visible (self->block_tools, has_block);
  gtk_widget_set_visible (self->piece_tools, !has_block);
  gtk_widget_action_set_enabled (widget, "editor.move-block", has_block);
  gtk_widget_action_set_enabled (widget, "editor.copy-block", has_block);
  gtk_widget_action_set_enabled (widget, "editor.mirror-block", has_block);
  show_hint (self);
  keep_focus (self);
  if (has_block)
    rith_announce (widget, gtk_label_get_text (self->hint));
}

static void
on_input_changed (RithEditorView *self)
{
  gboolean has_selection = rith_edit_input_get_selected (self->input) != RITH_NO_PIECE;
  const char *purpose = has_selection ? _ ("Edit Piece") : _ ("Custom Piece");

  if (rith_edit_input_get_piece (self->input) != NULL)
    rith_block_input_deselect (self->blocks);
  show_hint (self);
  gtk_toggle_button_set_active (self->eraser, rith_edit_input_is_erasing (self->input));
  gtk_label_set_text (self->piece_label, purpose);
  gtk_image_set_from_icon_name (self->piece_icon,
                                has_selection ? "document-edit-symbolic" : "list-add-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->piece_button), purpose);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->piece_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, purpose, -1);
  if (rith_edit_input_get_piece (self->input) != NULL)
    rith_announce (GTK_WIDGET (self), gtk_label_get_text (self->hint));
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
  g_clear_object (&self->blocks);
  g_clear_object (&self->typing);
  g_clear_object (&self->autosave);
  g_clear_object (&self->played);
  g_clear_object (&self->draft);

  G_OBJECT_CLASS (rith_editor_view_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  g_type_ensure (RITH_TYPE_FRAME);
  g_type_ensure (RITH_TYPE_BOARD_VIEW);
  g_type_ensure (RITH_TYPE_CHECKS_BUTTON);
  g_type_ensure (RITH_TYPE_GAME_PAGE);
  g_type_ensure (RITH_TYPE_LIBRARY_PAGE);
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
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, piece_tools);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, block_tools);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, game_page);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, rules_page);
  gtk_widget_class_bind_template_child (widget_class, RithEditorView, victory_page);
  gtk_widget_class_bind_template_callback (widget_class, on_dropped);
  gtk_widget_class_bind_template_callback (widget_class, on_eraser_clicked);
  gtk_widget_class_bind_template_callback (widget_class, rith_draft_files_put_aside);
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

  self->blocks = rith_block_input_new (self->draft, self->board);
  self->typing = rith_typed_input_new (self->draft, self->board, GTK_WIDGET (self));
  self->input = rith_edit_input_new (self->draft, self->board);
  rith_draft_files_attach (GTK_WIDGET (self), self->draft, on_put_aside);
  gtk_widget_add_controller (GTK_WIDGET (self), rith_piece_drag_catcher_new ());
  rith_palette_bind (self->palette, self->input);
  rith_game_page_bind (self->game_page, self->input, self->board);
  rith_draft_rules_fill (self->draft, self->rules_page, self->victory_page);
  rith_checks_button_bind (self->checks, self->draft, self->board);

  form = rith_piece_form_new (self->input, RITH_NO_SQUARE);
  gtk_menu_button_set_popover (self->piece_button, GTK_WIDGET (form));
  g_signal_connect_object (form, "closed", G_CALLBACK (on_piece_form_closed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->blocks, "changed", G_CALLBACK (on_block_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->typing, "changed", G_CALLBACK (on_typing_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "changed", G_CALLBACK (on_input_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->input, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
  on_block_changed (self);
}

void
rith_editor_view_begin (RithEditorView *self, RithVariant *variant, const RithPosition *position)
{
  gboolean goes_on;

  g_return_if_fail (RITH_IS_EDITOR_VIEW (self));

  self->visited = *position;
  if (rith_editor_view_has_unsaved_edits (self))
    return;

  goes_on =
      self->played != NULL && (rith_draft_has_unsaved_edits (self->draft) ||
                               (variant == self->played && rith_variant_get_id (variant) == NULL));
  end_editing (self);
  rith_edit_input_release (self->input);
  if (!goes_on)
    rith_draft_begin (self->draft, variant, position);
  start_editing (self);
  rith_split_view_uncover (self->split_view);
}

RithVariant *
rith_editor_view_dup_design (RithEditorView *self)
{
  g_return_val_if_fail (RITH_IS_EDITOR_VIEW (self), NULL);

  rith_typed_input_finish (self->typing);
  return rith_draft_to_variant (self->draft);
}

void
rith_editor_view_replace_design (RithEditorView *self, RithVariant *variant)
{
  g_return_if_fail (RITH_IS_EDITOR_VIEW (self) && RITH_IS_VARIANT (variant));

  rith_draft_replace (self->draft, variant, FALSE);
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
