#include "app/editor/rith-number-field.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "rules/rith-notation.h"

struct _RithNumberField
{
  GtkEntry parent_instance;
  int most;
};

enum
{
  PROP_MOST = 1
};

G_DEFINE_FINAL_TYPE (RithNumberField, rith_number_field, GTK_TYPE_ENTRY)

static void
on_changed (RithNumberField *self)
{
  guint number;

  if (rith_number_field_read (self, &number, NULL) ||
      gtk_entry_get_text_length (GTK_ENTRY (self)) == 0)
    gtk_widget_remove_css_class (GTK_WIDGET (self), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (self), "error");
}

static void
rith_number_field_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RithNumberField *self = RITH_NUMBER_FIELD (object);
  int digits;

  self->most = g_value_get_int (value);
  digits = (int) rith_count_digits ((guint) self->most);
  gtk_editable_set_width_chars (GTK_EDITABLE (self), digits);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self), digits + 1);
  rith_number_field_set (self, 1);
}

static void
rith_number_field_class_init (RithNumberFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = rith_number_field_set_property;
  g_object_class_install_property (object_class, PROP_MOST,
                                   g_param_spec_int ("most", NULL, NULL, 1, G_MAXINT - 1, 1,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
rith_number_field_init (RithNumberField *self)
{
  self->most = 1;
  gtk_entry_set_input_purpose (GTK_ENTRY (self), GTK_INPUT_PURPOSE_DIGITS);
  gtk_entry_set_alignment (GTK_ENTRY (self), 0.5F);
  g_signal_connect (self, "changed", G_CALLBACK (on_changed), NULL);
}

void
rith_number_field_set (RithNumberField *self, guint number)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  gtk_editable_set_text (GTK_EDITABLE (self), text);
}

void
rith_number_field_set_at_random (RithNumberField *self)
{
  rith_number_field_set (self, (guint) g_random_int_range (1, self->most + 1));
}

gboolean
rith_number_field_read (RithNumberField *self, guint *number, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self))));
  int typed;

  if (text[0] == '\0')
    return rith_fail (error, RITH_ERROR_INVALID, _ ("Type a number from 1 to %d"), self->most);
  if (!rith_number_parse (text, 1, self->most, &typed, error))
    return FALSE;

  *number = (guint) typed;
  return TRUE;
}
