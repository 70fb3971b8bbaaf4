/* A game as text for a message: a built-in variant by name, and only what differs from it. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

char *rith_short_text_of_game (RithGame *game);

/* A game without moves that starts from @position, which is always written out. */
char *rith_short_text_of_position (RithVariant *variant, const RithPosition *position);

/* Whatever a file may hold, or the bare lines of a position. */
RithDocument *rith_short_text_read (const char *text, GError **error);

G_END_DECLS
