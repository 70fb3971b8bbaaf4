/* Tools that arrange whole armies on the board. They leave the hands alone, and one that is refused
 * leaves the position as it was. */

#pragma once

#include "setup/rith-army-slots.h"

G_BEGIN_DECLS

/* The first file changes places with the last, and so on. */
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

/* Replaces @side's pieces with its army in the standard formation, or as much of that as fits. */
gboolean rith_arrange_deploy (RithPosition *position,
                              const RithArmies *armies,
                              RithSide side,
                              GError **error);

/* Changes the board's size. Files come and go at the sides and ranks in the middle, so that each
 * army stays at its end. Returns the squares, as they were, of the pieces that fall off. */
RithSet rith_arrange_resize (RithPosition *position, RithSize size);

/* "White: 2, 4. Black: 9.": the values on some occupied @squares, side by side. */
char *rith_arrange_list_values (const RithPosition *position, RithSet squares);

G_END_DECLS
