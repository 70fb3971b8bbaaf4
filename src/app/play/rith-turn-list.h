/* The moves of a session's game, with side lines indented under the move that they replace. */

#pragma once

#include <adwaita.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_TURN_LIST (rith_turn_list_get_type ())
G_DECLARE_FINAL_TYPE (RithTurnList, rith_turn_list, RITH, TURN_LIST, AdwBin)

/* Call it once. */
void rith_turn_list_bind (RithTurnList *self, RithSession *session);

G_END_DECLS
