/* The live checks: the weightiest remark on a draft, and on a click all of them. A remark that is
 * chosen from the list has its squares marked on the board. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

#define RITH_TYPE_CHECKS_BUTTON (rith_checks_button_get_type ())
G_DECLARE_FINAL_TYPE (RithChecksButton, rith_checks_button, RITH, CHECKS_BUTTON, AdwBin)

/* Call once. Keeps a reference to both. */
void rith_checks_button_bind (RithChecksButton *self, RithDraft *draft, RithBoardView *board);

G_END_DECLS
