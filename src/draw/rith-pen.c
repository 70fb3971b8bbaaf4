#include "draw/rith-pen.h"

#include <math.h>

/* Text is laid out at one size and scaled, so that one font serves every size of piece. */
#define LAYOUT_SIZE 64.0
#define NARROWEST_TEXT 0.8
#define LINE_PITCH 0.84

#define ARC_SEGMENTS 32

cairo_surface_t *
rith_image_new (cairo_format_t format, double width, double height, double scale)
{
  cairo_surface_t *image = cairo_image_surface_create (format, (int) round (width * scale),
                                                       (int) round (height * scale));

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

void
rith_set_ink (cairo_t *cr, const RithLook *look, RithInk ink, double alpha)
{
  RithColor color = rith_look_color (look, ink);

  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha * alpha);
}

void
rith_set_rim_ink (cairo_t *cr, const RithLook *look, RithInk ink)
{
  rith_set_ink (cr, look, ink == RITH_INK_GOLD ? RITH_INK_RULING : RITH_INK_LABEL_TEXT, 0.75);
}

void
rith_path_rounded (cairo_t *cr, RithRect rect, double radius)
{
  RithRect centers = rith_rect_grow (rect, -radius);
  double right = centers.x + centers.width;
  double bottom = centers.y + centers.height;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, centers.y, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, centers.x, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, centers.x, centers.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
rith_path_disc (cairo_t *cr, RithPoint center, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
}

void
rith_draw_plate (cairo_t *cr, const RithLook *look, RithInk ink, RithRect rect, double radius)
{
  rith_path_rounded (cr, rith_rect_grow (rect, 1), radius + 1);
  rith_set_ink (cr, look, RITH_INK_LABEL_TEXT, 0.7);
  cairo_fill (cr);
  rith_path_rounded (cr, rect, radius);
  rith_set_ink (cr, look, ink, 1);
  cairo_fill (cr);
}

static PangoContext *
text_context (void)
{
  static PangoContext *context;

  if (context == NULL)
    {
      cairo_font_options_t *options = cairo_font_options_create ();

      cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
      cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
      cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
      context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
      pango_cairo_context_set_font_options (context, options);
      pango_context_set_round_glyph_positions (context, FALSE);
      cairo_font_options_destroy (options);
    }
  return context;
}

PangoLayout *
rith_text_new (const char *font, double size, const char *text)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  PangoLayout *layout = pango_layout_new (text_context ());

  pango_font_description_set_absolute_size (description, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, description);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Measured on the outlines, since Pango's ink extents are a little off for a variable font, and on
 * a surface without bounds, since cairo drops glyphs that lie outside a clip. */
static RithRect
measure_ink (PangoLayout *layout)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  RithPoint start;
  RithPoint end;

  pango_cairo_layout_path (cr, layout);
  cairo_path_extents (cr, &start.x, &start.y, &end.x, &end.y);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (RithRect){ start.x, start.y, end.x - start.x, end.y - start.y };
}

void
rith_draw_fitted_text (cairo_t *cr, const char *font, double size, const char *text, RithRect box)
{
  g_autoptr (PangoLayout) layout = rith_text_new (font, LAYOUT_SIZE, text);
  RithPoint center = rith_rect_center (box);
  PangoRectangle line;
  RithRect ink;
  double tall;
  double wide;

  /* Capitals and figures have no descenders, so their lines can stand close. */
  pango_layout_line_get_extents (pango_layout_get_line_readonly (layout, 0), NULL, &line);
  pango_layout_set_spacing (layout, (int) (LINE_PITCH * LAYOUT_SIZE * PANGO_SCALE) - line.height);
  ink = measure_ink (layout);
  if (ink.width == 0 || ink.height == 0)
    return;

  tall = fmin (size / LAYOUT_SIZE, box.height / ink.height);
  wide = fmin (tall, box.width / ink.width);
  tall = fmin (tall, wide / NARROWEST_TEXT);

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, wide, tall);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

RithPoint
rith_point_along (RithPoint from, RithPoint to, double bend, double part)
{
  double dx = to.x - from.x;
  double dy = to.y - from.y;
  double bulge = 4 * bend * part * (1 - part);

  return (RithPoint){ from.x + dx * part + dy * bulge, from.y + dy * part - dx * bulge };
}

static void
path_shaft (cairo_t *cr, RithPoint from, RithPoint to, double bend, double start, double end)
{
  for (int i = 0; start < end && i <= ARC_SEGMENTS; i++)
    {
      RithPoint point = rith_point_along (from, to, bend, start + (end - start) * i / ARC_SEGMENTS);

      cairo_line_to (cr, point.x, point.y);
    }
}

static void
path_head (cairo_t *cr, RithPoint neck, RithPoint tip)
{
  double dx = (tip.x - neck.x) * 0.62;
  double dy = (tip.y - neck.y) * 0.62;

  cairo_move_to (cr, tip.x, tip.y);
  cairo_line_to (cr, neck.x + dy, neck.y - dx);
  cairo_line_to (cr, neck.x - dy, neck.y + dx);
  cairo_close_path (cr);
}

/* One coat of an arrow, @spread wider all round than the arrow itself. */
static void
coat_arrow (
    const RithPen *pen, RithPoint from, RithPoint to, const RithArrowStyle *style, double spread)
{
  cairo_t *cr = pen->cr;
  double cell = pen->geometry->cell;
  double length = hypot (to.x - from.x, to.y - from.y) / cell;
  double tip = 1 - style->end_gap / length;
  double neck = tip - (0.13 + 1.6 * style->width) / length;
  double dash = 0.14 * cell;

  path_shaft (cr, from, to, style->bend, style->start_gap / length, neck);
  cairo_set_dash (cr, &dash, style->dashed ? 1 : 0, 0);
  cairo_set_line_width (cr, style->width * cell + 2 * spread);
  cairo_stroke (cr);

  path_head (cr, rith_point_along (from, to, style->bend, neck),
             rith_point_along (from, to, style->bend, tip));
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, 1 + 2 * spread);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
}

void
rith_pen_arrow (const RithPen *pen, RithPoint from, RithPoint to, const RithArrowStyle *style)
{
  cairo_t *cr = pen->cr;
  double reach = pen->geometry->cell + fabs (style->bend) * hypot (to.x - from.x, to.y - from.y);
  RithRect area = rith_rect_grow ((RithRect){ fmin (from.x, to.x), fmin (from.y, to.y),
                                              fabs (to.x - from.x), fabs (to.y - from.y) },
                                  reach);

  if (from.x == to.x && from.y == to.y)
    return;

  cairo_save (cr);
  cairo_rectangle (cr, floor (area.x), floor (area.y), ceil (area.width), ceil (area.height));
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, style->dashed ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
  rith_set_rim_ink (cr, pen->look, style->ink);
  coat_arrow (pen, from, to, style, pen->geometry->cell / 50);
  rith_set_ink (cr, pen->look, style->ink, 1);
  coat_arrow (pen, from, to, style, 0);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, style->alpha);
  cairo_restore (cr);
}

void
rith_pen_bead (const RithPen *pen, RithPoint center, RithInk ink, const char *text)
{
  double cell = pen->geometry->cell;
  double size = CLAMP (14, 0.34 * cell, 0.6 * cell);

  rith_draw_plate (pen->cr, pen->look, ink, rith_rect_around (center, size), size / 2);
  rith_set_ink (pen->cr, pen->look, ink == RITH_INK_GOLD ? RITH_INK_LABEL : RITH_INK_LABEL_TEXT, 1);
  rith_draw_fitted_text (pen->cr, RITH_LABEL_FONT, 0.74 * size, text,
                         rith_rect_around (center, 0.72 * size));
}

void
rith_pen_frame (const RithPen *pen, RithSquare square, RithInk ink, gboolean dashed)
{
  double cell = pen->geometry->cell;
  double width = rith_geometry_round (pen->geometry, fmax (2, 0.05 * cell));
  double dash = 0.12 * cell;

  cairo_save (pen->cr);
  rith_path_rounded (pen->cr,
                     rith_rect_grow (rith_geometry_rect (pen->geometry, square), -width / 2),
                     0.12 * cell);
  rith_set_ink (pen->cr, pen->look, ink, 1);
  cairo_set_line_width (pen->cr, width);
  cairo_set_dash (pen->cr, &dash, dashed ? 1 : 0, 0);
  cairo_stroke (pen->cr);
  cairo_restore (pen->cr);
}
