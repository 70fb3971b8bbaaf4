/* The board at a size to play on, over as many sheets as it takes. */

#pragma once

#include "draw/print/rith-pages.h"
#include "rules/rith-position.h"

G_BEGIN_DECLS

/* The side of a square, 27 mm, in points. It is the same on every paper, so any printed pieces fit
 * any printed board. */
#define RITH_PRINT_SQUARE 76.5

void rith_print_board (RithPages *pages, const char *name, const RithPosition *start);

G_END_DECLS
