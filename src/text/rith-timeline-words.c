#include "text/rith-timeline-words.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-notation.h"
#include "text/rith-words.h"

/* Of one kind of event. The rest are counted. */
#define MAX_NAMED 3

/* It must part harmonies more than their own spaces part their terms. */
#define SEPARATOR "\u2007•\u2002"

/* Figure spaces keep the terms on one line, and 6 8 from reading as 68. */
static char *
name_values (const RithHarmony *harmony)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < harmony->size; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? "\u2007" : "", harmony->values[i]);
  return g_string_free (text, FALSE);
}

char *
rith_move_title (guint number, RithSide mover, const RithMove *move)
{
  g_autofree char *notation = NULL;

  if (number == 0)
    return g_strdup (_ ("Start"));

  notation = rith_move_to_string (move);
  return g_strdup_printf ("%u. %s %s", number, rith_side_title (mover), notation);
}

static char *
name_subject (const RithEvent *event)
{
  g_autofree char *values = name_values (&event->harmony);
  g_autofree char *completion = NULL;

  if (event->kind == RITH_EVENT_WON)
    return g_strjoin (", ", rith_reason_title (event->victory), *values != '\0' ? values : NULL,
                      NULL);
  if (event->harmony.size == 0)
    return g_strdup_printf ("%u", event->piece.value);
  if (event->kind == RITH_EVENT_NEAR)
    /* Translators: a harmony and the piece that it lacks: "4 8 12 (needs the 8)". */
    return g_strdup_printf (_ ("%s (needs the %u)"), values, event->piece.value);
  if (event->kind != RITH_EVENT_ONE_MOVE)
    return g_steal_pointer (&values);

  completion = rith_move_to_string (&event->completion);
  return g_strdup_printf ("%s (%s)", values, completion);
}

/* @events are all of one kind. */
static void
append_line (GString *text, const RithEvent *events, guint count)
{
  /* Translators: each heads a list of pieces or harmonies: "Captured: 12 • 36". */
  static const char *const headings[RITH_N_EVENT_KINDS] = {
    NC_ ("event", "Captured"),      NC_ ("event", "Advanced"),
    NC_ ("event", "Withdrawn"),     NC_ ("event", "Won"),
    NC_ ("event", "Completed"),     NC_ ("event", "Broken"),
    NC_ ("event", "One move away"), NC_ ("event", "No longer one move away"),
    NC_ ("event", "Within reach"),  NC_ ("event", "Out of reach"),
  };
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, MAX_NAMED); i++)
    {
      g_autofree char *subject = name_subject (&events[i]);

      g_string_append_printf (list, "%s%s", i > 0 ? SEPARATOR : "", subject);
    }
  if (count > MAX_NAMED)
    {
      g_string_append (list, SEPARATOR);
      g_string_append_printf (
          list, g_dngettext (GETTEXT_PACKAGE, "%u more", "%u more", count - MAX_NAMED),
          count - MAX_NAMED);
    }
  g_string_append (text, text->len > 0 ? "\n" : "");
  g_string_append_printf (
      text, "%s: %s", g_dpgettext2 (GETTEXT_PACKAGE, "event", headings[events->kind]), list->str);
}

char *
rith_moment_describe (const RithTimeline *timeline, guint move, RithSide side)
{
  const RithMoment *moment = rith_timeline_get_moment (timeline, move);
  const RithEvent *events = (const RithEvent *) timeline->events->data;
  guint end = moment->first_event + moment->n_events;
  GString *text = g_string_new (NULL);

  for (guint first = moment->first_event, next = first; first < end; first = next)
    {
      while (next < end && events[next].side == events[first].side &&
             events[next].kind == events[first].kind)
        next++;
      if (events[first].side == side)
        append_line (text, &events[first], next - first);
    }
  return g_string_free (text, FALSE);
}

const char *
rith_standing_title (RithStanding standing)
{
  /* Translators: how near a harmony is. */
  static const char *const titles[] = { NC_ ("harmony", "Out of reach"),
                                        NC_ ("harmony", "Within reach"),
                                        NC_ ("harmony", "One move away"),
                                        NC_ ("harmony", "Complete") };

  return g_dpgettext2 (GETTEXT_PACKAGE, "harmony", titles[standing]);
}

char *
rith_track_describe (const RithTrack *track, guint move)
{
  g_autofree char *values = name_values (&track->harmony);

  return g_strdup_printf ("%s, %s: %s. %s", rith_side_title (track->side), values,
                          rith_kinds_title (track->harmony.kinds),
                          rith_standing_title (rith_track_get_standing (track, move)));
}

static char *
name_victim (const RithBestCapture *capture)
{
  if (capture->square == RITH_NO_SQUARE)
    /* Translators: a piece to capture, by its value. */
    return g_strdup_printf (_ ("the %u"), capture->piece.value);
  return g_strdup_printf (_ ("the %u on %s"), capture->piece.value,
                          rith_square_name (capture->square));
}

static char *
name_harmonies (const RithBestCapture *capture)
{
  g_autofree char *values = name_values (&capture->harmony);

  if (capture->count <= 1)
    return g_steal_pointer (&values);
  /* Translators: %s is a harmony, such as 4 8 12. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s and %u other harmony",
                                       "%s and %u other harmonies", capture->count - 1),
                          values, capture->count - 1);
}

char *
rith_best_capture_describe (const RithBestCapture *capture)
{
  g_autofree char *victim = NULL;
  g_autofree char *harmonies = NULL;

  if (capture->piece.value == 0)
    return NULL;

  victim = name_victim (capture);
  harmonies = name_harmonies (capture);
  if (capture->victory == RITH_REASON_NONE)
    /* Translators: "the 12 on c13 completes 4 8 12". */
    return g_strdup_printf (_ ("%s completes %s"), victim, harmonies);
  if (capture->count == 0)
    /* Translators: "the 12 on c13 wins (De bonis)". */
    return g_strdup_printf (_ ("%s wins (%s)"), victim, rith_reason_title (capture->victory));
  return g_strdup_printf (_ ("%s completes %s, and wins (%s)"), victim, harmonies,
                          rith_reason_title (capture->victory));
}
