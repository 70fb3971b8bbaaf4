/* An army, derived from four base numbers as docs/user/rules.md describes. */

#pragma once

#include "rules/rith-piece.h"

G_BEGIN_DECLS

#define RITH_ARMY_ROWS 6
#define RITH_ARMY_COLUMNS 4

/* The greatest base whose last square, 961, is still a piece's value. */
#define RITH_MAX_BASE 15

/* A column for each base; two rows of circles, two of triangles and two of squares. */
typedef struct
{
  guint bases[RITH_ARMY_COLUMNS];
  RithPiece pieces[RITH_ARMY_ROWS][RITH_ARMY_COLUMNS];
} RithArmy;

/* 2 4 6 8 for White, and 3 5 7 9 for Black. */
const guint *rith_army_standard_bases (RithSide side);

/* Each of the four @bases is from 1 to RITH_MAX_BASE. A square worth 91 or 190, from the base 6
 * or 9, is that standard pyramid. */
void rith_army_derive (RithArmy *army, RithSide side, const guint *bases);

/* A row's formula: "n + n²". */
const char *rith_army_row_formula (guint row);

/* The formula with a base filled in: "6 + 6² = 42", or for a pyramid
 * "42 + 49 = 91 = 1² + 2² + 3² + 4² + 5² + 6²". */
char *rith_army_explain (const RithArmy *army, guint row, guint column);

/* The rows, a bit, 1 << row, for each, whose pieces in the same column a row is made from. */
guint rith_army_row_sources (guint row);

G_END_DECLS
