/* Each side's prisoners at any move of a game, each set a button.
 *
 * Signal:
 *   void picked (const RithPosition *position, RithSide side)   the side's prisoners are wanted */

#pragma once

#include <gtk/gtk.h>

#include "model/rith-game.h"

G_BEGIN_DECLS

#define RITH_TYPE_CAPTURES_PICKER (rith_captures_picker_get_type ())
G_DECLARE_FINAL_TYPE (RithCapturesPicker, rith_captures_picker, RITH, CAPTURES_PICKER, GtkBox)

/* Copies the moves of the line that @shown is on, and goes to it. */
void rith_captures_picker_set_line (RithCapturesPicker *self, RithGame *game, RithNode *shown);

G_END_DECLS
