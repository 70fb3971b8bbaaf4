#include "draw/rith-roman.h"

#include <string.h>

/* The most letters that read well in one line on a piece. */
#define LONGEST_LINE 4

char *
rith_roman_format (guint value)
{
  static const struct
  {
    guint value;
    const char *letters;
  } numerals[] = {
    { 1000, "M" }, { 900, "CM" }, { 500, "D" }, { 400, "CD" }, { 100, "C" },
    { 90, "XC" },  { 50, "L" },   { 40, "XL" }, { 10, "X" },   { 9, "IX" },
    { 5, "V" },    { 4, "IV" },   { 1, "I" },
  };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (numerals); i++)
    for (; value >= numerals[i].value; value -= numerals[i].value)
      g_string_append (text, numerals[i].letters);
  return g_string_free (text, FALSE);
}

char *
rith_roman_format_stacked (guint value)
{
  char *best = rith_roman_format (value);
  gsize narrowest = strlen (best);

  if (narrowest <= LONGEST_LINE)
    return best;

  for (guint place = 1000; place >= 10; place /= 10)
    {
      g_autofree char *upper = rith_roman_format (value - value % place);
      g_autofree char *lower = rith_roman_format (value % place);
      gsize width = MAX (strlen (upper), strlen (lower));

      if (width < narrowest)
        {
          g_free (best);
          best = g_strconcat (upper, "\n", lower, NULL);
          narrowest = width;
        }
    }
  return best;
}
