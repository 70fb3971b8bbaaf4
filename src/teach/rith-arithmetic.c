#include "teach/rith-arithmetic.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-harmony.h"

guint
rith_calculation_result (RithCalculation calculation)
{
  return rith_operate (calculation.operation, calculation.first, calculation.second);
}

char *
rith_calculation_contrast (RithCalculation calculation, guint wanted)
{
  guint result = rith_calculation_result (calculation);
  g_autofree char *left =
      g_strdup_printf ("%u %s %u", calculation.first, rith_operators[calculation.operation].sign,
                       calculation.second);

  if (result == 0)
    /* Translators: %s is a calculation, such as "7 ÷ 2". */
    return g_strdup_printf (_ ("%s does not make %u."), left, wanted);
  /* Translators: as in "6 × 4 = 24, not 30." */
  return g_strdup_printf (_ ("%s = %u, not %u."), left, result, wanted);
}

/* "12 ÷ 4 = 3", or in lowest terms "6 ÷ 4 = 3/2". */
static char *
write_quotient (const char *division, guint above, guint below)
{
  guint common = MIN (above, below);

  while (above % common != 0 || below % common != 0)
    common--;
  if (below == common)
    return g_strdup_printf ("%s = %u", division, above / common);
  return g_strdup_printf ("%s = %u/%u", division, above / common, below / common);
}

static char *
write_step (guint kind, guint from, guint to)
{
  g_autofree char *division = NULL;

  if (kind == RITH_KIND_ARITHMETIC)
    return g_strdup_printf ("%u − %u = %u", to, from, to - from);
  division = g_strdup_printf ("%u ÷ %u", to, from);
  return write_quotient (division, to, from);
}

char *
rith_progression_refute (guint kind, guint a, guint b, guint c)
{
  gboolean harmonic = kind == RITH_KIND_HARMONIC;
  g_autofree char *gaps = g_strdup_printf ("(%u − %u) ÷ (%u − %u)", c, b, b, a);
  g_autofree char *one = write_step (kind, a, harmonic ? c : b);
  g_autofree char *other = harmonic ? write_quotient (gaps, c - b, b - a) : write_step (kind, b, c);

  /* Translators: two calculations that ought to agree, as in "4 − 2 = 2, but 7 − 4 = 3." */
  return g_strdup_printf (_ ("%s, but %s."), one, other);
}
