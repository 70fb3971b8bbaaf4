#include "app/editor/rith-number-field.h"

#include "core/rith-notation.h"

static gboolean
parse (GtkSpinButton *field, int *number, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (field))));
  double least;
  double most;

  gtk_spin_button_get_range (field, &least, &most);
  return rith_number_parse (text, (int) least, (int) most, number, error);
}

static void
on_text_changed (GtkSpinButton *field)
{
  int number;

  if (parse (field, &number, NULL) || gtk_editable_get_text (GTK_EDITABLE (field))[0] == '\0')
    gtk_widget_remove_css_class (GTK_WIDGET (field), "error");
  else
    gtk_widget_add_css_class (GTK_WIDGET (field), "error");
}

/* Leaving the field makes GTK write the last good value over a bad one; a step must still show. */
static gboolean
on_output (GtkSpinButton *field)
{
  return gtk_widget_has_css_class (GTK_WIDGET (field), "error");
}

static void
on_value_changed (GtkSpinButton *field)
{
  g_autofree char *text = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (field));

  if (gtk_widget_has_css_class (GTK_WIDGET (field), "error"))
    gtk_editable_set_text (GTK_EDITABLE (field), text);
}

void
rith_number_field_set_up (GtkSpinButton *field, GCallback entered, gpointer user_data)
{
  gtk_spin_button_set_update_policy (field, GTK_UPDATE_IF_VALID);
  g_signal_connect (field, "changed", G_CALLBACK (on_text_changed), NULL);
  g_signal_connect (field, "output", G_CALLBACK (on_output), NULL);
  g_signal_connect (field, "value-changed", G_CALLBACK (on_value_changed), NULL);
  if (entered != NULL)
    g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (field)), "activate", entered,
                              user_data);
}

gboolean
rith_number_field_read (GtkSpinButton *field, guint *number, GError **error)
{
  int typed;

  if (!parse (field, &typed, error))
    return FALSE;

  gtk_spin_button_set_value (field, typed);
  *number = (guint) typed;
  return TRUE;
}
