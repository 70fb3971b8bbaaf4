/* Whatever is drawn on a board and is more than a mark on one square. */

#pragma once

#include "draw/rith-piece-set.h"
#include "rules/rith-threat.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_SIGN_GHOST,  /* piece, on to */
  RITH_SIGN_TRAIL,  /* the way that a move goes */
  RITH_SIGN_ARROW,  /* a bold arrow that suggests one */
  RITH_SIGN_DRAWN,  /* a person's arrow, or his ring if from is to */
  RITH_SIGN_LEG,    /* one move of a path; text is its number */
  RITH_SIGN_STRIDE, /* one side of a figure */
  RITH_SIGN_THREAT, /* threat */
  RITH_SIGN_RANSOM, /* from the piece paid to the agent of threat */
  RITH_SIGN_LABEL,  /* text, and piece if it has a value, near the way between from and to */
  RITH_SIGN_FACES,  /* those of piece, near to */
} RithSignKind;

typedef struct
{
  RithSignKind kind;
  RithInk ink;
  RithSquare from; /* RITH_NO_SQUARE for a move that enters */
  RithSquare to;
  RithPiece piece;
  RithThreat threat;
  char *text;
} RithSign;

G_END_DECLS
