/* A picture of a position, for thumbnails and the rules. Give it an accessible label.
 *
 * Properties: "cell-size", the side of a square at its natural size, from which it shrinks where
 * it must; "coordinates", FALSE by default; and "piece-set", an id, or NULL to follow the look. */

#pragma once

#include <gtk/gtk.h>

#include "draw/rith-scene.h"

G_BEGIN_DECLS

#define RITH_TYPE_DIAGRAM (rith_diagram_get_type ())
G_DECLARE_FINAL_TYPE (RithDiagram, rith_diagram, RITH, DIAGRAM, GtkWidget)

/* @position is copied; NULL is an empty board. */
GtkWidget *rith_diagram_new (const RithPosition *position, int cell_size);

void rith_diagram_set_position (RithDiagram *self, const RithPosition *position);

/* NULL for none. */
void rith_diagram_set_marks (RithDiagram *self, RithMarks *marks);

/* It starts out whole and lying. */
void rith_diagram_set_framing (RithDiagram *self, const RithFraming *framing);

G_END_DECLS
