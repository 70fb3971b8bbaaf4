/* Choosing one piece for each term of a harmony, where one term may be a square yet to be filled.
 */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

typedef struct
{
  guint size;
  RithSet choices[4]; /* for each term, the ids of the pieces that could stand for it */
  gboolean needs_prisoner;
  gboolean needs_figure;
  RithRightAngles right_angles;

  guint gap;      /* the term that no piece stands for; `size` if there is none */
  RithSet places; /* in a figure, the squares that the gap may be on */

  /* What rith_lineup_choose() found. */
  RithSet pieces;
  RithSquare place;
} RithLineup;

/* Returns FALSE if no choice meets the needs. Every term but the gap has something to choose. */
gboolean rith_lineup_choose (RithLineup *lineup, const RithPosition *position);

G_END_DECLS
