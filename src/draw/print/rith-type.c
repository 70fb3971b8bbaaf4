#include "draw/print/rith-type.h"

#include "draw/rith-pen.h"

#define LEADING 1.27

static const struct
{
  const char *font;
  double size;
} styles[] = {
  [RITH_STYLE_TITLE] = { RITH_PRINT_FAMILY " Bold", 22 },
  [RITH_STYLE_SUBTITLE] = { RITH_PRINT_FAMILY " Italic", 12 },
  [RITH_STYLE_LEAD] = { RITH_PRINT_FAMILY, 13 },
  [RITH_STYLE_CHAPTER] = { RITH_PRINT_FAMILY " Bold", 13 },
  [RITH_STYLE_STRONG] = { RITH_PRINT_FAMILY " Bold", 10.5 },
  [RITH_STYLE_BODY] = { RITH_PRINT_FAMILY, 10.5 },
  [RITH_STYLE_NOTE] = { RITH_PRINT_FAMILY " Italic", 10.5 },
  [RITH_STYLE_SMALL] = { RITH_PRINT_FAMILY, 8.5 },
  [RITH_STYLE_CAPTION] = { RITH_PRINT_FAMILY " Italic", 9 },
};

/* A line does not end in the middle of a sum. */
static void
keep_sums_whole (PangoAttrList *attributes, const char *text)
{
  static GRegex *sum;
  g_autoptr (GMatchInfo) match = NULL;

  if (sum == NULL)
    sum = g_regex_new ("\\(?\\d{1,4}(?:\\)? [+−×÷=] \\(?\\d{1,4}){1,7}", 0, 0, NULL);
  for (g_regex_match (sum, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      g_match_info_fetch_pos (match, 0, (int *) &whole->start_index, (int *) &whole->end_index);
      pango_attr_list_insert (attributes, whole);
    }
}

PangoLayout *
rith_type_set (RithStyle style, double scale, double width, const char *text)
{
  double size = styles[style].size * scale;
  PangoLayout *layout = rith_text_new (styles[style].font, size, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  /* Fonts differ widely in the room that they ask for, and pages must not. */
  pango_attr_list_insert (
      attributes, pango_attr_line_height_new_absolute (pango_units_from_double (size * LEADING)));
  keep_sums_whole (attributes, pango_layout_get_text (layout));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, PANGO_ALIGN_LEFT);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  return layout;
}

PangoLayout *
rith_type_set_line (RithStyle style, double width, const char *text)
{
  PangoLayout *layout = rith_type_set (style, 1, width, text);

  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

void
rith_type_embolden (PangoLayout *layout, gsize length)
{
  g_autoptr (PangoAttrList) attributes =
      pango_attr_list_copy (pango_layout_get_attributes (layout));
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = (guint) length;
  pango_attr_list_insert (attributes, bold);
  pango_layout_set_attributes (layout, attributes);
}

RithRect
rith_type_measure (PangoLayout *layout)
{
  PangoRectangle extents;

  pango_layout_get_extents (layout, NULL, &extents);
  return (RithRect){ 0, 0, pango_units_to_double (extents.width),
                     pango_units_to_double (extents.height) };
}

void
rith_type_show (cairo_t *cr, PangoLayout *layout, double x, double y)
{
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
rith_type_show_centered (cairo_t *cr, RithStyle style, const char *text, RithPoint center)
{
  g_autoptr (PangoLayout) layout = rith_type_set (style, 1, RITH_ANY_WIDTH, text);
  RithRect size = rith_type_measure (layout);

  rith_type_show (cr, layout, center.x - size.width / 2, center.y - size.height / 2);
}
