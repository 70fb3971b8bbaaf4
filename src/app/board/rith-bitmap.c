#include "app/board/rith-bitmap.h"

#include "draw/rith-pen.h"

RithBitmap
rith_bitmap_begin (graphene_rect_t bounds, int scale)
{
  cairo_surface_t *image = rith_image_new (CAIRO_FORMAT_ARGB32, (int) bounds.size.width,
                                           (int) bounds.size.height, scale);
  RithBitmap bitmap = { bounds };

  bitmap.cr = cairo_create (image);
  cairo_translate (bitmap.cr, -bounds.origin.x, -bounds.origin.y);
  cairo_surface_destroy (image);
  return bitmap;
}

cairo_surface_t *
rith_bitmap_finish_image (RithBitmap *bitmap)
{
  cairo_surface_t *image = cairo_surface_reference (cairo_get_target (bitmap->cr));

  g_clear_pointer (&bitmap->cr, cairo_destroy);
  return image;
}

/* Not a texture node: the software renderer would copy the whole of that for every frame. */
GskRenderNode *
rith_bitmap_finish (RithBitmap *bitmap)
{
  GskRenderNode *node = gsk_cairo_node_new (&bitmap->bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  cairo_surface_t *image = rith_bitmap_finish_image (bitmap);

  cairo_set_source_surface (cr, image, bitmap->bounds.origin.x, bitmap->bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return node;
}
