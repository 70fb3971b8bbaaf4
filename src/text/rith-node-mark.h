/* What a person draws on the board to go with a move's note. */

#pragma once

#include "rules/rith-square.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_MARK_COLOR_GREEN,
  RITH_MARK_COLOR_RED,
  RITH_MARK_COLOR_YELLOW,
  RITH_MARK_COLOR_BLUE,
} RithMarkColor;

/* An arrow, or a marked square if it ends where it starts. */
typedef struct
{
  RithMarkColor color;
  RithSquare from;
  RithSquare to;
} RithNodeMark;

G_END_DECLS
