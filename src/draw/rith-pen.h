/* The strokes and lettering that the drawing code shares. */

#pragma once

#include <pango/pangocairo.h>

#include "draw/rith-geometry.h"
#include "draw/rith-look.h"

G_BEGIN_DECLS

/* The font of labels and coordinates. */
#define RITH_LABEL_FONT "Cantarell, Sans Bold"

/* What it takes to draw on a board. */
typedef struct
{
  cairo_t *cr;
  const RithLook *look;
  const RithGeometry *geometry;
} RithPen;

/* An image with @scale pixels to each unit of its size and of what is drawn on it. */
cairo_surface_t *rith_image_new (cairo_format_t format, double width, double height, double scale);

void rith_set_ink (cairo_t *cr, const RithLook *look, RithInk ink, double alpha);

/* Sets the ink that parts a stroke of @ink from the board: a pale one, but dark round gold. */
void rith_set_rim_ink (cairo_t *cr, const RithLook *look, RithInk ink);

void rith_path_rounded (cairo_t *cr, RithRect rect, double radius);
void rith_path_disc (cairo_t *cr, RithPoint center, double radius);

/* A rounded rectangle in @ink, with a pale rim that parts it from whatever is behind. */
void rith_draw_plate (cairo_t *cr, const RithLook *look, RithInk ink, RithRect rect, double radius);

/* Plain text, centred and unhinted, so that it measures the same on every surface. */
PangoLayout *rith_text_new (const char *font, double size, const char *text);

/* Draws @text with its ink centred in @box: @size high if it fits, else narrower, then smaller. */
void
rith_draw_fitted_text (cairo_t *cr, const char *font, double size, const char *text, RithRect box);

/* The point @part of the way from one point to another. Any @bend but 0 makes the way an arc,
 * which bulges by that part of its length. */
RithPoint rith_point_along (RithPoint from, RithPoint to, double bend, double part);

/* Lengths are in squares. */
typedef struct
{
  RithInk ink;
  double alpha;
  double width;
  double bend;
  double start_gap, end_gap; /* how far short of its two points it stops */
  gboolean dashed;
} RithArrowStyle;

void rith_pen_arrow (const RithPen *pen, RithPoint from, RithPoint to, const RithArrowStyle *style);

/* A disc of @ink with a character or two in it. */
void rith_pen_bead (const RithPen *pen, RithPoint center, RithInk ink, const char *text);

/* A rounded frame just inside a square. */
void rith_pen_frame (const RithPen *pen, RithSquare square, RithInk ink, gboolean dashed);

G_END_DECLS
