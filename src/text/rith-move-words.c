#include "text/rith-move-words.h"

#include <glib/gi18n-lib.h>

#include "text/rith-words.h"

static char *
name_own_piece (const RithPiece *piece)
{
  switch (piece->shape)
    {
    case RITH_CIRCLE:
      return g_strdup_printf (_ ("the circle %u"), piece->value);
    case RITH_TRIANGLE:
      return g_strdup_printf (_ ("the triangle %u"), piece->value);
    case RITH_SQUARE:
      return g_strdup_printf (_ ("the square %u"), piece->value);
    default:
      return g_strdup_printf (_ ("the pyramid %u"), piece->value);
    }
}

/* A colour is a plural in some languages, so a name needs sentences of its own. */
static char *
describe_step (const RithReport *report, const char *player)
{
  /* Translators: the subject of a sentence. */
  const char *side =
      report->mover.side == RITH_WHITE ? C_ ("subject", "White") : C_ ("subject", "Black");
  gboolean named = player != NULL;
  const char *who = named ? player : side;
  g_autofree char *mover = name_own_piece (&report->mover);
  const char *to = rith_square_name (report->move.to);

  if (rith_move_is_payment (&report->move))
    /* Translators: here and below, a player or a side, a piece such as "the circle 2", and squares.
     */
    return g_strdup_printf (named ? C_ ("player", "%s gave %s on %s as a ransom.")
                                  : _ ("%s gave %s on %s as a ransom."),
                            who, mover, to);
  if (rith_move_is_entering (&report->move))
    return g_strdup_printf (
        named ? C_ ("player", "%s entered %s on %s.") : _ ("%s entered %s on %s."), who, mover, to);
  if (report->mover.in_use != 0)
    return g_strdup_printf (named ? C_ ("player", "%s moved %s from %s to %s, with its face %u.")
                                  : _ ("%s moved %s from %s to %s, with its face %u."),
                            who, mover, rith_square_name (report->move.from), to,
                            report->mover.in_use);
  return g_strdup_printf (named ? C_ ("player", "%s moved %s from %s to %s.")
                                : _ ("%s moved %s from %s to %s."),
                          who, mover, rith_square_name (report->move.from), to);
}

char *
rith_move_words (const RithReport *report, const char *player)
{
  g_autofree char *step = describe_step (report, player);
  g_autofree char *captures = rith_report_describe_captures (report, ". ");
  g_autofree char *escape = rith_report_describe_escape (report);
  GString *text = g_string_new (step);

  if (captures[0] != '\0')
    g_string_append_printf (text, " %s.", captures);
  if (escape != NULL)
    g_string_append_printf (text, " %s", escape);
  return g_string_free (text, FALSE);
}
