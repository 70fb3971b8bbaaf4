#include "core/study/rith-numbers.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/rith-error.h"

/* The index that a value has, or would have. */
static guint
find_place (const RithNumbers *numbers, guint value)
{
  guint place = 0;

  while (place < numbers->count && numbers->values[place] < value)
    place++;
  return place;
}

gboolean
rith_numbers_have (const RithNumbers *numbers, guint value)
{
  guint place = find_place (numbers, value);

  return place < numbers->count && numbers->values[place] == value;
}

gboolean
rith_numbers_add (RithNumbers *numbers, guint value, GError **error)
{
  guint place = numbers->count;

  g_return_val_if_fail (value >= 1 && value <= RITH_MAX_STUDY_VALUE, FALSE);

  if (rith_numbers_have (numbers, value))
    return TRUE;
  if (numbers->count == RITH_MAX_STUDY_NUMBERS)
    return rith_fail (error, RITH_ERROR_LIMIT,
                      _ ("At most %d different numbers can be studied at once"),
                      RITH_MAX_STUDY_NUMBERS);

  for (; place > 0 && numbers->values[place - 1] > value; place--)
    numbers->values[place] = numbers->values[place - 1];
  numbers->values[place] = value;
  numbers->count++;
  return TRUE;
}

void
rith_numbers_remove (RithNumbers *numbers, guint value)
{
  if (!rith_numbers_have (numbers, value))
    return;

  for (guint place = find_place (numbers, value); place + 1 < numbers->count; place++)
    numbers->values[place] = numbers->values[place + 1];
  numbers->count--;
}

void
rith_numbers_of_pieces (RithNumbers *numbers, const RithPosition *position, RithSet ids)
{
  numbers->count = 0;
  RITH_SET_FOREACH (id, ids)
    rith_numbers_add (numbers, position->pieces[id].value, NULL);
}

/* Pasted text brings no-break spaces and invisible marks with it. */
static gboolean
is_separator (gunichar character)
{
  return character == ',' || character == ';' || g_unichar_isspace (character) ||
         g_unichar_type (character) == G_UNICODE_FORMAT;
}

static gboolean
read_number (RithNumbers *numbers, const char *start, const char *end, GError **error)
{
  g_autofree char *word = g_strndup (start, (gsize) (end - start));
  g_autofree char *excerpt = rith_excerpt (word);
  g_autoptr (GError) cause = NULL;
  gint64 value;

  if (g_ascii_string_to_signed (word, 10, 1, RITH_MAX_STUDY_VALUE, &value, &cause))
    return rith_numbers_add (numbers, (guint) value, error);
  if (cause->code == G_NUMBER_PARSER_ERROR_OUT_OF_BOUNDS)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("“%s” is not from 1 to %d"), excerpt,
                      RITH_MAX_STUDY_VALUE);
  return rith_fail (error, RITH_ERROR_INVALID, _ ("“%s” is not a whole number"), excerpt);
}

gboolean
rith_numbers_parse (RithNumbers *numbers, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  RithNumbers read = { 0 };

  for (const char *start = valid; *start != '\0';)
    {
      const char *end = start;

      while (*end != '\0' && !is_separator (g_utf8_get_char (end)))
        end = g_utf8_next_char (end);
      if (end > start && !read_number (&read, start, end, error))
        return FALSE;
      start = end > start ? end : g_utf8_next_char (start);
    }
  *numbers = read;
  return TRUE;
}

char *
rith_values_to_string (const guint *values, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "%s%u", i == 0 ? "" : " ", values[i]);
  return g_string_free (text, FALSE);
}
