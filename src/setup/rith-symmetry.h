/* Keeping the two sides' formations alike while one of them is edited. */

#pragma once

#include "setup/rith-army-slots.h"

G_BEGIN_DECLS

/* Repeats at the other end of the board, half a turn round, the edit that made @position out of
 * @before. A piece that has moved takes along the enemy that faced it, and a new one is answered by
 * its counterpart. If that is refused, @position stays as it was. */
gboolean rith_symmetry_follow (RithPosition *position,
                               const RithPosition *before,
                               const RithArmies *armies,
                               GError **error);

G_END_DECLS
