/* Figures: the shapes in which a harmony must stand under harmony=board. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_FIGURE_NONE,
  RITH_FIGURE_LINE,
  RITH_FIGURE_ANGLE,
  RITH_FIGURE_SQUARE,
} RithFigure;

/* The figure that three or four squares make, given in order of their pieces' values. @path,
 * unless NULL, receives them in the order in which to join them up. */
RithFigure rith_figure_find (const RithSquare *squares, guint count, RithSquare *path);

/* Whether they make a figure that the rules accept. */
gboolean rith_figure_counts (const RithSquare *squares, guint count, RithRightAngles right_angles);

G_END_DECLS
