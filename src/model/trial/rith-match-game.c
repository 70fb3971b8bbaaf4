#include "model/trial/rith-match-game.h"

RithGame *
rith_match_game_new (RithVariant *variant,
                     const RithLine *line,
                     const char *const *players,
                     GError **error)
{
  g_autoptr (RithLayout) start = rith_layout_new ("", rith_line_get_start (line), TRUE);
  g_autoptr (RithGame) game = rith_game_new (variant, start);

  for (RithSide side = RITH_WHITE; side <= RITH_BLACK; side++)
    rith_game_set_player (game, side, players[side]);
  for (guint i = 0; i < rith_line_get_length (line); i++)
    if (!rith_game_play (game, rith_line_get_move (line, i), error))
      return NULL;
  return g_steal_pointer (&game);
}
