#include "text/rith-study-words.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-notation.h"
#include "text/rith-words.h"

/* A longer run's proof ends in an ellipsis. */
#define MAX_PROVEN_STEPS 4

static void
append_item (GString *list, const char *separator, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? separator : "", item);
}

static void
take_item (GString *list, const char *separator, char *item)
{
  append_item (list, separator, item);
  g_free (item);
}

const char *
rith_series_title (const RithSeries *series)
{
  if (!rith_series_is_run (series))
    return rith_kinds_title (series->harmony.kinds);
  if (series->harmony.kinds == RITH_KIND_ARITHMETIC)
    /* Translators: a run is a progression of four or more values. */
    return _ ("Arithmetic run");
  return series->harmony.kinds == RITH_KIND_GEOMETRIC ? _ ("Geometric run") : _ ("Harmonic run");
}

char *
rith_progression_describe_operation (const RithHarmony *triple)
{
  RithRatio ratio = rith_progression_ratio (triple);

  if (ratio.denominator != 1)
    return g_strdup_printf ("×%u/%u", ratio.numerator, ratio.denominator);
  return g_strdup_printf ("%s%u", triple->kinds == RITH_KIND_ARITHMETIC ? "+" : "×",
                          ratio.numerator);
}

char *
rith_series_describe_ratio (const RithSeries *series)
{
  g_autoptr (GString) ratios = g_string_new (NULL);
  GString *text = g_string_new (NULL);
  guint n_ratios = 0;
  RithHarmony triples[RITH_MAX_STUDY_NUMBERS];
  guint count = 0;

  for (guint kind = RITH_KIND_ARITHMETIC; kind <= RITH_KIND_HARMONIC; kind <<= 1)
    count += rith_harmony_find_triple (&series->harmony, kind, &triples[count]);

  /* The ratio of a harmonic run changes from each triple to the next. */
  if (rith_series_is_run (series) && series->harmony.kinds == RITH_KIND_HARMONIC)
    {
      guint values[RITH_MAX_STUDY_NUMBERS];

      rith_series_get_values (series, values);
      for (count = 0; count + 3 <= series->length; count++)
        rith_harmony_init (&triples[count], values + count, 3, FALSE);
    }

  for (guint i = 0; i < count; i++)
    {
      g_autofree char *operation = rith_progression_describe_operation (&triples[i]);

      if (triples[i].kinds == RITH_KIND_ARITHMETIC)
        /* Translators: what an arithmetic progression adds at each step: "difference +2". */
        g_string_printf (text, _ ("difference %s"), operation);
      else
        append_item (ratios, ", ", operation);
      n_ratios += triples[i].kinds != RITH_KIND_ARITHMETIC;
    }
  if (n_ratios > 0)
    /* Translators: the ratio of a progression, or a list of them: "ratio ×3/2". */
    take_item (text, ", ",
               g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "ratio %s", "ratios %s", n_ratios),
                                ratios->str));
  return g_string_free (text, FALSE);
}

char *
rith_series_prove (const RithSeries *series)
{
  RithKinds kind = series->harmony.kinds;
  guint values[RITH_MAX_STUDY_NUMBERS];
  GString *text;

  if (!rith_series_is_run (series))
    return rith_harmony_prove (&series->harmony);

  text = g_string_new (NULL);
  rith_series_get_values (series, values);
  for (guint i = 1; i < series->length && i <= MAX_PROVEN_STEPS; i++)
    {
      RithHarmony triple;

      if (kind != RITH_KIND_HARMONIC)
        take_item (text, " = ",
                   g_strdup_printf ("%u %s %u", values[i], kind == RITH_KIND_ARITHMETIC ? "−" : "÷",
                                    values[i - 1]));
      else if (i > 1 && rith_harmony_init (&triple, values + i - 2, 3, FALSE))
        take_item (text, "\n", rith_harmony_prove (&triple));
    }
  if (series->length > MAX_PROVEN_STEPS + 1)
    append_item (text, kind == RITH_KIND_HARMONIC ? "\n" : " = ", "…");
  return g_string_free (text, FALSE);
}

static char *
explain_held (const RithFinding *finding, const RithRules *rules)
{
  GString *text = g_string_new (NULL);

  if (finding->obstacles == 0)
    /* Translators: %s is a victory's name, such as "Victoria magna". */
    g_string_printf (text, _ ("%s: it wins"), rith_reason_title (finding->grade));
  if (finding->obstacles & RITH_OBSTACLE_NOT_PLAYED_FOR)
    append_item (text, "\n", _ ("Harmonies do not win this game"));
  if (finding->obstacles & RITH_OBSTACLE_LESSER_GRADE)
    append_item (text, "\n",
                 rith_rules_lists (rules, RITH_REASON_MAJOR)
                     ? _ ("A lesser grade: it takes a victoria major to win")
                     : _ ("A lesser grade: it takes a grand victory to win"));
  if (finding->obstacles & RITH_OBSTACLE_NO_PRISONER)
    append_item (text, "\n", _ ("No prisoner in it"));
  if (finding->obstacles & RITH_OBSTACLE_NO_FIGURE)
    append_item (text, "\n", _ ("Not in a figure"));
  if (finding->obstacles & RITH_OBSTACLE_PYRAMID_STANDS)
    append_item (text, "\n", _ ("The enemy pyramid stands"));
  return g_string_free (text, FALSE);
}

static char *
advise_move (const RithFinding *finding)
{
  g_autofree char *move = rith_move_to_string (&finding->move);
  guint value = finding->missing.value;

  switch (finding->missing.way)
    {
    case RITH_WAY_CAPTURE:
      /* Translators: here and below, %u is a piece's value and %s a move, such as e7-f7. */
      return g_strdup_printf (_ ("Capture the %u with %s"), value, move);
    case RITH_WAY_WIN_FACE:
      return g_strdup_printf (_ ("Win the face %u with %s"), value, move);
    case RITH_WAY_ADVANCE:
      return g_strdup_printf (_ ("Advance the %u with %s"), value, move);
    case RITH_WAY_ENTER:
      return g_strdup_printf (_ ("Enter the %u with %s"), value, move);
    default:
      return g_strdup_printf (_ ("Put the %u in its place with %s"), value, move);
    }
}

static char *
advise_figure (const RithFinding *finding)
{
  const char *place = rith_square_name (finding->place);
  guint value = finding->missing.value;

  switch (finding->missing.way)
    {
    case RITH_WAY_CAPTURE:
      /* Translators: here and below, %u is a piece's value and %s a square, such as c12. */
      return g_strdup_printf (finding->missing.direct ? _ ("Turn the %u over on %s")
                                                      : _ ("Capture the %u and put it on %s"),
                              value, place);
    case RITH_WAY_WIN_FACE:
      return g_strdup_printf (_ ("Win the face %u and put it on %s"), value, place);
    case RITH_WAY_ENTER:
      return g_strdup_printf (_ ("Enter the %u and put it on %s"), value, place);
    default:
      return g_strdup_printf (_ ("Put the %u on %s"), value, place);
    }
}

static char *
advise_plan (const RithFinding *finding)
{
  guint either = 1U << RITH_WAY_CAPTURE | 1U << RITH_WAY_ADVANCE;
  gboolean direct = finding->missing.direct;
  guint value = finding->missing.value;

  if ((finding->ways & either) == either)
    /* Translators: here and below, %u is a piece's value. */
    return g_strdup_printf (_ ("Capture or advance a piece worth %u"), value);

  switch (finding->missing.way)
    {
    case RITH_WAY_CAPTURE:
      return g_strdup_printf (
          direct ? _ ("Capture the %u") : _ ("Win back the %u and bring it into play"), value);
    case RITH_WAY_WIN_FACE:
      return g_strdup_printf (_ ("Win the face %u"), value);
    case RITH_WAY_ENTER:
      return g_strdup_printf (direct ? _ ("Enter the %u") : _ ("Enter the %u and advance it"),
                              value);
    default:
      return g_strdup_printf (_ ("Advance the %u"), value);
    }
}

char *
rith_finding_advise (const RithFinding *finding, const RithRules *rules)
{
  if (finding->missing.way == RITH_WAY_NONE)
    return explain_held (finding, rules);
  if (finding->now)
    return advise_move (finding);
  return finding->place != RITH_NO_SQUARE ? advise_figure (finding) : advise_plan (finding);
}

char *
rith_entry_describe (const RithEntry *entry,
                     const RithValueIndex *value_index,
                     gboolean in_catalogue)
{
  /* Translators: who can make a harmony. */
  static const char *const makers[] = {
    N_ ("By neither side"),
    N_ ("By White only"),
    N_ ("By Black only"),
    N_ ("By either side"),
  };
  const RithHolding *holding = rith_value_index_find (value_index, entry->missing);
  GString *text = g_string_new (rith_reason_title (rith_harmony_grade (&entry->series.harmony)));

  if (in_catalogue)
    append_item (text, " · ", _ (makers[entry->sides]));
  else if (holding != NULL && holding->owners == (1U << RITH_WHITE | 1U << RITH_BLACK))
    take_item (text, " · ", g_strdup_printf (_ ("Add %u, a piece of both armies"), entry->missing));
  else if (holding != NULL)
    take_item (text, " · ",
               g_strdup_printf (holding->owners == 1U << RITH_WHITE ? _ ("Add %u, a white piece")
                                                                    : _ ("Add %u, a black piece"),
                                entry->missing));
  else if (entry->missing != 0)
    take_item (text, " · ", g_strdup_printf (_ ("Add %u, which no piece has"), entry->missing));
  return g_string_free (text, FALSE);
}

char *
rith_minor_describe (const RithRules *rules,
                     RithSide side,
                     RithReason victory,
                     const RithTally *tally)
{
  GString *text = g_string_new (NULL);

  if (rith_minor_counts_pieces (victory))
    take_item (text, " · ",
               g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u of %u piece", "%u of %u pieces",
                                             rules->target_pieces),
                                tally->count, rules->target_pieces));
  if (rith_minor_counts_sum (victory))
    take_item (text, " · ",
               g_strdup_printf (_ ("sum %u of %u"), tally->sum, rules->target_value[side]));
  if (rith_minor_counts_digits (victory))
    take_item (text, " · ",
               g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u of at most %u digit",
                                             "%u of at most %u digits", rules->target_digits),
                                tally->digits, rules->target_digits));
  return g_string_free (text, FALSE);
}
