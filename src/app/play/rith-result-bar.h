/* Says who won and by what, with the winning pieces, and offers what to do next.
 *
 * Property: "orientation", for a narrow window to stack its parts. */

#pragma once

#include <adwaita.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_RESULT_BAR (rith_result_bar_get_type ())
G_DECLARE_FINAL_TYPE (RithResultBar, rith_result_bar, RITH, RESULT_BAR, GtkBox)

/* Call it once. */
void rith_result_bar_bind (RithResultBar *self, RithSession *session);

G_END_DECLS
