/* Fills pages from the top down, a column at a time. */

#pragma once

#include "draw/print/rith-pages.h"
#include "draw/print/rith-type.h"

G_BEGIN_DECLS

typedef struct
{
  RithPages *pages;
  cairo_t *cr;  /* of the page being filled */
  double scale; /* of its text */
  guint n_columns, column;
  double top; /* where the columns of this page start */
  double x, y, width;
} RithFlow;

/* Starts on a new page, in one column. */
RithFlow rith_flow_start (RithPages *pages);

/* Goes on in columns, below what is on the page. */
void rith_flow_divide (RithFlow *flow, guint n_columns);

/* Moves to the next column or page, unless there is room for @height here. */
void rith_flow_need (RithFlow *flow, double height);

/* The same, and gives the room to the caller. Read `cr` only afterwards. */
RithRect rith_flow_take (RithFlow *flow, double height);

/* Moves to the last column if all that is left to add, @height, is no more than this one holds. */
void rith_flow_balance (RithFlow *flow, double height);

/* Leaves a gap, except at the top of a column. */
void rith_flow_skip (RithFlow *flow, double height);

/* Sets text to the width of the column, less @indent. */
PangoLayout *rith_flow_set (const RithFlow *flow, RithStyle style, double indent, const char *text);

/* Adds a layout, which may run over several columns and pages. */
void rith_flow_add (RithFlow *flow, PangoLayout *layout, double indent);

/* Sets and adds @text; nothing if it is NULL or empty. */
void rith_flow_write (RithFlow *flow, RithStyle style, double indent, const char *text);

/* The head of a document. */
void rith_flow_write_title (RithFlow *flow, const char *title, const char *subtitle);

/* A ruled heading, which stays with the first @following points of what comes after it. */
void rith_flow_write_chapter (RithFlow *flow, const char *title, double following);

/* A line across the column. */
void rith_flow_rule (RithFlow *flow, double weight);

G_END_DECLS
