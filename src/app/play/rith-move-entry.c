#include "app/play/rith-move-entry.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-notation.h"

struct _RithMoveEntry
{
  GtkEntry parent_instance;

  RithSession *session;
};

static guint move_chosen_signal;
static guint refused_signal;
static guint left_signal;

G_DEFINE_FINAL_TYPE (RithMoveEntry, rith_move_entry, GTK_TYPE_ENTRY)

static void
on_activate (RithMoveEntry *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))));
  g_autoptr (GError) error = NULL;
  RithMove move;

  if (text[0] == '\0' || !rith_session_can_move (self->session))
    return;

  if (!rith_move_parse (text, rith_session_get_rules (self->session),
                        rith_session_get_position (self->session), &move, &error))
    {
      g_signal_emit (self, refused_signal, 0, error->message);
      gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self), "");
  g_signal_emit (self, move_chosen_signal, 0, &move);
}

void
rith_move_entry_close (RithMoveEntry *self)
{
  if (gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    g_signal_emit (self, left_signal, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_escape (GtkWidget *self, GVariant *arguments, gpointer user_data)
{
  rith_move_entry_close (RITH_MOVE_ENTRY (self));
  return TRUE;
}

static void
on_changed (RithMoveEntry *self)
{
  if (rith_session_is_over (self->session))
    rith_move_entry_close (self);
}

void
rith_move_entry_bind (RithMoveEntry *self, RithSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
}

void
rith_move_entry_open (RithMoveEntry *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
rith_move_entry_dispose (GObject *object)
{
  g_clear_object (&RITH_MOVE_ENTRY (object)->session);

  G_OBJECT_CLASS (rith_move_entry_parent_class)->dispose (object);
}

static void
rith_move_entry_class_init (RithMoveEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rith_move_entry_dispose;

  move_chosen_signal = g_signal_new ("move-chosen", RITH_TYPE_MOVE_ENTRY, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  refused_signal = g_signal_new ("refused", RITH_TYPE_MOVE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  left_signal = g_signal_new ("left", RITH_TYPE_MOVE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_add_binding (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
rith_move_entry_init (RithMoveEntry *self)
{
  g_object_set (self, "visible", FALSE, "max-width-chars", 30, "max-length", 40, "placeholder-text",
                _ ("Type a move, like c4-c5"), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Move"),
                                  -1);
  g_signal_connect (self, "activate", G_CALLBACK (on_activate), NULL);
}
