/* The choices that decide how boards and pieces are drawn. */

#pragma once

#include "draw/rith-piece-set.h"

G_BEGIN_DECLS

typedef struct
{
  const RithPieceSet *set;
  gboolean dark;
  gboolean coordinates;
  gboolean roman_numerals;
  double text_size; /* of labels, in pixels */
} RithLook;

/* The default set, light, with coordinates and Arabic numerals. */
RithLook rith_look_default (void);

static inline RithColor
rith_look_color (const RithLook *look, RithInk ink)
{
  return rith_piece_set_get_color (look->set, ink, look->dark);
}

G_END_DECLS
