/* The entry in which a move is typed. */

#include "app/play/rith-play-view-private.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-notation.h"

static void
on_move_typed (RithPlayView *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->move_entry)));
  g_autoptr (GError) error = NULL;
  RithMove move;

  if (text[0] == '\0' || !rith_move_input_get_enabled (self->input))
    return;

  /* People type a space between the squares as readily as a dash. */
  if (!rith_move_parse (g_strdelimit (text, " ", '-'), rith_game_get_rules (self->game),
                        rith_game_get_position (self->game), &move, &error))
    {
      rith_play_view_say (self, error->message, TRUE);
      gtk_editable_select_region (self->move_entry, 0, -1);
      return;
    }

  gtk_editable_set_text (self->move_entry, "");
  rith_play_view_submit (self, &move);
}

void
rith_play_view_stop_typing (RithPlayView *self)
{
  if (self->move_entry == NULL)
    return;

  if (gtk_widget_get_state_flags (GTK_WIDGET (self->move_entry)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (GTK_WIDGET (self->move_entry), FALSE);
}

static gboolean
on_escape (GtkWidget *entry, GVariant *arguments, gpointer self)
{
  rith_play_view_stop_typing (self);
  return TRUE;
}

static void
add_entry (RithPlayView *self)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "halign", GTK_ALIGN_CENTER, "max-width-chars", 30, "max-length",
                    40, "placeholder-text", _ ("Type a move, like c4-c5"), NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Move"),
                                  -1);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, self, NULL)));
  gtk_widget_add_controller (entry, keys);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (on_move_typed), self);

  gtk_box_insert_child_after (self->table, entry, GTK_WIDGET (self->footer));
  self->move_entry = GTK_EDITABLE (entry);
}

void
rith_play_view_start_typing (RithPlayView *self)
{
  if (self->move_entry == NULL)
    add_entry (self);

  rith_split_view_uncover (self->split_view);
  gtk_widget_set_visible (GTK_WIDGET (self->move_entry), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->move_entry));
}
