/* Finding a place on the board, and a legal move, for a group of pieces to meet by. */

#pragma once

#include "rules/rith-report.h"

G_BEGIN_DECLS

/* A piece so many steps from the middle of its group. */
typedef struct
{
  RithPiece piece;
  RithDirection direction;
  int steps;
} RithRole;

/* Pieces as they stand after a move. The first is the one that has moved. */
typedef struct
{
  RithRole roles[RITH_N_DIRECTIONS + 2];
  guint count;
  gboolean at_edge; /* some role, but not the first, falls off the board and is left out */
  gboolean flies;   /* the first comes by a flight */
} RithCast;

void rith_cast_add (RithCast *cast, RithPiece piece, RithDirection direction, int steps);

/* Sets @cast as near the middle of the board as it fits, with its first piece a legal @move short
 * of its place. FALSE if these rules leave no such move. */
gboolean rith_stage (const RithRules *rules,
                     RithSize size,
                     const RithCast *cast,
                     RithPosition *before,
                     RithMove *move);

/* Turns the position before a move into the moment of its captures: the piece has arrived, and
 * only what it landed on has fallen. */
void rith_stage_arrival (RithPosition *position, const RithReport *report);

/* The squares of the board from its middle outward. */
RithSquare rith_stage_square (RithSize size, guint index);

G_END_DECLS
