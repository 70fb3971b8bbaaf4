#include "text/rith-match-words.h"

#include <glib/gi18n-lib.h>

#include "text/rith-words.h"

const char *
rith_capture_kind_title (RithCaptureKind kind)
{
  static const char *const titles[] = {
    [RITH_CAPTURE_ENCOUNTER] = N_ ("Encounter"), [RITH_CAPTURE_AMBUSH] = N_ ("Ambush"),
    [RITH_CAPTURE_ASSAULT] = N_ ("Assault"),     [RITH_CAPTURE_SIEGE] = N_ ("Siege"),
    [RITH_CAPTURE_POWER] = N_ ("Power"),         [RITH_CAPTURE_PROGRESSION] = N_ ("Progression"),
  };

  return _ (titles[kind]);
}

const char *
rith_match_ending_title (RithReason reason)
{
  return reason != RITH_REASON_NONE ? rith_reason_title (reason) : _ ("Given up as endless");
}

char *
rith_harmony_title (const RithHarmony *harmony)
{
  GString *title = g_string_new (NULL);

  for (guint i = 0; i < harmony->size; i++)
    g_string_append_printf (title, "%u%s ", harmony->values[i], i + 1 < harmony->size ? "," : "");
  g_string_append_printf (title, "(%s)", rith_kinds_title (harmony->kinds));
  return g_string_free (title, FALSE);
}
