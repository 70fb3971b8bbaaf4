/* Cairo drawings kept as pixels, so that a frame only copies them. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct
{
  graphene_rect_t bounds;
  cairo_t *cr; /* draw with this, in the coordinates of bounds */
} RithBitmap;

/* @bounds are in whole pixels, each @scale pixels of the screen wide. */
RithBitmap rith_bitmap_begin (graphene_rect_t bounds, int scale);

/* Each frees the bitmap, and returns what was drawn. */
GskRenderNode *rith_bitmap_finish (RithBitmap *bitmap);
cairo_surface_t *rith_bitmap_finish_image (RithBitmap *bitmap);

G_END_DECLS
