/* One move in the move list.
 *
 * Signal: void menu-asked (RithNode *node), on a right click or a long press. */

#pragma once

#include <adwaita.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_TURN_ROW (rith_turn_row_get_type ())
G_DECLARE_FINAL_TYPE (RithTurnRow, rith_turn_row, RITH, TURN_ROW, AdwBin)

/* @nesting is how many side lines deep @node lies. */
void rith_turn_row_show (RithTurnRow *self, RithSession *session, RithNode *node, guint nesting);

G_END_DECLS
