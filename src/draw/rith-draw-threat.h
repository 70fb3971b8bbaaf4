/* The diagram of a threat. */

#pragma once

#include "draw/rith-marks.h"
#include "draw/rith-pen.h"

G_BEGIN_DECLS

void rith_draw_threat (const RithPen *pen, const RithThreat *threat, RithInk ink);

G_END_DECLS
