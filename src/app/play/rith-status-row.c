#include "app/play/rith-status-row.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"
#include "model/rith-narration.h"
#include "text/rith-words.h"

struct _RithStatusRow
{
  GtkBox parent_instance;

  GtkLabel *status;
  GtkWidget *controls;
  GtkWidget *move_now;
  GtkSpinner *spinner;

  RithSession *session;
};

G_DEFINE_FINAL_TYPE (RithStatusRow, rith_status_row, GTK_TYPE_BOX)

void
rith_status_row_say (RithStatusRow *self, const char *text, gboolean is_refusal)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (self));

  rith_label_set_sentence (self->status, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->status),
                              (const char *[]){ "status", is_refusal ? "refusal" : NULL, NULL });
  /* The result may stand in this row's place. */
  if (gtk_widget_get_mapped (parent))
    rith_announce (parent, text);
}

static void
update_controls (RithStatusRow *self)
{
  gtk_widget_set_visible (self->controls, !rith_session_is_reviewing (self->session));
  gtk_widget_set_visible (self->move_now,
                          rith_game_count_computers (rith_session_get_game (self->session)) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), gtk_widget_get_visible (self->move_now));
}

/* Returns whether a person has a ransom to pay. */
static gboolean
ask_for_ransom (RithStatusRow *self)
{
  g_autofree char *demand = rith_ransom_describe (rith_session_get_rules (self->session),
                                                  rith_session_get_position (self->session));

  if (demand == NULL || !rith_session_can_move (self->session))
    return FALSE;
  rith_status_row_say (self, demand, FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->status), "prompt");
  return TRUE;
}

void
rith_status_row_tell_move (RithStatusRow *self)
{
  g_autofree char *text = rith_narrate_move (rith_session_get_game (self->session),
                                             rith_session_get_node (self->session));

  if (!ask_for_ransom (self))
    rith_status_row_say (
        self,
        text != NULL
            ? text
            : _ ("Choose a piece, then point at a square to see what the move would capture."),
        FALSE);
  update_controls (self);
}

static void
on_hint_changed (RithStatusRow *self)
{
  RithHint *hint = rith_session_get_hint (self->session);
  g_autofree char *text = NULL;

  if (hint == NULL)
    return;
  /* Translators: %s is a sentence that starts with a move, and says why it is good. */
  text = g_strdup_printf (_ ("Hint: %s"), rith_hint_get_reason (hint));
  rith_status_row_say (self, text, FALSE);
}

void
rith_status_row_bind (RithStatusRow *self, RithSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (rith_status_row_tell_move), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::hint", G_CALLBACK (on_hint_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::review", G_CALLBACK (update_controls), self,
                           G_CONNECT_SWAPPED);
  g_object_bind_property (session, "thinking", self->spinner, "spinning", G_BINDING_SYNC_CREATE);
}

static void
rith_status_row_dispose (GObject *object)
{
  g_clear_object (&RITH_STATUS_ROW (object)->session);

  G_OBJECT_CLASS (rith_status_row_parent_class)->dispose (object);
}

static void
rith_status_row_class_init (RithStatusRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_status_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-status-row.ui");
  gtk_widget_class_bind_template_child (widget_class, RithStatusRow, status);
  gtk_widget_class_bind_template_child (widget_class, RithStatusRow, controls);
  gtk_widget_class_bind_template_child (widget_class, RithStatusRow, move_now);
  gtk_widget_class_bind_template_child (widget_class, RithStatusRow, spinner);
}

static void
rith_status_row_init (RithStatusRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
