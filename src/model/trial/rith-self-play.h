/* A match that is played in the background, on all cores but one, and counted as its games come.
 *
 * Signals:
 *   void changed ()  more games are counted, or the last one is */

#pragma once

#include <gio/gio.h>

#include "engine/rith-standings.h"

G_BEGIN_DECLS

#define RITH_TYPE_SELF_PLAY (rith_self_play_get_type ())
G_DECLARE_FINAL_TYPE (RithSelfPlay, rith_self_play, RITH, SELF_PLAY, GObject)

/* It begins at once, and stops when it is disposed. @match and its start are copied. */
RithSelfPlay *rith_self_play_new (const RithMatch *match);

/* Keeps the games that are counted, and emits nothing more. */
void rith_self_play_stop (RithSelfPlay *self);

const RithStandings *rith_self_play_get_standings (RithSelfPlay *self);
gboolean rith_self_play_is_complete (RithSelfPlay *self);

/* Of the games with the commonest ending, the nearest to the median length. NULL before any. */
const RithLine *rith_self_play_find_typical (RithSelfPlay *self);
const RithLine *rith_self_play_find_shortest (RithSelfPlay *self);

G_END_DECLS
