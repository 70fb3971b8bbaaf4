/* The empty board: its frame, squares and coordinates. */

#pragma once

#include "draw/rith-pen.h"

G_BEGIN_DECLS

void rith_draw_board (const RithPen *pen);

/* The same picture, with the squares repeated from a small bitmap of @scale pixels to the unit.
 * A recording of this takes little memory and is quick to replay. */
void rith_draw_board_tiled (const RithPen *pen, int scale);

G_END_DECLS
