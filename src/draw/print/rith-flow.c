#include "draw/print/rith-flow.h"

#include "draw/print/rith-line-art.h"

#define GUTTER 20

static void
enter_column (RithFlow *flow, guint column)
{
  RithRect body = rith_pages_get_body (flow->pages);

  if (column == flow->n_columns)
    {
      flow->cr = rith_pages_add (flow->pages);
      flow->top = body.y;
      column = 0;
    }
  flow->column = column;
  flow->width = (body.width + GUTTER) / flow->n_columns - GUTTER;
  flow->x = body.x + column * (flow->width + GUTTER);
  flow->y = flow->top;
}

RithFlow
rith_flow_start (RithPages *pages)
{
  RithFlow flow = { pages, .scale = 1, .n_columns = 1 };

  enter_column (&flow, flow.n_columns);
  return flow;
}

void
rith_flow_divide (RithFlow *flow, guint n_columns)
{
  flow->n_columns = n_columns;
  flow->top = flow->y;
  enter_column (flow, 0);
}

void
rith_flow_need (RithFlow *flow, double height)
{
  RithRect body = rith_pages_get_body (flow->pages);

  while (flow->y + height > body.y + body.height && flow->y > body.y)
    enter_column (flow, flow->column + 1);
}

RithRect
rith_flow_take (RithFlow *flow, double height)
{
  rith_flow_need (flow, height);
  flow->y += height;
  return (RithRect){ flow->x, flow->y - height, flow->width, height };
}

void
rith_flow_balance (RithFlow *flow, double height)
{
  if (flow->column + 2 == flow->n_columns && height <= flow->y - flow->top)
    enter_column (flow, flow->column + 1);
}

void
rith_flow_skip (RithFlow *flow, double height)
{
  if (flow->y > flow->top)
    flow->y += height * flow->scale;
}

PangoLayout *
rith_flow_set (const RithFlow *flow, RithStyle style, double indent, const char *text)
{
  return rith_type_set (style, flow->scale, flow->width - indent, text);
}

void
rith_flow_add (RithFlow *flow, PangoLayout *layout, double indent)
{
  g_autoptr (PangoLayoutIter) iter = pango_layout_get_iter (layout);
  int left = pango_layout_get_line_count (layout);
  int count = left;

  do
    {
      PangoRectangle line;
      RithRect room;

      pango_layout_iter_get_line_extents (iter, NULL, &line);
      /* Neither the first line nor the last stands alone in a column. */
      if ((left == count && left > 1) || left == 2)
        rith_flow_need (flow, (left == 3 ? 3 : 2) * pango_units_to_double (line.height));
      room = rith_flow_take (flow, pango_units_to_double (line.height));
      cairo_move_to (flow->cr, room.x + indent + pango_units_to_double (line.x),
                     room.y +
                         pango_units_to_double (pango_layout_iter_get_baseline (iter) - line.y));
      pango_cairo_show_layout_line (flow->cr, pango_layout_iter_get_line_readonly (iter));
      cairo_new_path (flow->cr);
      left--;
    }
  while (pango_layout_iter_next_line (iter));
}

void
rith_flow_write (RithFlow *flow, RithStyle style, double indent, const char *text)
{
  g_autoptr (PangoLayout) layout = NULL;

  if (text == NULL || text[0] == '\0')
    return;
  layout = rith_flow_set (flow, style, indent, text);
  rith_flow_add (flow, layout, indent);
}

void
rith_flow_rule (RithFlow *flow, double weight)
{
  RithRect room = rith_flow_take (flow, weight);

  rith_art_line (flow->cr, (RithPoint){ room.x, room.y },
                 (RithPoint){ room.x + room.width, room.y }, weight, RITH_STROKE_SOLID);
}

void
rith_flow_write_title (RithFlow *flow, const char *title, const char *subtitle)
{
  rith_flow_write (flow, RITH_STYLE_TITLE, 0, title);
  rith_flow_write (flow, RITH_STYLE_SUBTITLE, 0, subtitle);
  rith_flow_skip (flow, 5);
  rith_flow_rule (flow, RITH_HEAVY_LINE);
  rith_flow_skip (flow, 8);
}

void
rith_flow_write_chapter (RithFlow *flow, const char *title, double following)
{
  rith_flow_skip (flow, 9);
  rith_flow_need (flow, 22 * flow->scale + following);
  rith_flow_write (flow, RITH_STYLE_CHAPTER, 0, title);
  rith_flow_rule (flow, RITH_THIN_LINE);
  rith_flow_skip (flow, 4);
}
