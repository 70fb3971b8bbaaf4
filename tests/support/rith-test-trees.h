/* Comparing games' trees without the file format's help. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

/* Ends the program unless they have the same moves in the same order, the same main line, and the
 * same things written on each move. */
void rith_test_assert_same_tree (RithGame *one, RithGame *other);

G_END_DECLS
