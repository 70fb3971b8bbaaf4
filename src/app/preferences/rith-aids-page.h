/* The page of Preferences that says how much the program helps a player. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define RITH_TYPE_AIDS_PAGE (rith_aids_page_get_type ())
G_DECLARE_FINAL_TYPE (RithAidsPage, rith_aids_page, RITH, AIDS_PAGE, AdwPreferencesPage)

G_END_DECLS
