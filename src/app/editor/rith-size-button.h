/* Chooses the size of a draft's board from a grid of squares, and says beforehand, in words and on
 * the board, which pieces would fall off. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

#define RITH_TYPE_SIZE_BUTTON (rith_size_button_get_type ())
G_DECLARE_FINAL_TYPE (RithSizeButton, rith_size_button, RITH, SIZE_BUTTON, AdwBin)

void rith_size_button_bind (RithSizeButton *self, RithDraft *draft, RithBoardView *board);

G_END_DECLS
