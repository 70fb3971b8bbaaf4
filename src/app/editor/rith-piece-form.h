/* A popover in which any piece is made, or the selected one changed. */

#pragma once

#include "app/editor/rith-edit-input.h"

G_BEGIN_DECLS

#define RITH_TYPE_PIECE_FORM (rith_piece_form_get_type ())
G_DECLARE_FINAL_TYPE (RithPieceForm, rith_piece_form, RITH, PIECE_FORM, GtkPopover)

/* A new piece goes on @square, or for RITH_NO_SQUARE becomes the tool of @input, which must last as
 * long as the form can be shown. */
GtkPopover *rith_piece_form_new (RithEditInput *input, RithSquare square);

G_END_DECLS
