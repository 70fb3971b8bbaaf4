#include "rules/rith-error.h"

#define EXCERPT_LENGTH 48

/* clang-format off */
G_DEFINE_QUARK (rith-error-quark, rith_error)
/* clang-format on */

char *
rith_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (valid, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&valid);

  start = g_utf8_substring (valid, 0, EXCERPT_LENGTH);
  return g_strconcat (start, "…", NULL);
}
