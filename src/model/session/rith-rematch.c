#include "model/session/rith-rematch.h"

static RithResults
count_results (RithGame *game)
{
  RithResults results = rith_game_get_earlier_results (game);
  guint *counts[] = { [RITH_RESULT_ONGOING] = NULL,
                      [RITH_RESULT_WHITE] = &results.wins[RITH_WHITE],
                      [RITH_RESULT_BLACK] = &results.wins[RITH_BLACK],
                      [RITH_RESULT_DRAW] = &results.draws };
  guint *count = counts[rith_game_get_outcome (game)->result];

  if (count != NULL && *count < RITH_MAX_RESULTS)
    (*count)++;
  return results;
}

RithGame *
rith_rematch_new (RithGame *game)
{
  g_autoptr (RithLayout) start = rith_layout_new ("", rith_game_get_start (game), TRUE);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  RithGame *next = rith_game_new (rith_game_get_variant (game), start);
  RithResults results = count_results (game);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    {
      rith_game_set_player (next, rith_side_other (side), rith_game_get_player (game, side));
      rith_game_set_level (next, rith_side_other (side), rith_game_get_level (game, side));
    }
  rith_game_set_earlier_results (
      next, (RithResults){ { results.wins[RITH_BLACK], results.wins[RITH_WHITE] }, results.draws });
  rith_game_set_time_control (next, rith_game_get_time_control (game));
  rith_game_set_date (next, date, NULL);
  return next;
}

char *
rith_rematch_describe_points (RithGame *game, RithSide side)
{
  RithResults earlier = rith_game_get_earlier_results (game);
  RithResults results = count_results (game);
  guint halves = 2 * results.wins[side] + results.draws;

  if (earlier.wins[RITH_WHITE] + earlier.wins[RITH_BLACK] + earlier.draws == 0)
    return NULL;
  if (halves == 1)
    return g_strdup ("½");
  return g_strdup_printf ("%u%s", halves / 2, halves % 2 == 1 ? "½" : "");
}
