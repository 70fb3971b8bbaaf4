/* The preferences' page for the look of the board and the aids to play. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_APPEARANCE_PAGE (rith_appearance_page_get_type ())
G_DECLARE_FINAL_TYPE (
    RithAppearancePage, rith_appearance_page, RITH, APPEARANCE_PAGE, AdwPreferencesPage)

G_END_DECLS
