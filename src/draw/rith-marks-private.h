/* What a RithMarks holds, for the code that draws it. */

#pragma once

#include "draw/rith-marks.h"
#include "draw/rith-pen.h"

G_BEGIN_DECLS

typedef enum
{
  RITH_SIGN_GHOST,  /* piece, on to */
  RITH_SIGN_TRAIL,  /* the way that a move goes */
  RITH_SIGN_ARROW,  /* a bold arrow that suggests one */
  RITH_SIGN_STRIDE, /* one side of a figure */
  RITH_SIGN_THREAT, /* threat */
  RITH_SIGN_RANSOM, /* from the piece paid to the agent of threat */
  RITH_SIGN_LABEL,  /* text, and piece if it has a value, near the way between from and to */
  RITH_SIGN_FACES,  /* those of piece, near to */
} RithSignKind;

/* Whatever is more than a mark on one square. */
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

struct _RithMarks
{
  RithSet squares[RITH_N_MARKS];
  GArray *signs;
};

static inline const RithSign *
rith_marks_get_sign (const RithMarks *marks, guint index)
{
  return &g_array_index (marks->signs, RithSign, index);
}

void rith_draw_square_marks_under (const RithPen *pen, const RithMarks *marks);
void rith_draw_square_marks_over (const RithPen *pen, const RithMarks *marks);
void rith_draw_threat (const RithPen *pen, const RithThreat *threat, RithInk ink);
void rith_draw_labels (const RithPen *pen, const RithMarks *marks, const RithPosition *position);

G_END_DECLS
