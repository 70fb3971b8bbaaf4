#include "app/board/rith-bitmap.h"

#include <math.h>

#include "draw/rith-pen.h"

RithBitmap
rith_bitmap_begin (const RithScreen *screen, RithRect bounds)
{
  double scale = screen->scale;
  RithRect rect = { round (bounds.x * scale) / scale, round (bounds.y * scale) / scale,
                    fmax (1, round (bounds.width * scale)) / scale,
                    fmax (1, round (bounds.height * scale)) / scale };
  cairo_surface_t *image = rith_image_new (CAIRO_FORMAT_ARGB32, rect.width, rect.height, scale);
  RithBitmap bitmap = { rect, screen->has_gpu, cairo_create (image) };

  cairo_translate (bitmap.cr, -rect.x, -rect.y);
  cairo_surface_destroy (image);
  return bitmap;
}

cairo_surface_t *
rith_bitmap_finish_image (RithBitmap *bitmap)
{
  cairo_surface_t *image = cairo_surface_reference (cairo_get_target (bitmap->cr));

  g_clear_pointer (&bitmap->cr, cairo_destroy);
  cairo_surface_flush (image);
  return image;
}

static GskRenderNode *
new_texture_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height (image);
  gsize stride = (gsize) cairo_image_surface_get_stride (image);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (image), stride * (gsize) height,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (image), height, GDK_MEMORY_DEFAULT, bytes, stride);

  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
new_cairo_node (cairo_surface_t *image, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  /* Cairo's default filter is many times slower wherever the pixels do not meet exactly. */
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* For every frame, a GPU renderer would draw the whole of a cairo node again, and the software
 * renderer would copy the whole of a texture. */
GskRenderNode *
rith_bitmap_finish (RithBitmap *bitmap)
{
  RithRect rect = bitmap->bounds;
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT ((float) rect.x, (float) rect.y, (float) rect.width, (float) rect.height);
  cairo_surface_t *image = rith_bitmap_finish_image (bitmap);
  GskRenderNode *node =
      bitmap->has_gpu ? new_texture_node (image, &bounds) : new_cairo_node (image, &bounds);

  cairo_surface_destroy (image);
  return node;
}
