/* Cairo drawings kept as pixels, so that a frame only copies them. */

#pragma once

#include "app/board/rith-screen.h"

G_BEGIN_DECLS

typedef struct
{
  RithRect bounds;
  gboolean has_gpu;
  cairo_t *cr; /* draw with this, in the coordinates of bounds */
} RithBitmap;

/* @bounds are rounded to the pixels of @screen, counted from the origin; rith_screen_translate()
 * brings that to the corner of one. */
RithBitmap rith_bitmap_begin (const RithScreen *screen, RithRect bounds);

/* Each frees the bitmap, and returns what was drawn. */
GskRenderNode *rith_bitmap_finish (RithBitmap *bitmap);
cairo_surface_t *rith_bitmap_finish_image (RithBitmap *bitmap);

G_END_DECLS
