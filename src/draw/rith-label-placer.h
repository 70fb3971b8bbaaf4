/* Finds room for labels: near what they explain, in view, and over as little as can be. */

#pragma once

#include "draw/rith-geometry.h"

G_BEGIN_DECLS

typedef struct
{
  const RithGeometry *geometry;
  RithSet occupied; /* squares that are better left in sight */
  RithSet marked;   /* squares that matter still more */
  GArray *placed;   /* of RithRect */
} RithLabelPlacer;

void rith_label_placer_init (RithLabelPlacer *placer,
                             const RithGeometry *geometry,
                             RithSet occupied,
                             RithSet marked);
void rith_label_placer_clear (RithLabelPlacer *placer);

/* The part of the geometry's bounds that labels stay in. */
RithRect rith_label_placer_get_room (const RithLabelPlacer *placer);

/* Chooses a place of that size, which later labels then avoid. */
RithRect
rith_label_placer_place (RithLabelPlacer *placer, RithPoint anchor, double width, double height);

/* The area that two rectangles share. */
double rith_rect_overlap (RithRect a, RithRect b);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (RithLabelPlacer, rith_label_placer_clear)

G_END_DECLS
