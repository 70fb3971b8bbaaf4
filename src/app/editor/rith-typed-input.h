/* Puts the pieces that are typed on a board into a draft. A piece shows as it is typed, and becomes
 * an edit with the next key that is no part of it, a click, or the loss of the focus.
 *
 * Signal: void changed (), for each key that it takes. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

#define RITH_TYPE_TYPED_INPUT (rith_typed_input_get_type ())
G_DECLARE_FINAL_TYPE (RithTypedInput, rith_typed_input, RITH, TYPED_INPUT, GObject)

/* Keeps a reference to the first two. A click counts anywhere in @view. */
RithTypedInput *rith_typed_input_new (RithDraft *draft, RithBoardView *board, GtkWidget *view);

/* Makes the edit now. Returns FALSE if the text was no piece, and has been given up. */
gboolean rith_typed_input_finish (RithTypedInput *self);

/* NULL unless a piece is being typed. */
char *rith_typed_input_dup_hint (RithTypedInput *self);

G_END_DECLS
