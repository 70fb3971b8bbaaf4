/* Pieces and strokes in black and white alone, so that a photocopy loses nothing. Each function
 * leaves the context as it found it. */

#pragma once

#include <cairo.h>

#include "draw/rith-geometry.h"
#include "rules/rith-piece.h"

G_BEGIN_DECLS

#define RITH_THIN_LINE 0.5
#define RITH_HEAVY_LINE 1.4

typedef enum
{
  RITH_STROKE_SOLID,
  RITH_STROKE_DASHED,
  RITH_STROKE_DOTTED,
} RithStroke;

typedef enum
{
  RITH_FINISH_PLAIN,
  RITH_FINISH_GHOST,   /* a dotted outline, for a piece that is not there */
  RITH_FINISH_CUT_OUT, /* with a border, and underlined if it reads otherwise upside down */
} RithFinish;

/* Strokes the path in the colour that is set. */
void rith_art_stroke (cairo_t *cr, double weight, RithStroke stroke);
void rith_art_line (cairo_t *cr, RithPoint from, RithPoint to, double weight, RithStroke stroke);

/* Sets the colour of a side's pieces. */
void rith_art_set_color (cairo_t *cr, RithSide side);

/* Fills the path in a side's colour, and outlines it in black. */
void rith_art_fill (cairo_t *cr, RithSide side, double weight);

/* Fills the square @rect. A piece of value 0 is a blank. */
void rith_art_piece (cairo_t *cr, const RithPiece *piece, RithRect rect, RithFinish finish);

/* A number as large as fits in @box, in the colour that is set. */
void rith_art_number (cairo_t *cr, guint value, RithRect box, gboolean underlined);

/* Whether it reads as another number upside down, as 6, 16 and 66 do. */
gboolean rith_number_turns_into_another (guint value);

G_END_DECLS
