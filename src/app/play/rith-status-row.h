/* The line under the board: the last move or a hint in words, and the computer's controls. */

#pragma once

#include <gtk/gtk.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_STATUS_ROW (rith_status_row_get_type ())
G_DECLARE_FINAL_TYPE (RithStatusRow, rith_status_row, RITH, STATUS_ROW, GtkBox)

/* Call it once. */
void rith_status_row_bind (RithStatusRow *self, RithSession *session);

/* Goes back to telling of the move on show. */
void rith_status_row_tell_move (RithStatusRow *self);

/* Shows plain text until the next news. */
void rith_status_row_say (RithStatusRow *self, const char *text, gboolean is_refusal);

G_END_DECLS
