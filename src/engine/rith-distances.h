/* The moves that pieces need on an empty board, given their strides. Each row is worked out from
 * analysis/rith-routes.h when it is first asked for, and has an entry for each square that the
 * piece might start from. @shapes has a bit for each plain shape that the piece moves as. */

#pragma once

#include "rules/rith-rules.h"

G_BEGIN_DECLS

typedef struct _RithDistances RithDistances;

RithDistances *rith_distances_new (const RithRules *rules, RithSize size);
void rith_distances_free (RithDistances *distances);

gboolean
rith_distances_serve (const RithDistances *distances, const RithRules *rules, RithSize size);

/* The moves needed to stand @steps from @target along a diagonal, or else along a rank or a file;
 * for 0 steps, to land on it. RITH_NEVER if there is no way. */
const guint8 *rith_distances_to_post (
    RithDistances *distances, guint shapes, RithSquare target, gboolean diagonal, guint steps);

/* From 0 to 255: how soon a piece could land on a pyramid at @target, and wherever it might go. */
const guint8 *rith_distances_closeness (RithDistances *distances, guint shapes, RithSquare target);

/* The squares that a straight move from @square ends on. */
RithSet rith_distances_reach (const RithDistances *distances, guint shapes, RithSquare square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RithDistances, rith_distances_free)

G_END_DECLS
