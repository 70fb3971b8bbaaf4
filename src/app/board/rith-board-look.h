/* The one look that every board and piece in the process follows.
 *
 * Properties: "piece-set" (a set's id), "coordinates" and "roman-numerals". Dark, high contrast
 * and the size of text follow the desktop. The signal "changed" tells of any change. */

#pragma once

#include <adwaita.h>

#include "app/board/rith-screen.h"
#include "draw/rith-look.h"

G_BEGIN_DECLS

#define RITH_TYPE_BOARD_LOOK (rith_board_look_get_type ())
G_DECLARE_FINAL_TYPE (RithBoardLook, rith_board_look, RITH, BOARD_LOOK, GObject)

/* Not a new reference. libadwaita must have been initialised. */
RithBoardLook *rith_board_look_get_default (void);

/* What to hand to the drawing code. */
const RithLook *rith_board_look_get_look (RithBoardLook *self);

/* Draws @piece at the origin, @size wide, from a cache that all widgets share. */
void rith_board_look_snapshot_piece (RithBoardLook *self,
                                     GtkSnapshot *snapshot,
                                     const RithPiece *piece,
                                     gboolean ghost,
                                     double size,
                                     const RithScreen *screen);

G_END_DECLS
