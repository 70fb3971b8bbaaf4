/* Where the pieces are at each moment of a move's animation. Times are in milliseconds. */

#pragma once

#include "draw/rith-geometry.h"
#include "rules/rith-report.h"

G_BEGIN_DECLS

/* When the moved piece arrives, and its captures begin. */
#define RITH_MOTION_ARRIVAL 260

/* A piece off its square. */
typedef struct
{
  RithPiece piece;
  RithPoint center;
  double width, height; /* against its usual size */
  double opacity;
} RithSprite;

guint rith_motion_get_duration (const RithReport *report);

/* Appends the sprites to draw at @time, from the bottom up, over the position after the move.
 * Returns the squares of that position whose pieces are not yet to be seen. */
RithSet rith_motion_get_frame (const RithReport *report,
                               const RithGeometry *geometry,
                               double time,
                               GArray *sprites);

G_END_DECLS
