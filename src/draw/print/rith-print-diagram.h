/* A position as line art, lying with White at the left. */

#pragma once

#include <cairo.h>

#include "draw/print/rith-flow.h"
#include "draw/rith-marks.h"

G_BEGIN_DECLS

typedef struct
{
  const RithPosition *position;
  const RithMarks *marks; /* may be NULL; its labels are left to the caption */
  RithCrop crop;
  gboolean coordinates;
  double cell;
} RithPrintDiagram;

RithRect rith_print_diagram_measure (const RithPrintDiagram *diagram);

/* Makes the squares smaller if the diagram is wider than @width. */
void rith_print_diagram_fit (RithPrintDiagram *diagram, double width);

void rith_print_diagram_draw (cairo_t *cr, const RithPrintDiagram *diagram, double x, double y);

/* What a diagram cannot show, a line for each: the hands, and the faces of the pyramids. */
char *rith_print_diagram_describe (const RithPosition *position);

/* Adds the diagram, fitted to the column, with @caption and that description under it. */
void rith_print_diagram_add (RithFlow *flow, RithPrintDiagram diagram, const char *caption);

G_END_DECLS
