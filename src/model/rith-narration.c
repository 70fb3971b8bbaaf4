#include "model/rith-narration.h"

#include <glib/gi18n-lib.h>

#include "text/rith-words.h"

gboolean
rith_narrate_has_name (RithGame *game, RithSide side)
{
  const char *name = rith_game_get_player (game, side);

  return name[0] != '\0' &&
         !g_str_equal (name, rith_game_get_player (game, rith_side_other (side)));
}

const char *
rith_narrate_player (RithGame *game, RithSide side)
{
  return rith_narrate_has_name (game, side) ? rith_game_get_player (game, side)
                                            : rith_side_title (side);
}

GStrv
rith_narrate_names (RithGame *game)
{
  GStrv names = g_new0 (char *, RITH_N_SIDES + 1);

  for (RithSide side = RITH_WHITE; side < RITH_N_SIDES; side++)
    names[side] =
        g_strdup (rith_narrate_has_name (game, side) ? rith_game_get_player (game, side) : "");
  return names;
}

const char *
rith_names_get (GStrv names, RithSide side)
{
  return names != NULL && names[side][0] != '\0' ? names[side] : NULL;
}

char *
rith_narrate_standing (RithGame *game, const RithOutcome *outcome, RithSide turn)
{
  RithSide winner = outcome->result == RITH_RESULT_WHITE ? RITH_WHITE : RITH_BLACK;

  if (outcome->result == RITH_RESULT_ONGOING && !rith_narrate_has_name (game, turn))
    return g_strdup (rith_side_to_move_title (turn));
  if (outcome->result == RITH_RESULT_ONGOING)
    /* Translators: here and below, %s is a player's name. */
    return g_strdup_printf (_ ("%s to move"), rith_game_get_player (game, turn));
  if (outcome->result == RITH_RESULT_DRAW || !rith_narrate_has_name (game, winner))
    return g_strdup (rith_result_title (outcome->result));
  return g_strdup_printf (_ ("%s wins"), rith_game_get_player (game, winner));
}

char *
rith_narrate_outcome (RithGame *game, const RithOutcome *outcome)
{
  RithSide loser = outcome->result == RITH_RESULT_WHITE ? RITH_BLACK : RITH_WHITE;
  const char *name = rith_game_get_player (game, loser);

  switch (rith_narrate_has_name (game, loser) ? outcome->reason : RITH_REASON_NONE)
    {
    case RITH_REASON_BLOCKED:
      return g_strdup_printf (_ ("%s has no legal move."), name);
    case RITH_REASON_RESIGNATION:
      return g_strdup_printf (_ ("%s resigned."), name);
    case RITH_REASON_TIME:
      return g_strdup_printf (_ ("%s ran out of time."), name);
    default:
      return rith_outcome_explain (outcome, rith_game_get_rules (game));
    }
}

char *
rith_narrate_report (RithGame *game, const RithReport *report)
{
  g_auto (GStrv) names = rith_narrate_names (game);

  return rith_report_describe_by (report, rith_names_get (names, report->mover.side));
}

static gboolean
is_computers (RithGame *game, RithNode *node)
{
  RithTurn *turn = rith_node_get_turn (node);

  return turn != NULL && rith_game_get_level (game, rith_turn_get_side (turn)) > 0;
}

/* What the person's move before @reply did, if it did more than move a piece; else NULL. */
static const RithReport *
find_news (RithGame *game, RithNode *reply)
{
  RithNode *node = reply;
  const RithReport *report;

  if (rith_game_count_computers (game) != 1)
    return NULL;
  while (is_computers (game, node))
    node = rith_node_get_parent (node);
  if (node == reply || rith_node_get_turn (node) == NULL)
    return NULL;

  report = rith_turn_get_report (rith_node_get_turn (node));
  return rith_report_get_n_captures (report) + rith_report_get_n_escapes (report) +
                     rith_report_get_n_demands (report) >
                 0
             ? report
             : NULL;
}

char *
rith_narrate_move (RithGame *game, RithNode *node)
{
  const RithReport *news = find_news (game, node);
  g_autofree char *before = news != NULL ? rith_narrate_report (game, news) : NULL;
  g_autofree char *move = NULL;

  if (rith_node_get_turn (node) == NULL)
    return NULL;
  move = rith_narrate_report (game, rith_turn_get_report (rith_node_get_turn (node)));
  return before != NULL ? g_strjoin ("\n", before, move, NULL) : g_steal_pointer (&move);
}
