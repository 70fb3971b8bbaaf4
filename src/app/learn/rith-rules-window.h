/* The reference for one variant, on the board that a game starts from. */

#pragma once

#include <adwaita.h>

#include "model/rith-variant.h"

G_BEGIN_DECLS

#define RITH_TYPE_RULES_WINDOW (rith_rules_window_get_type ())
G_DECLARE_FINAL_TYPE (RithRulesWindow, rith_rules_window, RITH, RULES_WINDOW, AdwWindow)

/* It is not modal, so that it can stay open beside a game. It takes the place of any other that
 * @parent has. */
void rith_rules_window_present (GtkWindow *parent, RithVariant *variant, const RithPosition *start);

G_END_DECLS
