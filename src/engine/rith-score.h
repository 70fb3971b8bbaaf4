/* Scores, in hundredths of a piece, for the side to move. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* No line is searched further than this many moves. */
#define RITH_MAX_PLY 64

/* A forced win in n moves, both sides' counted and payments not, scores this less n. */
#define RITH_SCORE_WIN 30000
#define RITH_SCORE_INFINITE 31000

/* No estimate goes beyond this; any greater score is proven. */
#define RITH_SCORE_LIMIT 20000

static inline gboolean
rith_score_is_win (int score)
{
  return score > RITH_SCORE_LIMIT;
}

static inline gboolean
rith_score_is_loss (int score)
{
  return score < -RITH_SCORE_LIMIT;
}

static inline gboolean
rith_score_is_decided (int score)
{
  return ABS (score) > RITH_SCORE_LIMIT;
}

/* How many moves a decided game has left. */
static inline guint
rith_score_moves_left (int score)
{
  return (guint) (RITH_SCORE_WIN - ABS (score));
}

G_END_DECLS
