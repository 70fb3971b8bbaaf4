/* Why a move is illegal, in the player's language. */

#pragma once

#include "rules/rith-move.h"

G_BEGIN_DECLS

/* Fails with RITH_ERROR_ILLEGAL and a reason such as "Blocked at c5" unless @move is legal. A
 * pyramid's move that names no face is explained by the face that comes nearest to making it. */
gboolean rith_move_check (const RithRules *rules,
                          const RithPosition *position,
                          const RithMove *move,
                          GError **error);

G_END_DECLS
