/* A harmony or run as a picture: its terms on a number line, their differences under it, and their
 * ratios, with their names, arching over it. */

#pragma once

#include "analysis/rith-series.h"
#include "draw/rith-geometry.h"
#include "draw/rith-look.h"

G_BEGIN_DECLS

/* The picture needs this width. With more, it spreads out and shows more of a long run. */
#define RITH_SERIES_PICTURE_WIDTH 330

/* A term's piece, or its bare number if it has none, in the square @rect. */
void rith_draw_term (cairo_t *cr, const RithLook *look, const RithTerm *term, RithRect rect);

int rith_series_picture_height (const RithSeries *series);

/* Draws from the origin, on a ground of its own. There are as many @terms as the series is long. */
void rith_draw_series (cairo_t *cr,
                       const RithLook *look,
                       const RithSeries *series,
                       const RithTerm *terms,
                       double width);

G_END_DECLS
