#include "text/rith-plan-words.h"

#include <glib/gi18n-lib.h>

#include "analysis/rith-numbers.h"
#include "text/rith-words.h"

/* The parts of a piece of advice, in their order. */
typedef enum
{
  ERRAND_ADVANCE,
  ERRAND_CAPTURE,
  ERRAND_WIN_FACE,
  ERRAND_ENTER,
  ERRAND_BRING,
  ERRAND_COMPLETE_FIGURE,
  N_ERRANDS
} Errand;

const char *
rith_plan_title (const RithPlan *plan)
{
  return plan->harmony.size == 3 ? rith_kinds_title (plan->harmony.kinds)
                                 : rith_reason_title (plan->victory);
}

char *
rith_plan_name (const RithPlan *plan)
{
  return plan->harmony.size > 0 ? rith_values_to_string (plan->harmony.values, plan->harmony.size)
                                : g_strdup (rith_reason_title (plan->victory));
}

char *
rith_plan_describe_moves (const RithPlan *plan)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u move", "%u moves", plan->moves),
                          plan->moves);
}

static gboolean
has_errand (const RithPlan *plan, const RithStep *step, const RithRules *rules, Errand errand)
{
  RithWay way = step->source.way;

  switch (errand)
    {
    case ERRAND_ADVANCE:
      return way == RITH_WAY_ADVANCE;
    case ERRAND_CAPTURE:
      return way == RITH_WAY_CAPTURE;
    case ERRAND_WIN_FACE:
      return way == RITH_WAY_WIN_FACE;
    case ERRAND_ENTER:
      return way == RITH_WAY_ENTER;
    case ERRAND_BRING:
      return way != RITH_WAY_NONE && !step->source.direct && rules->harmony != RITH_POOL_BOARD;
    default:
      return way == RITH_WAY_PLACE && plan->moves == 1;
    }
}

/* "4, 6 and 9", or NULL if no piece has that errand. */
static char *
list_values (const RithPlan *plan, const RithRules *rules, Errand errand)
{
  guint values[RITH_MAX_STEPS];
  guint unlisted = 0;
  guint count = 0;
  GString *text;

  for (guint i = 0; i < plan->n_steps; i++)
    if (has_errand (plan, &plan->steps[i], rules, errand))
      values[count++] = plan->steps[i].source.value;
  if (count == 0)
    return NULL;
  if (plan->harmony.size == 0 && errand == ERRAND_CAPTURE)
    unlisted = plan->n_left - plan->n_steps;

  text = g_string_new (NULL);
  g_string_printf (text, "%u", values[0]);
  for (guint i = 1; i < count; i++)
    if (i + 1 < count || unlisted > 0)
      /* Translators: here and below, a further piece in "Capture the 4, 6 and 9". */
      g_string_append_printf (text, C_ ("list of pieces", ", %u"), values[i]);
    else
      g_string_append_printf (text, C_ ("list of pieces", " and %u"), values[i]);
  if (unlisted > 0)
    g_string_append_printf (
        text, g_dngettext (GETTEXT_PACKAGE, " and %u other", " and %u others", unlisted), unlisted);
  return g_string_free (text, FALSE);
}

static char *
word_errand (Errand errand, const char *values)
{
  switch (errand)
    {
    case ERRAND_ADVANCE:
      /* Translators: here and below, %s is the values of some pieces, such as "4 and 8". */
      return g_strdup_printf (_ ("Advance the %s"), values);
    case ERRAND_CAPTURE:
      return g_strdup_printf (_ ("Capture the %s"), values);
    case ERRAND_WIN_FACE:
      return g_strdup_printf (_ ("Win the pyramid’s %s"), values);
    case ERRAND_ENTER:
      return g_strdup_printf (_ ("Enter the %s"), values);
    case ERRAND_BRING:
      return g_strdup_printf (_ ("Bring the %s into play"), values);
    default:
      return g_strdup_printf (_ ("Complete the figure with the %s"), values);
    }
}

/* "Put 4 on c9, 8 on d9"; NULL if no piece has a place to go to. */
static char *
word_places (const RithPlan *plan)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) places = NULL;
  g_autofree char *list = NULL;

  for (const RithStep *step = plan->steps; step < plan->steps + plan->n_steps; step++)
    if (step->moves > 0 && step->place != RITH_NO_SQUARE)
      {
        /* Translators: a piece's value and a square, with spaces that do not break. */
        g_autofree char *place =
            g_strdup_printf (_ ("%u on %s"), step->source.value, rith_square_name (step->place));

        g_strv_builder_add (builder, place);
      }
  places = g_strv_builder_end (builder);
  list = g_strjoinv (", ", places);
  /* Translators: %s is a list such as "4 on c9, 8 on d9". */
  return places[0] != NULL ? g_strdup_printf (_ ("Put %s"), list) : NULL;
}

static void
take_part (GString *text, const char *separator, char *part)
{
  if (part != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
  g_free (part);
}

char *
rith_plan_advise (const RithPlan *plan, const RithRules *rules, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (Errand errand = 0; errand < N_ERRANDS; errand++)
    {
      g_autofree char *values = list_values (plan, rules, errand);

      if (values != NULL)
        take_part (text, separator, word_errand (errand, values));
    }
  if (rules->harmony == RITH_POOL_BOARD && plan->moves > 1)
    take_part (text, separator, word_places (plan));
  if (text->len == 0)
    g_string_append (text, _ ("Every piece is in place"));
  return g_string_free (text, FALSE);
}

char *
rith_plan_describe (const RithPlan *plan, const RithRules *rules)
{
  g_autofree char *values = rith_values_to_string (plan->harmony.values, plan->harmony.size);
  g_autofree char *moves = rith_plan_describe_moves (plan);
  g_autofree char *advice = rith_plan_advise (plan, rules, ". ");

  return g_strdup_printf ("%s%s%s, %s. %s", values, plan->harmony.size > 0 ? ": " : "",
                          rith_plan_title (plan), moves, advice);
}
