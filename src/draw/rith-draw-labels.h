/* The labels of a RithMarks, placed clear of the pieces. */

#pragma once

#include "draw/rith-marks.h"
#include "draw/rith-pen.h"

G_BEGIN_DECLS

void rith_draw_labels (const RithPen *pen, const RithMarks *marks, const RithPosition *position);

G_END_DECLS
