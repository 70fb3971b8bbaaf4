/* Asks a move's questions one after another.
 *
 * Signal: void ended (gboolean answered), once, as it goes from the screen. */

#pragma once

#include <adwaita.h>

#include "rules/rith-move.h"

G_BEGIN_DECLS

#define RITH_TYPE_QUIZ_WINDOW (rith_quiz_window_get_type ())
G_DECLARE_FINAL_TYPE (RithQuizWindow, rith_quiz_window, RITH, QUIZ_WINDOW, AdwWindow)

/* NULL if there is nothing to ask. With @seeks_victims it first has the player find them. */
GtkWindow *rith_quiz_window_new (const RithRules *rules,
                                 const RithPosition *position,
                                 const RithMove *move,
                                 gboolean seeks_victims);

G_END_DECLS
