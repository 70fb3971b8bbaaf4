/* The empty board: its frame, squares and coordinates. */

#pragma once

#include "draw/rith-pen.h"

G_BEGIN_DECLS

void rith_draw_board (const RithPen *pen);

G_END_DECLS
