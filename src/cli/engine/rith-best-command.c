/* rithmo best: the move first, then one fact a line, each after a word that is not translated. */

#include <glib/gi18n.h>

#include "cli/engine/rith-effort.h"
#include "cli/rith-command.h"
#include "model/computer/rith-reasoning.h"
#include "rules/rith-error.h"
#include "rules/rith-notation.h"

static void
print_move (const char *before, const RithMove *move)
{
  g_autofree char *notation = rith_move_to_string (move);

  g_printf ("%s%s", before, notation);
}

static void
print_choice (const RithSearchResult *choice)
{
  print_move ("", &choice->line[0]);
  if (rith_score_is_decided (choice->score))
    g_printf ("\nscore %s in %u\n", choice->score > 0 ? "win" : "loss",
              rith_score_moves_left (choice->score));
  else
    g_printf ("\nscore %+d\n", choice->score);

  g_printf ("depth %u\nline", choice->depth);
  for (guint i = 0; i < choice->length; i++)
    print_move (" ", &choice->line[i]);
  g_printf ("\nnodes %" G_GUINT64_FORMAT "\n", choice->nodes);
}

static void
search_and_print (const RithLine *line, RithLimits limits, gint64 start, gboolean with_reason)
{
  g_autoptr (RithEngine) engine = rith_engine_new ();

  double spent = (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC;
  RithSearchResult choice;

  /* Getting ready counts as thinking, though it never takes all the time. */
  limits.seconds = MAX (limits.seconds - spent, limits.seconds / 2);
  rith_engine_search (engine, line, &limits, &choice);
  print_choice (&choice);
  if (with_reason)
    {
      g_autoptr (RithHint) hint = rith_reason_about (line, &choice);

      g_printf ("reason %s\n", rith_hint_get_reason (hint));
    }
}

gboolean
rith_command_best (char ***words, GError **error)
{
  gint64 start = g_get_monotonic_time ();
  g_auto (RithEffort) effort = { NULL };
  g_autofree char *level = NULL;
  g_autofree char *at = NULL;
  gboolean with_reason = FALSE;
  GOptionEntry entries[] = {
    [RITH_N_EFFORT_OPTIONS] = { "level", 0, 0, G_OPTION_ARG_STRING, &level,
                                N_ ("Play at a level from 1 to 5, and not at full strength"), "N" },
    { "reason", 0, 0, G_OPTION_ARG_NONE, &with_reason, N_ ("Say why, as a hint does") },
    rith_command_at_option (&at),
    { NULL },
  };
  g_autoptr (RithGame) game = NULL;
  RithLimits limits;

  rith_effort_list_options (&effort, entries);
  if (!rith_command_parse (words, entries, 1, 1, error) ||
      !rith_effort_get_limits (&effort, "--level", level != NULL ? level : "full", &limits, error))
    return FALSE;

  game = rith_command_load ((*words)[1], at, error);
  if (game == NULL)
    return FALSE;
  if (rith_game_is_over (game))
    return rith_fail (error, RITH_ERROR_ILLEGAL,
                      _ ("The game is over, so there is no move to find"));

  search_and_print (rith_game_get_line (game), limits, start, with_reason);
  return TRUE;
}
