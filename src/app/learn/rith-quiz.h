/* "Work it out": before a move is shown, the player is asked for the arithmetic of its captures
 * and the kind of its winning progression. It changes no rule. */

#pragma once

#include <gtk/gtk.h>

#include "rules/rith-move.h"

G_BEGIN_DECLS

/* Asks about a legal @move in a modal window over @parent's, or completes without one if there is
 * nothing to ask. Its arguments are copied. Cancelling closes the window. */
void rith_quiz_ask_async (GtkWidget *parent,
                          const RithRules *rules,
                          const RithPosition *position,
                          const RithMove *move,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/* Whether to play the move: FALSE if the player backed out, or it was cancelled. The callback's
 * source object is @parent. */
gboolean rith_quiz_ask_finish (GAsyncResult *result);

G_END_DECLS
