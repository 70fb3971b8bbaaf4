/* A whole picture of a position: board, pieces and marks. */

#pragma once

#include "draw/rith-geometry.h"
#include "draw/rith-look.h"
#include "draw/rith-marks.h"

G_BEGIN_DECLS

typedef struct
{
  const RithPosition *position;
  const RithMarks *marks; /* may be NULL */
  RithFraming framing;
  const char *caption; /* plain text for under an exported picture; may be NULL */
} RithScene;

/* Draws the scene as large as it fits, in the middle of @bounds. */
void rith_draw_scene (cairo_t *cr, const RithLook *look, const RithScene *scene, RithRect bounds);

G_END_DECLS
