#include "analysis/rith-numbers.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "rules/rith-notation.h"
#include "rules/rith-typed.h"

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

/* Turns into spaces what else stands between numbers: colons, “and”, a dash that is no minus sign,
 * and a stop that is no decimal point. */
static char *
space_out (const char *text)
{
  g_autofree char *plain = rith_typed_to_plain (text, -1);
  g_autoptr (GRegex) joiner = g_regex_new ("[:&]|\\b(and|y)\\b|(?<=\\d)-|-(?= )|\\.(?!\\d)",
                                           G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);

  return g_regex_replace_literal (joiner, plain, -1, 0, " ", 0, NULL);
}

gboolean
rith_numbers_parse (RithNumbers *numbers, const char *text, GError **error)
{
  g_autofree char *spaced = space_out (text);
  g_auto (RithItems) items = rith_items (spaced);
  RithNumbers read = { 0 };
  int value;

  while (rith_items_next (&items))
    if (!rith_number_parse (items.item, 1, RITH_MAX_STUDY_VALUE, &value, error) ||
        !rith_numbers_add (&read, (guint) value, error))
      return FALSE;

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
