/* The guided first game, under a header bar of its own.
 *
 * Signals:
 *   void left ()      the player asks for the lessons
 *   void finished ()  the player has won, and asks for a real game */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_GUIDE_PAGE (rith_guide_page_get_type ())
G_DECLARE_FINAL_TYPE (RithGuidePage, rith_guide_page, RITH, GUIDE_PAGE, AdwBin)

/* Sets the pieces out afresh. */
void rith_guide_page_start (RithGuidePage *self);

G_END_DECLS
