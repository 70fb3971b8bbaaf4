#include "app/play/rith-win-warning.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/rith-dialogs.h"
#include "app/widgets/rith-sentence.h"
#include "rules/rith-notation.h"

struct _RithWinWarning
{
  GtkButton parent_instance;

  GtkLabel *text;
  GtkLabel *offer;

  RithRace *race;
  RithSide side;
};

G_DEFINE_FINAL_TYPE (RithWinWarning, rith_win_warning, GTK_TYPE_BUTTON)

static char *
write_warning (RithWinWarning *self, const RithMove *move)
{
  const char *name = rith_race_get_name (self->race, self->side);
  g_autofree char *notation = rith_move_to_string (move);

  if (rith_race_is_revealed (self->race, self->side))
    /* Translators: a side or a player, and a move such as e7-f7. */
    return g_strdup_printf (_ ("%s can win with %s"), name, notation);
  if (rith_session_get_position (rith_race_get_session (self->race))->turn == self->side)
    /* Translators: here and below, %s is a side or a player. */
    return g_strdup_printf (_ ("%s can win now"), name);
  return g_strdup_printf (_ ("%s can win next move"), name);
}

static void
update (RithWinWarning *self)
{
  const RithMove *move = rith_race_get_winning_move (self->race, self->side);
  g_autofree char *before = g_strdup (gtk_label_get_text (self->text));
  g_autofree char *text = move != NULL ? write_warning (self, move) : g_strdup ("");
  const char *offer =
      rith_race_is_revealed (self->race, self->side) ? _ ("Hide the move") : _ ("Show the move");

  gtk_widget_set_visible (GTK_WIDGET (self), move != NULL);
  rith_label_set_sentence (self->text, text);
  gtk_label_set_text (self->offer, offer);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, offer, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !g_str_equal (before, gtk_label_get_text (self->text)))
    rith_announce (GTK_WIDGET (self), text);
}

static void
rith_win_warning_clicked (GtkButton *button)
{
  RithWinWarning *self = RITH_WIN_WARNING (button);

  rith_race_set_revealed (self->race, self->side, !rith_race_is_revealed (self->race, self->side));
}

static void
rith_win_warning_dispose (GObject *object)
{
  g_clear_object (&RITH_WIN_WARNING (object)->race);

  G_OBJECT_CLASS (rith_win_warning_parent_class)->dispose (object);
}

static void
rith_win_warning_class_init (RithWinWarningClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_win_warning_dispose;
  GTK_BUTTON_CLASS (klass)->clicked = rith_win_warning_clicked;

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-win-warning.ui");
  gtk_widget_class_bind_template_child (widget_class, RithWinWarning, text);
  gtk_widget_class_bind_template_child (widget_class, RithWinWarning, offer);
}

static void
rith_win_warning_init (RithWinWarning *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_win_warning_new (RithRace *race, RithSide side)
{
  RithWinWarning *self = g_object_new (RITH_TYPE_WIN_WARNING, NULL);

  self->race = g_object_ref (race);
  self->side = side;
  g_signal_connect_object (race, "marks-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
