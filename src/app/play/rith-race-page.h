/* The sidebar's first page: both sides' cards, and what the move or the piece under the pointer
 * would give.
 *
 * Signal: void piece-chosen (guint id), a piece in hand was clicked, to be entered. */

#pragma once

#include "app/play/rith-race.h"

G_BEGIN_DECLS

#define RITH_TYPE_RACE_PAGE (rith_race_page_get_type ())
G_DECLARE_FINAL_TYPE (RithRacePage, rith_race_page, RITH, RACE_PAGE, GtkBox)

/* Call it once. */
void rith_race_page_bind (RithRacePage *self, RithRace *race);

G_END_DECLS
