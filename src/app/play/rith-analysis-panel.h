/* The best lines of the position on show. They are sought while the panel is in sight, and drawn on
 * the board while it is visible.
 *
 * Signal: void refused (const char *message), why a line could not be added. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_ANALYSIS_PANEL (rith_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (RithAnalysisPanel, rith_analysis_panel, RITH, ANALYSIS_PANEL, GtkBox)

/* Call it once. */
void rith_analysis_panel_bind (RithAnalysisPanel *self, RithSession *session, RithBoardView *board);

G_END_DECLS
