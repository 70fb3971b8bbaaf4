#include "model/rith-time-control.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"
#include "rules/rith-notation.h"

gboolean
rith_time_control_parse (const char *text, RithTimeControl *control, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text != NULL ? text : "", "+", 2);
  int seconds = 0;
  int increment = 0;

  if (parts[0] != NULL &&
      (!rith_number_parse (g_strstrip (parts[0]), 1, RITH_MAX_TIME, &seconds, NULL) ||
       (parts[1] != NULL &&
        !rith_number_parse (g_strstrip (parts[1]), 0, RITH_MAX_TIME, &increment, NULL))))
    return rith_fail (error, RITH_ERROR_INVALID,
                      _ ("A time control is written in seconds, like 600+5, and gives at most %d"),
                      RITH_MAX_TIME);

  *control = (RithTimeControl){ (guint) seconds, (guint) increment };
  return TRUE;
}

char *
rith_time_control_write (RithTimeControl control)
{
  return control.seconds > 0 ? g_strdup_printf ("%u+%u", control.seconds, control.increment)
                             : g_strdup ("");
}

char *
rith_time_control_describe (RithTimeControl control)
{
  if (control.seconds == 0)
    return g_strdup (_ ("No clocks"));
  /* Translators: the minutes that each side has, and the seconds that each move adds. */
  return g_strdup_printf (_ ("%g min + %u s a move"), control.seconds / 60.0, control.increment);
}

char *
rith_time_describe (gint64 milliseconds)
{
  int seconds = (int) ((milliseconds + 999) / 1000);

  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}
