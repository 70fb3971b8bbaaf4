#include "text/rith-taking-words.h"

#include <glib/gi18n-lib.h>

#include "text/rith-words.h"

char *
rith_taking_describe (const RithTaking *taking)
{
  g_autofree char *threat = rith_threat_describe (&taking->threat);

  /* Translators: %s is a capture, such as "Assault 4 × 9 = 36". */
  return taking->is_ransom ? g_strdup_printf (_ ("%s, as the ransom"), threat)
                           : g_steal_pointer (&threat);
}

char *
rith_taking_describe_moves (const RithTaking *taking)
{
  return g_strdup_printf (
      taking->length > 0
          ? g_dngettext (GETTEXT_PACKAGE, "%u move", "%u moves", taking->moves)
          : g_dngettext (GETTEXT_PACKAGE, "about %u move", "about %u moves", taking->moves),
      taking->moves);
}

static void
append_agent (GString *text, const RithPosition *position, RithPieceId id, RithSquare post)
{
  guint value = position->pieces[id].value;
  RithSquare square = position->squares[id];

  if (square == RITH_NO_SQUARE)
    /* Translators: a piece's value, and the square that it would strike from. */
    g_string_append_printf (text, _ ("The %u in hand, from %s"), value, rith_square_name (post));
  else if (square == post)
    /* Translators: a piece's value, and its square. */
    g_string_append_printf (text, _ ("The %u on %s"), value, rith_square_name (square));
  else
    /* Translators: a piece's value, its square, and the square that it would strike from. */
    g_string_append_printf (text, _ ("The %u on %s, from %s"), value, rith_square_name (square),
                            rith_square_name (post));
}

char *
rith_taking_describe_agents (const RithTaking *taking, const RithPosition *position)
{
  const RithThreat *threat = &taking->threat;
  g_autoptr (GString) others = g_string_new (NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < threat->n_agents; i++)
    append_agent (g_string_append (text, i > 0 ? "\n" : ""), position, taking->agents[i],
                  threat->agents[i]);
  RITH_SET_FOREACH (square, taking->squares)
    if (square != threat->agents[0])
      g_string_append_printf (others, "%s%s", others->len > 0 ? ", " : "",
                              rith_square_name (square));
  if (others->len > 0 && threat->n_agents == 1)
    /* Translators: %s is the other squares that a piece could strike from. */
    g_string_append_printf (text, _ (" (or from %s)"), others->str);
  return g_string_free (text, FALSE);
}
