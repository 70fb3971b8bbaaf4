/* Pieces, as self-contained values. */

#pragma once

#include "rules/rith-square.h"

G_BEGIN_DECLS

#define RITH_MAX_VALUE 999
#define RITH_MAX_FACES 6

/* The shapes that move and that a face can have: all but the pyramid. */
#define RITH_N_PLAIN_SHAPES 3

typedef enum
{
  RITH_CIRCLE,
  RITH_TRIANGLE,
  RITH_SQUARE,
  RITH_PYRAMID,
} RithShape;

/* A value with a plain shape: a pyramid's face, or a number that an agent acts with. */
typedef struct
{
  guint16 value;
  guint8 shape; /* a RithShape */
} RithFace;

typedef struct
{
  guint16 value;                  /* a pyramid's total */
  guint16 in_use;                 /* the value of a pyramid's face in use, or 0 */
  guint8 shape;                   /* a RithShape */
  guint8 side;                    /* the RithSide that holds it now */
  guint8 prisoner;                /* TRUE if it began as the enemy's */
  guint8 n_faces;                 /* 0 for a plain piece */
  RithFace faces[RITH_MAX_FACES]; /* in rising order */
} RithPiece;

RithPiece rith_piece_plain (RithSide side, RithShape shape, guint value);

/* A pyramid that has no face yet. */
RithPiece rith_piece_pyramid (RithSide side);

/* P91 or P190; FALSE for any other total. */
gboolean rith_piece_standard_pyramid (RithSide side, guint total, RithPiece *pyramid);

/* Refuses a seventh face, a repeated value, and a value out of range. */
gboolean rith_piece_add_face (RithPiece *pyramid, RithShape shape, guint value, GError **error);
void rith_piece_remove_face (RithPiece *pyramid, guint value);

/* NULL if the piece has no face of that value. */
const RithFace *rith_piece_find_face (const RithPiece *piece, guint value);

gboolean rith_piece_equal (const RithPiece *a, const RithPiece *b);

/* What the piece becomes in its captor's hands. */
RithPiece rith_piece_captured (const RithPiece *piece);

/* The digits of a value in decimal. */
guint rith_count_digits (guint value);

/* The introspection scanner cannot parse these. */
#ifndef __GI_SCANNER__

static inline gboolean
rith_piece_is_pyramid (const RithPiece *piece)
{
  return piece->shape == RITH_PYRAMID;
}

/* A bit, 1 << shape, for each plain shape that the piece is or has a face of. */
static inline guint
rith_piece_shapes (const RithPiece *piece)
{
  guint shapes = 0;

  if (!rith_piece_is_pyramid (piece))
    return 1U << piece->shape;

  for (guint i = 0; i < piece->n_faces; i++)
    shapes |= 1U << piece->faces[i].shape;
  return shapes;
}

#endif

G_END_DECLS
