/* What could take a piece, and what it could take. While the panel is visible, the board picks that
 * piece and makes no moves.
 *
 * Signal: void picked (gboolean has_piece), on opening, on closing and for each piece that is
 * picked. */

#pragma once

#include "app/play/rith-play-board.h"

G_BEGIN_DECLS

#define RITH_TYPE_TAKINGS_PANEL (rith_takings_panel_get_type ())
G_DECLARE_FINAL_TYPE (RithTakingsPanel, rith_takings_panel, RITH, TAKINGS_PANEL, GtkBox)

/* Call it once. */
void rith_takings_panel_bind (RithTakingsPanel *self, RithSession *session, RithPlayBoard *board);

G_END_DECLS
