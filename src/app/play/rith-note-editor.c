#include "app/play/rith-note-editor.h"

#include <glib/gi18n-lib.h>

#include "app/play/rith-play-actions.h"
#include "app/widgets/rith-rows.h"
#include "model/session/rith-notes.h"

struct _RithNoteEditor
{
  GtkBox parent_instance;

  GtkWidget *text_view;
  GtkTextBuffer *buffer;
  GtkLabel *placeholder;
  GtkLabel *problem;

  RithSession *session;
  GSimpleAction *judge;
  RithNode *node;      /* whose note is in the buffer */
  gboolean is_in_step; /* set while the buffer and the note are being made the same */
};

G_DEFINE_FINAL_TYPE (RithNoteEditor, rith_note_editor, GTK_TYPE_BOX)

static char *
dup_typed (RithNoteEditor *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

static void
on_typed (RithNoteEditor *self)
{
  g_autofree char *text = dup_typed (self);
  g_autoptr (GError) error = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->placeholder), text[0] == '\0');
  if (!self->is_in_step)
    {
      self->is_in_step = TRUE;
      rith_game_set_note (rith_session_get_game (self->session), self->node, text, &error);
      self->is_in_step = FALSE;
    }
  gtk_label_set_text (self->problem, error != NULL ? error->message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
}

static void
name_note (RithNoteEditor *self)
{
  g_autofree char *move =
      rith_node_get_turn (self->node) != NULL ? rith_notes_name_move (self->node) : NULL;
  /* Translators: %s is a move with its number, such as “12. c4-c5”. */
  g_autofree char *name =
      move != NULL ? g_strdup_printf (_ ("Note on %s"), move) : g_strdup (_ ("Note on the game"));

  gtk_label_set_text (self->placeholder, name);
  rith_widget_set_accessible_label (self->text_view, name);
}

/* The computer's reply must not take the note from under the person's fingers. */
static gboolean
is_overtaken (RithNoteEditor *self)
{
  RithGame *game = rith_session_get_game (self->session);
  RithNode *shown = rith_session_get_node (self->session);
  RithTurn *turn = rith_node_get_turn (shown);

  return gtk_widget_is_focus (self->text_view) && turn != NULL &&
         !rith_session_is_browsing (self->session) &&
         rith_game_get_level (game, rith_turn_get_side (turn)) > 0 &&
         rith_node_leads_to (self->node, shown);
}

static void
update (RithNoteEditor *self)
{
  g_autofree char *typed = NULL;
  gboolean is_other;

  if (self->session == NULL || self->is_in_step)
    return;
  g_simple_action_set_state (self->judge,
                             g_variant_new_string (rith_judgement_sign (
                                 rith_node_get_judgement (rith_session_get_node (self->session)))));

  is_other =
      !is_overtaken (self) && g_set_object (&self->node, rith_session_get_node (self->session));
  name_note (self);
  typed = dup_typed (self);
  /* Text that was refused stays, to be shortened. */
  if (!is_other && (gtk_widget_get_visible (GTK_WIDGET (self->problem)) ||
                    g_str_equal (typed, rith_node_get_note (self->node))))
    return;
  self->is_in_step = TRUE;
  gtk_text_buffer_set_text (self->buffer, rith_node_get_note (self->node), -1);
  self->is_in_step = FALSE;
}

/* Giving a move the judgement that it has takes that away. */
static void
judge (RithSession *session, GVariant *sign)
{
  RithNode *node = rith_session_get_node (session);

  for (RithJudgement judgement = RITH_JUDGEMENT_NONE; judgement <= RITH_JUDGEMENT_DUBIOUS;
       judgement++)
    if (g_str_equal (rith_judgement_sign (judgement), g_variant_get_string (sign, NULL)))
      rith_game_set_judgement (rith_session_get_game (session), node,
                               judgement != rith_node_get_judgement (node) ? judgement
                                                                           : RITH_JUDGEMENT_NONE);
}

void
rith_note_editor_bind (RithNoteEditor *self, RithSession *session, GActionMap *window)
{
  g_autoptr (GSimpleAction) clear = g_simple_action_new ("clear-marks", NULL);

  self->session = g_object_ref (session);
  self->node = g_object_ref (rith_session_get_node (session));
  self->judge =
      g_simple_action_new_stateful ("judge", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->judge, "activate", G_CALLBACK (judge), session, G_CONNECT_SWAPPED);
  g_signal_connect_object (clear, "activate", G_CALLBACK (rith_notes_clear_marks), session,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (window, G_ACTION (self->judge));
  g_action_map_add_action (window, G_ACTION (clear));
  rith_play_action_enable_when (window, "judge", session, rith_session_can_go_back);
  rith_play_action_enable_when (window, "clear-marks", session, rith_notes_have_marks);

  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "edited", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static gboolean
rith_note_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (RITH_NOTE_EDITOR (widget)->text_view);
}

static void
rith_note_editor_dispose (GObject *object)
{
  RithNoteEditor *self = RITH_NOTE_EDITOR (object);

  g_clear_object (&self->session);
  g_clear_object (&self->judge);
  g_clear_object (&self->node);

  G_OBJECT_CLASS (rith_note_editor_parent_class)->dispose (object);
}

static void
rith_note_editor_class_init (RithNoteEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_note_editor_dispose;
  widget_class->grab_focus = rith_note_editor_grab_focus;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.focus-board", NULL);
  gtk_widget_class_set_css_name (widget_class, "noteeditor");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-note-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, RithNoteEditor, text_view);
  gtk_widget_class_bind_template_child (widget_class, RithNoteEditor, buffer);
  gtk_widget_class_bind_template_child (widget_class, RithNoteEditor, placeholder);
  gtk_widget_class_bind_template_child (widget_class, RithNoteEditor, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
rith_note_editor_init (RithNoteEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
