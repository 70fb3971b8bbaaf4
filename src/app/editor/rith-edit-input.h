/* Shows a draft on a board, and turns what is done there into edits.
 *
 * It has at most one tool: a new piece that is held, a piece of the draft that is
 * selected, or the eraser. Any edit but erasing puts the tool down.
 *
 * Signals:
 *   void changed ()                    the tool has changed
 *   void refused (const char *message) why an edit was not made, in plain text */

#pragma once

#include "app/board/rith-board-view.h"
#include "model/editor/rith-draft.h"

G_BEGIN_DECLS

#define RITH_TYPE_EDIT_INPUT (rith_edit_input_get_type ())
G_DECLARE_FINAL_TYPE (RithEditInput, rith_edit_input, RITH, EDIT_INPUT, GObject)

/* Keeps a reference to both. */
RithEditInput *rith_edit_input_new (RithDraft *draft, RithBoardView *board);

RithDraft *rith_edit_input_get_draft (RithEditInput *self);

void rith_edit_input_hold (RithEditInput *self, const RithPiece *piece);
void rith_edit_input_select (RithEditInput *self, RithPieceId id);
void rith_edit_input_take_eraser (RithEditInput *self);

/* Returns whether there was a tool to put down. */
gboolean rith_edit_input_release (RithEditInput *self);

/* The piece that is held or selected, or NULL. */
const RithPiece *rith_edit_input_get_piece (RithEditInput *self);
RithPieceId rith_edit_input_get_selected (RithEditInput *self);
gboolean rith_edit_input_is_erasing (RithEditInput *self);

/* These put the chosen piece somewhere, and do nothing without one. */
void rith_edit_input_put (RithEditInput *self, RithSquare square);
void rith_edit_input_put_in_hand (RithEditInput *self, RithSide holder);

/* These act on the selected piece. */
void rith_edit_input_change (RithEditInput *self, const RithPiece *piece);
void rith_edit_input_remove (RithEditInput *self);

/* What a click on the board would do now, in a sentence. */
char *rith_edit_input_dup_hint (RithEditInput *self);

/* The content for a drag of the chosen piece; not a new reference. */
GdkContentProvider *rith_edit_input_get_drag_token (RithEditInput *self);

G_END_DECLS
