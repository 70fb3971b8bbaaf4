/* The marks that lie on single squares, under the pieces and over them. */

#pragma once

#include "draw/rith-marks.h"
#include "draw/rith-pen.h"

G_BEGIN_DECLS

void rith_draw_square_marks_under (const RithPen *pen, const RithMarks *marks);
void rith_draw_square_marks_over (const RithPen *pen, const RithMarks *marks);

/* A ring wide enough to go round a piece's number. */
void rith_draw_ring (const RithPen *pen, RithSquare square, RithInk ink);

/* A numbered stop of a path: in the middle of an empty square, or else at its corner. */
void rith_draw_stop (const RithPen *pen, const RithSign *leg, gboolean occupied);

G_END_DECLS
