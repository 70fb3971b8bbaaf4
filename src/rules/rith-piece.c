#include "rules/rith-piece.h"

#include <glib/gi18n-lib.h>

#include "rules/rith-error.h"

static const RithPiece standard_pyramids[] = {
  { .value = 91,
    .shape = RITH_PYRAMID,
    .n_faces = 6,
    .faces = { { 1, RITH_CIRCLE },
               { 4, RITH_CIRCLE },
               { 9, RITH_TRIANGLE },
               { 16, RITH_TRIANGLE },
               { 25, RITH_SQUARE },
               { 36, RITH_SQUARE } } },
  { .value = 190,
    .shape = RITH_PYRAMID,
    .n_faces = 5,
    .faces = { { 16, RITH_CIRCLE },
               { 25, RITH_TRIANGLE },
               { 36, RITH_TRIANGLE },
               { 49, RITH_SQUARE },
               { 64, RITH_SQUARE } } },
};

RithPiece
rith_piece_plain (RithSide side, RithShape shape, guint value)
{
  return (RithPiece){ .value = (guint16) value, .shape = (guint8) shape, .side = (guint8) side };
}

RithPiece
rith_piece_pyramid (RithSide side)
{
  return (RithPiece){ .shape = RITH_PYRAMID, .side = (guint8) side };
}

gboolean
rith_piece_standard_pyramid (RithSide side, guint total, RithPiece *pyramid)
{
  for (guint i = 0; i < G_N_ELEMENTS (standard_pyramids); i++)
    if (standard_pyramids[i].value == total)
      {
        *pyramid = standard_pyramids[i];
        pyramid->side = (guint8) side;
        return TRUE;
      }
  return FALSE;
}

gboolean
rith_piece_add_face (RithPiece *pyramid, RithShape shape, guint value, GError **error)
{
  guint place = pyramid->n_faces;

  if (value < 1 || value > RITH_MAX_VALUE)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A value must be from 1 to %d"), RITH_MAX_VALUE);
  if (pyramid->n_faces == RITH_MAX_FACES)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A pyramid has at most %d faces"),
                      RITH_MAX_FACES);
  if (rith_piece_find_face (pyramid, value) != NULL)
    return rith_fail (error, RITH_ERROR_LIMIT, _ ("A pyramid cannot have two faces worth %u"),
                      value);

  for (; place > 0 && pyramid->faces[place - 1].value > value; place--)
    pyramid->faces[place] = pyramid->faces[place - 1];
  pyramid->faces[place] = (RithFace){ (guint16) value, (guint8) shape };
  pyramid->n_faces++;
  pyramid->value = (guint16) (pyramid->value + value);
  return TRUE;
}

void
rith_piece_remove_face (RithPiece *pyramid, guint value)
{
  guint8 kept = 0;

  g_return_if_fail (rith_piece_find_face (pyramid, value) != NULL);

  for (guint i = 0; i < pyramid->n_faces; i++)
    if (pyramid->faces[i].value != value)
      pyramid->faces[kept++] = pyramid->faces[i];
  pyramid->n_faces = kept;
  pyramid->value = (guint16) (pyramid->value - value);
  if (pyramid->in_use == value)
    pyramid->in_use = 0;
}

const RithFace *
rith_piece_find_face (const RithPiece *piece, guint value)
{
  for (guint i = 0; i < piece->n_faces; i++)
    if (piece->faces[i].value == value)
      return &piece->faces[i];
  return NULL;
}

gboolean
rith_piece_equal (const RithPiece *a, const RithPiece *b)
{
  if (a->value != b->value || a->shape != b->shape || a->side != b->side ||
      a->prisoner != b->prisoner || a->in_use != b->in_use || a->n_faces != b->n_faces)
    return FALSE;

  for (guint i = 0; i < a->n_faces; i++)
    if (a->faces[i].value != b->faces[i].value || a->faces[i].shape != b->faces[i].shape)
      return FALSE;
  return TRUE;
}

RithPiece
rith_piece_captured (const RithPiece *piece)
{
  RithPiece captured = *piece;

  captured.side = (guint8) rith_side_other (piece->side);
  captured.prisoner = !piece->prisoner;
  captured.in_use = 0;
  return captured;
}

guint
rith_count_digits (guint value)
{
  guint digits = 1;

  for (; value >= 10; value /= 10)
    digits++;
  return digits;
}
