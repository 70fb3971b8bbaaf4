/* Games between two computer players. */

#pragma once

#include "engine/rith-engine.h"

G_BEGIN_DECLS

/* A game that gets this long is given up as a draw, with no reason. */
#define RITH_MAX_MATCH_MOVES 2000

#define RITH_USUAL_OPENING 4
#define RITH_MAX_JOBS 256

/* Games are numbered from 0, and the first player has White in the even ones. Unless a player is
 * limited in seconds or has several threads, a game depends on its number and not on @jobs. */
typedef struct
{
  const RithLine *start;
  RithLimits players[2];
  guint opening_moves; /* random ones, which go on from the start */
  gboolean paired;     /* whether each two games share their opening */
  guint32 seed;
  guint n_games;
  guint jobs;              /* how many games are played at once; 0 is 1 */
  const atomic_bool *stop; /* another thread sets it to end the match; may be NULL */
} RithMatch;

/* Takes over @game. Returns FALSE to end the match. */
typedef gboolean (*RithMatchFunc) (guint number, RithLine *game, gpointer user_data);

/* Hands each game to @func, in order and on the caller's thread. A game that was stopped is not
 * handed over. Returns whether the match was played to its end. */
gboolean rith_match_play (const RithMatch *match, RithMatchFunc func, gpointer user_data);

/* One level against another, or against itself, with the same games on every machine. @start is not
 * copied. Games between equals are not paired, and so are independent, as intervals assume. */
RithMatch rith_match_between_levels (
    const RithLine *start, guint first, guint second, guint n_games, guint32 seed);

static inline RithSide
rith_match_first_side (guint number)
{
  return number % 2 == 0 ? RITH_WHITE : RITH_BLACK;
}

G_END_DECLS
