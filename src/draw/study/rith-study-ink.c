#include "draw/study/rith-study-ink.h"

void
rith_set_kinds_color (cairo_t *cr, const RithLook *look, RithKinds kinds, double alpha)
{
  static const guint32 colors[][2] = {
    { 0x2e2e33, 0xf2f2f2 },
    [RITH_KIND_ARITHMETIC] = { 0x1a5fb4, 0x8bb8f2 },
    [RITH_KIND_GEOMETRIC] = { 0x1b7449, 0x74d6a4 },
    [RITH_KIND_HARMONIC] = { 0x813d9c, 0xd3a0e0 },
  };
  static const guint32 mixed[] = { 0xab5110, 0xf2a470 };
  guint32 rgb = ((kinds & (kinds - 1)) == 0 ? colors[kinds] : mixed)[look->dark ? 1 : 0];

  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

void
rith_set_ground_color (cairo_t *cr, const RithLook *look)
{
  double shade = look->dark ? 0.21 : 1;

  cairo_set_source_rgb (cr, shade, shade, shade);
}

void
rith_stroke_line (cairo_t *cr, RithPoint from, RithPoint to, double width)
{
  cairo_set_line_width (cr, width);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  cairo_stroke (cr);
}

double
rith_measure_text (const char *font, double size, const char *text)
{
  g_autoptr (PangoLayout) layout = rith_text_new (font, size, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}
