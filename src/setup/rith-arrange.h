/* Tools that arrange whole armies on the board. They leave the hands alone, and one that is refused
 * leaves the position as it was. */

#pragma once

#include "setup/rith-army-slots.h"

G_BEGIN_DECLS

/* File a changes places with file h, and so on. */
void rith_arrange_mirror (RithPosition *position);

/* Moves all of @side's pieces toward the enemy, or away for negative @ranks. */
gboolean rith_arrange_shift (RithPosition *position, RithSide side, int ranks, GError **error);

/* Gives @side's enemy the same formation, seen from its own end, made of the corresponding pieces.
 * A piece that is in neither army only changes colour. */
gboolean rith_arrange_answer (RithPosition *position,
                              const RithArmies *armies,
                              RithSide side,
                              GError **error);

/* Deals each side's pieces out again over the squares that it holds, both in the same way. The
 * result depends on the pieces, the squares and @seed, and not on which piece stood where. */
void rith_arrange_shuffle (RithPosition *position, const RithArmies *armies, guint32 seed);

/* Replaces @side's pieces with its whole army, in the standard formation. */
gboolean rith_arrange_deploy (RithPosition *position,
                              const RithArmies *armies,
                              RithSide side,
                              GError **error);

G_END_DECLS
