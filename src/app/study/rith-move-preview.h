/* The part of the sidebar that tells what the move or the piece under the pointer would give. Its
 * height never changes, so that nothing round it moves while the pointer crosses the board. */

#pragma once

#include <adwaita.h>

#include "model/study/rith-progressions.h"

G_BEGIN_DECLS

#define RITH_TYPE_MOVE_PREVIEW (rith_move_preview_get_type ())
G_DECLARE_FINAL_TYPE (RithMovePreview, rith_move_preview, RITH, MOVE_PREVIEW, AdwBin)

/* What it says while nothing is pointed at. */
void rith_move_preview_set_hint (RithMovePreview *self, const char *hint);

/* Shows the @gains of capturing a piece worth @victim, or of a move if that is 0. NULL brings back
 * the hint. */
void rith_move_preview_show (RithMovePreview *self, RithProgressions *gains, guint victim);

G_END_DECLS
