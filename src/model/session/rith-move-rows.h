/* A game's moves in the order in which they are read: each is followed by the side lines that are
 * played in its place. It is a GListModel of RithNode. */

#pragma once

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_MOVE_ROWS (rith_move_rows_get_type ())
G_DECLARE_FINAL_TYPE (RithMoveRows, rith_move_rows, RITH, MOVE_ROWS, GObject)

RithMoveRows *rith_move_rows_new (void);

/* Lists @game as it is now. Only the rows that differ are reported as changed. */
void rith_move_rows_update (RithMoveRows *self, RithGame *game);

/* How many side lines deep the row lies. */
guint rith_move_rows_get_nesting (RithMoveRows *self, guint index);

gboolean rith_move_rows_find (RithMoveRows *self, RithNode *node, guint *index);

G_END_DECLS
