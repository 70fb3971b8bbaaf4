/* The preferences. The signal "new-game" asks for a game under the rules that are now chosen. */

#pragma once

#include <adwaita.h>

#include "rules/rith-rules.h"

G_BEGIN_DECLS

#define RITH_TYPE_PREFERENCES (rith_preferences_get_type ())
G_DECLARE_FINAL_TYPE (RithPreferences, rith_preferences, RITH, PREFERENCES, AdwWindow)

/* @under_way are the rules of the game on the board. */
GtkWindow *rith_preferences_new (GtkWindow *parent, const RithRules *under_way);

G_END_DECLS
