#include <glib/gi18n-lib.h>

#include "app/editor/rith-editor-view-private.h"
#include "app/widgets/rith-dialogs.h"
#include "setup/rith-arrange.h"

static void
play (RithEditorView *self)
{
  RithDocument *origin = RITH_DOCUMENT (rith_draft_get_origin (self->draft));
  gboolean is_edited = rith_draft_has_unsaved_edits (self->draft);
  g_autoptr (RithLayout) layout =
      rith_draft_to_layout (self->draft, is_edited ? NULL : rith_document_get_name (origin));

  self->is_editing = FALSE;
  g_signal_emit_by_name (self, "play", layout);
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
    rith_editor_view_leave (self);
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

  rith_position_init (&position);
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

/* With nothing in the grip, a key means the piece under the board's cursor. */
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
    rith_editor_view_open_piece_form (self, rith_board_view_get_cursor (self->board));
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
  { "editor.cancel", rith_editor_view_leave },
  { "editor.escape", escape, "Escape" },
  { "editor.save", rith_editor_view_save, "<Control>s" },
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

void
rith_editor_actions_install (GtkWidgetClass *widget_class)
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

void
rith_editor_actions_update (RithEditorView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "editor.play", rith_draft_get_can_play (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.undo", rith_draft_get_can_undo (self->draft));
  gtk_widget_action_set_enabled (widget, "editor.redo", rith_draft_get_can_redo (self->draft));
}
