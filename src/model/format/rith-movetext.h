/* The value of `moves`: a game's tree, in the style of PGN. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* Adds the moves in @text, which is valid UTF-8, to a @game that has none. An error names the line
 * and the move. */
gboolean rith_movetext_read (RithGame *game, const char *text, GError **error);

/* All on one line. */
char *rith_movetext_write (RithGame *game);

G_END_DECLS
