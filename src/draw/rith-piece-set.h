/* The sets of board and pieces. Each is a folder of data/sets: its SVGs, and a set.ini. */

#pragma once

#include <cairo.h>

#include "rules/rith-piece.h"

G_BEGIN_DECLS

#define RITH_DEFAULT_PIECE_SET "wood"
#define RITH_HIGH_CONTRAST_PIECE_SET "high-contrast"

typedef struct
{
  double red, green, blue, alpha;
} RithColor;

/* What a set has a colour for. */
typedef enum
{
  RITH_INK_FRAME,
  RITH_INK_COORDINATES,
  RITH_INK_LIGHT_SQUARE,
  RITH_INK_DARK_SQUARE,
  RITH_INK_RULING,
  RITH_INK_WHITE_NUMBER,
  RITH_INK_BLACK_NUMBER,
  RITH_INK_LAST_MOVE,
  RITH_INK_SELECTION,
  RITH_INK_CAPTURE,
  RITH_INK_ESCAPE,
  RITH_INK_HIGHLIGHT,
  RITH_INK_HINT,
  RITH_INK_GOLD,
  RITH_INK_LABEL,
  RITH_INK_LABEL_TEXT,
  RITH_N_INKS,
} RithInk;

/* Sets last as long as the process, and belong to one thread. */
typedef struct _RithPieceSet RithPieceSet;

/* The sets in the order in which to offer them; the default is the first. */
guint rith_piece_set_count (void);
const RithPieceSet *rith_piece_set_get (guint index);

/* NULL if no set has that id. */
const RithPieceSet *rith_piece_set_find (const char *id);

/* The name of its folder, and its name in the player's language. */
const char *rith_piece_set_get_id (const RithPieceSet *set);
const char *rith_piece_set_get_name (const RithPieceSet *set);

/* The font of its numbers, as Pango describes one. */
const char *rith_piece_set_get_font (const RithPieceSet *set);
RithColor rith_piece_set_get_color (const RithPieceSet *set, RithInk ink, gboolean dark);

/* These draw into the unit square: a piece without its number, and a board square's grain. */
void rith_piece_set_draw_body (const RithPieceSet *set,
                               cairo_t *cr,
                               const RithPiece *piece,
                               gboolean ghost);
void rith_piece_set_draw_grain (const RithPieceSet *set, cairo_t *cr);

G_END_DECLS
