/* Selects a block of a draft's squares on a board, and moves, copies, mirrors or deletes its
 * pieces.
 *
 * Signal: void changed (), when the block or what is being done with it has. */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

#define RITH_TYPE_BLOCK_INPUT (rith_block_input_get_type ())
G_DECLARE_FINAL_TYPE (RithBlockInput, rith_block_input, RITH, BLOCK_INPUT, GObject)

/* Keeps a reference to both. It must hear of the board before any other input does. */
RithBlockInput *rith_block_input_new (RithDraft *draft, RithBoardView *board);

gboolean rith_block_input_has_block (RithBlockInput *self);

/* Gives up carrying the block, or else the block. Returns whether there was one. */
gboolean rith_block_input_release (RithBlockInput *self);
void rith_block_input_deselect (RithBlockInput *self);

/* The rest need a block. A lifted one follows the pointer or the cursor until it is put down. */
void rith_block_input_lift (RithBlockInput *self, gboolean copies);
gboolean rith_block_input_is_lifted (RithBlockInput *self);
void rith_block_input_put_down (RithBlockInput *self, RithSquare square);
void rith_block_input_mirror (RithBlockInput *self);
void rith_block_input_delete (RithBlockInput *self);

/* What can be done with it now, in a sentence. */
const char *rith_block_input_get_hint (RithBlockInput *self);

G_END_DECLS
