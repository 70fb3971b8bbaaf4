/* Keeps the arrows and marked squares that are drawn on a board, with the move on show.
 *
 * Besides the right button, G, R, Y and B mark the cursor's square in their colours. A starts an
 * arrow there, which the next of those keys ends. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/session/rith-session.h"

G_BEGIN_DECLS

/* It lasts as long as @board. */
void rith_mark_input_attach (RithBoardView *board, RithSession *session);

G_END_DECLS
