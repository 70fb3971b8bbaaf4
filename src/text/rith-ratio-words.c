#include "text/rith-ratio-words.h"

#include <glib/gi18n-lib.h>

const char *
rith_interval_title (RithRatio ratio)
{
  static const struct
  {
    RithRatio ratio;
    const char *title;
  } intervals[] = {
    { { 9, 8 }, NC_ ("musical interval", "tone") },
    { { 6, 5 }, NC_ ("musical interval", "minor third") },
    { { 5, 4 }, NC_ ("musical interval", "major third") },
    { { 4, 3 }, NC_ ("musical interval", "fourth") },
    { { 3, 2 }, NC_ ("musical interval", "fifth") },
    { { 8, 5 }, NC_ ("musical interval", "minor sixth") },
    { { 5, 3 }, NC_ ("musical interval", "major sixth") },
    { { 2, 1 }, NC_ ("musical interval", "octave") },
    { { 9, 4 }, NC_ ("musical interval", "ninth") },
    { { 8, 3 }, NC_ ("musical interval", "eleventh") },
    { { 3, 1 }, NC_ ("musical interval", "twelfth") },
    { { 4, 1 }, NC_ ("musical interval", "double octave") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (intervals); i++)
    if (intervals[i].ratio.numerator == ratio.numerator &&
        intervals[i].ratio.denominator == ratio.denominator)
      return g_dpgettext2 (GETTEXT_PACKAGE, "musical interval", intervals[i].title);
  return NULL;
}

static const char *
name_multiple (guint times)
{
  /* Translators: here and below, Boethius's names for ratios. The last is for any other. */
  static const char *const names[] = { NC_ ("ratio", "double"),    NC_ ("ratio", "triple"),
                                       NC_ ("ratio", "quadruple"), NC_ ("ratio", "quintuple"),
                                       NC_ ("ratio", "sextuple"),  NC_ ("ratio", "multiple") };

  return g_dpgettext2 (GETTEXT_PACKAGE, "ratio", names[MIN (times - 2, G_N_ELEMENTS (names) - 1)]);
}

/* The name of one whole and @parts of its @whole parts. */
static const char *
name_excess (guint parts, guint whole)
{
  static const struct
  {
    guint parts;
    guint whole;
    const char *name;
  } names[] = {
    { 1, 2, NC_ ("ratio", "sesquialter") },         { 1, 3, NC_ ("ratio", "sesquitertian") },
    { 1, 4, NC_ ("ratio", "sesquiquartan") },       { 1, 5, NC_ ("ratio", "sesquiquintan") },
    { 1, 6, NC_ ("ratio", "sesquisextan") },        { 1, 7, NC_ ("ratio", "sesquiseptiman") },
    { 1, 8, NC_ ("ratio", "sesquioctave") },        { 1, 9, NC_ ("ratio", "sesquinonan") },
    { 2, 3, NC_ ("ratio", "superbipartient") },     { 3, 4, NC_ ("ratio", "supertripartient") },
    { 4, 5, NC_ ("ratio", "superquadripartient") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (names[i].parts == parts && names[i].whole == whole)
      return g_dpgettext2 (GETTEXT_PACKAGE, "ratio", names[i].name);
  return parts == 1 ? C_ ("ratio", "superparticular") : C_ ("ratio", "superpartient");
}

char *
rith_ratio_name (RithRatio ratio)
{
  guint times = ratio.numerator / ratio.denominator;
  guint parts = ratio.numerator % ratio.denominator;

  g_return_val_if_fail (ratio.numerator > ratio.denominator, NULL);

  if (parts == 0)
    return g_strdup (name_multiple (times));
  if (times == 1)
    return g_strdup (name_excess (parts, ratio.denominator));
  return g_strdup_printf ("%s %s", name_multiple (times), name_excess (parts, ratio.denominator));
}

char *
rith_series_describe_intervals (const RithSeries *series)
{
  GString *text = g_string_new (NULL);
  guint count = series->length;
  guint values[RITH_MAX_STUDY_NUMBERS];

  rith_series_get_values (series, values);
  for (guint span = 1; span < (rith_series_is_run (series) ? 2 : count); span++)
    for (guint low = 0; low + span < count; low++)
      {
        RithRatio ratio = rith_ratio_of (values[low + span], values[low]);
        g_autofree char *name = rith_ratio_name (ratio);
        g_autofree char *names = g_strjoin (", ", name, rith_interval_title (ratio), NULL);

        g_string_append (text, text->len > 0 ? "\n" : "");
        /* Translators: two numbers, and the names of their ratio: "4 to 6: sesquialter, fifth". */
        g_string_append_printf (text, _ ("%u to %u: %s"), values[low], values[low + span], names);
      }
  return g_string_free (text, FALSE);
}

char *
rith_series_prove_by_reciprocals (const RithSeries *series)
{
  g_autofree char *proof = NULL;
  RithHarmony triple;

  if (!rith_harmony_find_triple (&series->harmony, RITH_KIND_HARMONIC, &triple))
    return NULL;

  proof = g_strdup_printf ("1/%u − 1/%u = 1/%u − 1/%u", triple.values[0], triple.values[1],
                           triple.values[1], triple.values[2]);
  return g_strdup_printf (_ ("The reciprocals are arithmetic: %s"), proof);
}

char *
rith_series_note_proportion (const RithSeries *series)
{
  const guint *v = series->harmony.values;
  RithHarmony triple;

  if (series->harmony.size != 4 || v[0] * v[3] != v[1] * v[2] ||
      rith_harmony_find_triple (&series->harmony, RITH_KIND_GEOMETRIC, &triple))
    return NULL;

  return g_strdup_printf (
      series->harmony.kinds & RITH_KIND_GEOMETRIC
          ? _ ("No three of these are geometric, but %u:%u = %u:%u. Boethius counts such a "
               "proportion as geometric, and so do these rules.")
          : _ ("No three of these are geometric, but %u:%u = %u:%u. Boethius counts such a "
               "proportion as geometric; these rules do not."),
      v[0], v[1], v[2], v[3]);
}
