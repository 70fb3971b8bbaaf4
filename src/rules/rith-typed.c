#include "rules/rith-typed.h"

#include <string.h>

#define MINUS_SIGN 0x2212
#define MULTIPLICATION_SIGN 0xd7
#define MULTIPLICATION_X 0x2715
#define ELLIPSIS 0x2026
#define ONE_HALF 0xbd
#define ORDINAL_SIGN 0xba
#define DEGREE_SIGN 0xb0
#define FIRST_TAG 0xe0020

/* Tags are format characters too, but they spell a flag's emoji. */
static gboolean
is_invisible (gunichar letter)
{
  return g_unichar_type (letter) == G_UNICODE_FORMAT && letter < FIRST_TAG;
}

static void
append_plain (GString *plain, gunichar letter)
{
  if (g_unichar_isspace (letter))
    g_string_append_c (plain, ' ');
  else if (g_unichar_type (letter) == G_UNICODE_DASH_PUNCTUATION || letter == MINUS_SIGN)
    g_string_append_c (plain, '-');
  else if (letter == MULTIPLICATION_SIGN || letter == MULTIPLICATION_X)
    g_string_append_c (plain, 'x');
  else if (letter == ELLIPSIS)
    g_string_append (plain, "...");
  else if (letter == ONE_HALF)
    g_string_append (plain, "1/2");
  else if (!is_invisible (letter))
    g_string_append_unichar (plain, letter);
}

char *
rith_typed_to_plain (const char *text, gssize length)
{
  g_autofree char *valid = g_utf8_make_valid (text, length);
  GString *plain = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    append_plain (plain, g_utf8_get_char (at));
  return g_strstrip (g_string_free (plain, FALSE));
}

static gboolean
is_blank (const char *at)
{
  gunichar letter = g_utf8_get_char (at);

  return g_unichar_isspace (letter) || is_invisible (letter);
}

char *
rith_typed_trim (char *text)
{
  char *start = text;
  char *end = text + strlen (text);

  while (is_blank (start))
    start = g_utf8_next_char (start);
  while (end > start && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);
  *end = '\0';
  return memmove (text, start, (gsize) (end - start) + 1);
}

const char *
rith_typed_skip_move_number (const char *text)
{
  gboolean is_enclosed = *text == '(' || *text == '[';
  const char *digits = is_enclosed ? text + 1 : text;
  const char *at = digits + strspn (digits, "0123456789");

  /* A piece can start with its value: 9C@a1. */
  if (at == digits || g_ascii_isalpha (*at))
    return text;

  at += strspn (at, ".");
  if (*at == ')' || *at == ']')
    at++;
  else if (is_enclosed)
    return text;
  if (g_utf8_get_char (at) == ORDINAL_SIGN || g_utf8_get_char (at) == DEGREE_SIGN)
    at = g_utf8_next_char (at);
  return at + strspn (at, ".:- ");
}
