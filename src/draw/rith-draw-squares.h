/* The marks that lie on single squares, under the pieces and over them. */

#pragma once

#include "draw/rith-marks.h"
#include "draw/rith-pen.h"

G_BEGIN_DECLS

void rith_draw_square_marks_under (const RithPen *pen, const RithMarks *marks);
void rith_draw_square_marks_over (const RithPen *pen, const RithMarks *marks);

G_END_DECLS
