/* The user's own file of a game, and what it held when the game was last read or saved. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

typedef struct _RithGameFile RithGameFile;

/* @file holds @game as it is now. NULL if @file is. */
RithGameFile *rith_game_file_new (GFile *file, RithGame *game);
void rith_game_file_free (RithGameFile *self);

/* The rest take NULL, for a game that has no file. */

GFile *rith_game_file_get_file (const RithGameFile *self);

/* Whether there is a file, and @game has changed since. */
gboolean rith_game_file_differs (const RithGameFile *self, RithGame *game);

/* Fails with G_IO_ERROR_WRONG_ETAG if @target is this file, and someone else has changed it. */
gboolean rith_game_file_check (const RithGameFile *self, GFile *target, GError **error);

G_END_DECLS
