/* A position as line art, lying with White at the left. */

#pragma once

#include <cairo.h>

#include "draw/rith-geometry.h"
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

/* What a diagram cannot show, a line for each: the hands, the prisoners, and the faces of the
 * pyramids. Given an @earlier position of the same game, only of those that have lost some since.
 */
char *rith_print_diagram_describe (const RithPosition *position, const RithPosition *earlier);

G_END_DECLS
