/* What each of the window's places sits in: the header, the main menu and the switcher of places,
 * which is in the header of a wide window and at the bottom of a narrow one. The switcher drives
 * the action win.place.
 *
 * Properties: "start" and "end", widgets for the two ends of the header; "content"; "menu", the
 * place's own part of the main menu; and "narrow", which is read-only and also a style class. The
 * start holds the title. In a wide window neither end should need more than 280 pixels, or the
 * switcher leaves the centre. In a narrow one, text that can be ellipsized gets half the header.
 */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_FRAME (rith_frame_get_type ())
G_DECLARE_FINAL_TYPE (RithFrame, rith_frame, RITH, FRAME, GtkWidget)

G_END_DECLS
