/* The board widget. It shows a position and reports what is done to its squares; what that means
 * is for whoever listens, such as a RithMoveInput.
 *
 * Property: "flipped".
 *
 * Signals, in which a square is a guint and may be RITH_NO_SQUARE only where it says so:
 *   void     activated (square)            a click, a tap, Enter or Space
 *   void     secondary-activated (square)  a right click, a long press or the Menu key
 *   void     pointed (square)              by pointer, drag or focus; RITH_NO_SQUARE for none
 *   gboolean pick-up (square)              a drag starts on a piece; TRUE lets it be dragged
 *   void     dropped (from, to)            @to is RITH_NO_SQUARE off the board, and may be @from
 *   gboolean cancelled ()                  Escape; TRUE if there was something to cancel
 *   void     mark-drawn (from, to, color)  a right drag, or a right click if @to is @from
 *   void     position-changed ()
 *
 * Three more serve to select blocks, and are emitted only while the first has a handler:
 *   void     extended (from, to)           the cursor has gone, by a key or a click, with Shift
 *   void     swept (from, to, modifiers)   a drag that holds no piece has reached another square
 *   void     sweep-ended (from, to, modifiers)
 *
 * While "mark-drawn" has a handler, the board shows the mark as it is being drawn; keeping it is
 * for the handler. Its RithMarkColor is green, or red with Shift, blue with Ctrl or Alt, and yellow
 * with both. A right click without those keys goes to "secondary-activated" if that has a handler.
 */

#pragma once

#include <adwaita.h>

#include "draw/rith-geometry.h"
#include "draw/rith-marks.h"

G_BEGIN_DECLS

#define RITH_TYPE_BOARD_VIEW (rith_board_view_get_type ())
G_DECLARE_FINAL_TYPE (RithBoardView, rith_board_view, RITH, BOARD_VIEW, GtkWidget)

GtkWidget *rith_board_view_new (void);

/* Shows a position with no last move. Both are copied. */
void rith_board_view_set_position (RithBoardView *self,
                                   const RithRules *rules,
                                   const RithPosition *position);

/* Shows the position @after a move, with that move and its captures marked. A NULL @report is the
 * same as rith_board_view_set_position(). */
void rith_board_view_show_move (RithBoardView *self,
                                const RithRules *rules,
                                const RithPosition *after,
                                const RithReport *report,
                                gboolean animate);

const RithRules *rith_board_view_get_rules (RithBoardView *self);
const RithPosition *rith_board_view_get_position (RithBoardView *self);

gboolean rith_board_view_get_flipped (RithBoardView *self);
void rith_board_view_set_flipped (RithBoardView *self, gboolean flipped);

/* Shows only a part of the board, and so larger squares. All zero shows the whole. */
void rith_board_view_set_crop (RithBoardView *self, RithCrop crop);

/* Replaces the marks of one layer, and leaves the others alone. @layer is any name of the caller's
 * own, such as "hint"; NULL @marks clears it. Layers outlast changes of position. */
void rith_board_view_set_marks (RithBoardView *self, const char *layer, RithMarks *marks);

/* The same, for a layer that is one mark on some squares. */
void rith_board_view_mark_squares (RithBoardView *self,
                                   const char *layer,
                                   RithMark mark,
                                   RithSet squares);

/* NULL if the layer is clear. */
const RithMarks *rith_board_view_get_marks (RithBoardView *self, const char *layer);

/* What a screen reader says of a square after its name, until the position changes. NULL clears. */
void
rith_board_view_describe_square (RithBoardView *self, RithSquare square, const char *description);

/* The square with the keyboard's cursor, which has the focus whenever the board does. */
RithSquare rith_board_view_get_cursor (RithBoardView *self);
void rith_board_view_focus_square (RithBoardView *self, RithSquare square);

/* In the widget's coordinates, as for a drop target; RITH_NO_SQUARE off the squares. */
RithSquare rith_board_view_square_at (RithBoardView *self, double x, double y);

/* Pops @popover up at a square. The board becomes its parent until it closes, so a floating one
 * is then destroyed. */
void rith_board_view_pop_up (RithBoardView *self, GtkPopover *popover, RithSquare square);

G_END_DECLS
