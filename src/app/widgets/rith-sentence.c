#include "app/widgets/rith-sentence.h"

#include "rules/rith-operation.h"

/* The length of the sign between spaces that @text starts with, or 0. */
static gsize
measure_sign (const char *text)
{
  if (text[0] != ' ')
    return 0;

  for (guint i = 0; i <= RITH_N_OPERATIONS; i++)
    {
      const char *sign = i < RITH_N_OPERATIONS ? rith_operators[i].sign : "=";

      if (g_str_has_prefix (text + 1, sign) && text[1 + strlen (sign)] == ' ')
        return strlen (sign) + 2;
    }
  return 0;
}

/* The length of what binds the character at @text to those after it, or 0: the "4-c" of "c4-c5",
 * or the ") × 6" of an equation. */
static gsize
measure_bond (const char *text)
{
  gsize sign;

  if (!g_ascii_isdigit (text[0]) && text[0] != ')')
    return 0;
  if (text[1] == '-' && g_ascii_islower (text[2]) && g_ascii_isdigit (text[3]))
    return strlen ("4-c");

  sign = measure_sign (text + 1);
  return sign > 0 && (g_ascii_isdigit (text[1 + sign]) || text[1 + sign] == '(') ? sign + 2 : 0;
}

void
rith_label_set_sentence (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (guint start = 0; text[start] != '\0'; start++)
    {
      gsize length = measure_bond (text + start);

      if (length > 0)
        {
          PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);

          attribute->start_index = start;
          attribute->end_index = start + (guint) length;
          pango_attr_list_change (attributes, attribute);
        }
    }

  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}
