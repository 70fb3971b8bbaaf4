/* The lettering of printed pages. Lengths are in points, and every text is plain. */

#pragma once

#include <pango/pangocairo.h>

#include "draw/rith-geometry.h"

G_BEGIN_DECLS

#define RITH_PRINT_FAMILY "P052, Palatino, Noto Serif, Serif"

/* For a width: the text is not wrapped. */
#define RITH_ANY_WIDTH (-1)

typedef enum
{
  RITH_STYLE_TITLE,
  RITH_STYLE_SUBTITLE,
  RITH_STYLE_LEAD,
  RITH_STYLE_CHAPTER,
  RITH_STYLE_STRONG,
  RITH_STYLE_BODY,
  RITH_STYLE_NOTE,
  RITH_STYLE_SMALL,
  RITH_STYLE_CAPTION,
} RithStyle;

/* @text at @scale times its style's size, wrapped to @width. */
PangoLayout *rith_type_set (RithStyle style, double scale, double width, const char *text);

/* As one line, cut short if it is wider than @width. */
PangoLayout *rith_type_set_line (RithStyle style, double width, const char *text);

/* Makes the first @length bytes bold. */
void rith_type_embolden (PangoLayout *layout, gsize length);

RithRect rith_type_measure (PangoLayout *layout);

/* Draws it from its top left corner, in the colour that is set. */
void rith_type_show (cairo_t *cr, PangoLayout *layout, double x, double y);

/* One line, centred on a point. */
void rith_type_show_centered (cairo_t *cr, RithStyle style, const char *text, RithPoint center);

G_END_DECLS
