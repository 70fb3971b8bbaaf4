#include "app/games/rith-game-title.h"

#include <glib/gi18n-lib.h>

#include "text/rith-words.h"

/* NULL for a person who gave no name. */
static const char *
find_player (RithGame *game, RithSide side)
{
  const char *name = rith_game_get_player (game, side);

  if (name[0] != '\0')
    return name;
  return rith_game_get_level (game, side) > 0 ? _ ("Computer") : NULL;
}

char *
rith_game_dup_title (RithGame *game)
{
  const char *name = rith_document_get_name (RITH_DOCUMENT (game));
  const char *variant = rith_variant_get_title (rith_game_get_variant (game));
  const char *white = find_player (game, RITH_WHITE);
  const char *black = find_player (game, RITH_BLACK);

  if (name[0] != '\0')
    return g_strdup (name);
  if (white == NULL && black == NULL)
    return g_strdup (variant);

  /* Translators: the two players, then the variant. */
  return g_strdup_printf (_ ("%s against %s · %s"),
                          white != NULL ? white : rith_side_title (RITH_WHITE),
                          black != NULL ? black : rith_side_title (RITH_BLACK), variant);
}
