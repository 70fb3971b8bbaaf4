/* One piece, as in a tray or a list. Its accessible name says what it is.
 *
 * Properties: "size", "ghost" and "highlighted". It is centred at its size; aligned to fill, it
 * grows with its room. */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-piece.h"

G_BEGIN_DECLS

#define RITH_TYPE_PIECE_VIEW (rith_piece_view_get_type ())
G_DECLARE_FINAL_TYPE (RithPieceView, rith_piece_view, RITH, PIECE_VIEW, GtkWidget)

/* @piece is copied, and NULL shows nothing. Pass one from a hand through
 * rith_rules_piece_as_shown() first. */
GtkWidget *rith_piece_view_new (const RithPiece *piece, int size);

const RithPiece *rith_piece_view_get_piece (RithPieceView *self);
void rith_piece_view_set_piece (RithPieceView *self, const RithPiece *piece);
void rith_piece_view_set_size (RithPieceView *self, int size);
void rith_piece_view_set_ghost (RithPieceView *self, gboolean ghost);
void rith_piece_view_set_highlighted (RithPieceView *self, gboolean highlighted);

G_END_DECLS
