/* A rectangle of squares, and what can be done to the pieces in it. An edit that is refused leaves
 * the position as it was. */

#pragma once

#include "rules/rith-position.h"

G_BEGIN_DECLS

/* Two opposite corners. */
typedef struct
{
  RithSquare anchor;
  RithSquare corner;
} RithBlock;

RithSet rith_block_get_squares (RithBlock block);

/* The same block, carried as far as from @from to @to, but no further than the board's edges. */
RithBlock rith_block_carry (RithBlock block, RithSize size, RithSquare from, RithSquare to);

/* Where a square of @block is in @goal, which is that block carried. */
RithSquare rith_block_follow (RithBlock block, RithBlock goal, RithSquare square);

/* These put the pieces of @block into @goal, in place of any that they land on. */
void rith_block_move (RithPosition *position, RithBlock block, RithBlock goal);
gboolean rith_block_copy (RithPosition *position, RithBlock block, RithBlock goal, GError **error);

/* The block's first file changes places with its last, and so on. */
void rith_block_mirror (RithPosition *position, RithBlock block);

void rith_block_clear (RithPosition *position, RithBlock block);

G_END_DECLS
