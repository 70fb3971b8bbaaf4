#include "app/play/rith-side-strip.h"

#include <glib/gi18n-lib.h>

#include "app/play/rith-plan-row.h"

struct _RithSideStrip
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *captures;

  RithRace *race;
  RithSide side;
};

G_DEFINE_FINAL_TYPE (RithSideStrip, rith_side_strip, GTK_TYPE_BOX)

static char *
describe_captures (const RithPosition *position, RithSide side)
{
  RithPieceId ids[RITH_MAX_NUMBERS];
  guint count = rith_position_sort_ids (position, position->prisoners[side], ids);
  g_autoptr (GString) values = g_string_new (NULL);

  if (count == 0)
    return g_strdup (_ ("Nothing captured yet"));

  for (guint i = 0; i < count; i++)
    g_string_append_printf (values, "%s%u", i > 0 ? ", " : "", position->pieces[ids[i]].value);
  /* Translators: how many pieces a side has captured, and their values: "2 captured: 7, 16". */
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u captured: %s", "%u captured: %s", count), count,
      values->str);
}

static void
on_changed (RithSideStrip *self)
{
  RithSession *session = rith_race_get_session (self->race);
  const RithPosition *position = rith_session_get_position (session);
  g_autofree char *captures = describe_captures (position, self->side);

  gtk_label_set_text (self->name, rith_race_get_name (self->race, self->side));
  gtk_label_set_text (self->captures, captures);
  if (position->turn == self->side && !rith_session_is_over (session))
    gtk_widget_add_css_class (GTK_WIDGET (self), "has-turn");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "has-turn");
}

static void
rith_side_strip_dispose (GObject *object)
{
  g_clear_object (&RITH_SIDE_STRIP (object)->race);

  G_OBJECT_CLASS (rith_side_strip_parent_class)->dispose (object);
}

static void
rith_side_strip_class_init (RithSideStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rith_side_strip_dispose;

  gtk_widget_class_set_css_name (widget_class, "sidestrip");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/rith-side-strip.ui");
  gtk_widget_class_bind_template_child (widget_class, RithSideStrip, name);
  gtk_widget_class_bind_template_child (widget_class, RithSideStrip, captures);
}

static void
rith_side_strip_init (RithSideStrip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rith_side_strip_new (RithRace *race, RithSide side)
{
  RithSideStrip *self = g_object_new (RITH_TYPE_SIDE_STRIP, NULL);

  self->race = g_object_ref (race);
  self->side = side;
  gtk_box_append (GTK_BOX (self), rith_plan_row_new (race, side, 0, TRUE));
  g_signal_connect_object (race, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
