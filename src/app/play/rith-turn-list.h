/* A game's moves, each with the arithmetic of its captures.
 *
 * Signal: void move-chosen (guint number), when one is clicked. */

#pragma once

#include <adwaita.h>

#include "model/computer/rith-review.h"

G_BEGIN_DECLS

#define RITH_TYPE_TURN_LIST (rith_turn_list_get_type ())
G_DECLARE_FINAL_TYPE (RithTurnList, rith_turn_list, RITH, TURN_LIST, AdwBin)

void rith_turn_list_set_game (RithTurnList *self, RithGame *game);

/* Marks the mistakes that a finished review of the game found; NULL for none. */
void rith_turn_list_set_review (RithTurnList *self, RithReview *review);

G_END_DECLS
