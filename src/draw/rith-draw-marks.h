/* Marks are drawn in two coats, with the pieces between. */

#pragma once

#include "draw/rith-marks.h"
#include "draw/rith-pen.h"

G_BEGIN_DECLS

void
rith_draw_marks_under (const RithPen *pen, const RithMarks *marks, const RithPosition *position);
void
rith_draw_marks_over (const RithPen *pen, const RithMarks *marks, const RithPosition *position);

/* Where a move starts: on a square, or just beyond the back rank for one that enters. */
RithPoint rith_move_origin (const RithGeometry *geometry, RithSquare from, RithSquare to);

/* Whether a move leaves the ranks, files and diagonals, and so is shown as an arc. */
gboolean rith_move_arcs (RithSquare from, RithSquare to);

/* Bends for rith_point_along(). A flight bends toward the middle of the board. A ransom on its way
 * from @paid keeps clear of the threat's own line, if the board has room for that. */
double rith_flight_bend (const RithGeometry *geometry, RithPoint from, RithPoint to);
double rith_ransom_bend (const RithGeometry *geometry, RithSquare paid, const RithThreat *threat);

G_END_DECLS
