/* One move in the move list. */

#pragma once

#include <adwaita.h>

#include "model/rith-turn.h"

G_BEGIN_DECLS

#define RITH_TYPE_TURN_ROW (rith_turn_row_get_type ())
G_DECLARE_FINAL_TYPE (RithTurnRow, rith_turn_row, RITH, TURN_ROW, AdwBin)

/* @current is how many moves are made. @remark, such as "Blunder", may be NULL. */
void rith_turn_row_show (RithTurnRow *self, RithTurn *turn, guint current, const char *remark);

G_END_DECLS
