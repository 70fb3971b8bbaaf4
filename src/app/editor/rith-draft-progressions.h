/* Both sides' progressions as they would stand at the start of a game from a draft. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

#define RITH_TYPE_DRAFT_PROGRESSIONS (rith_draft_progressions_get_type ())
G_DECLARE_FINAL_TYPE (
    RithDraftProgressions, rith_draft_progressions, RITH, DRAFT_PROGRESSIONS, GtkBox)

/* Call once. Keeps a reference to both, and marks on @board the progression that is pointed at. */
void
rith_draft_progressions_bind (RithDraftProgressions *self, RithDraft *draft, RithBoardView *board);

G_END_DECLS
