/* The entry in which a move is typed. It is hidden until it is opened.
 *
 * Signals:
 *   void move-chosen (const RithMove *move)  a legal move, as a G_TYPE_POINTER
 *   void refused (const char *message)       why the text is no move
 *   void left ()                             it is closing while it has the focus */

#pragma once

#include <gtk/gtk.h>

#include "model/session/rith-session.h"

G_BEGIN_DECLS

#define RITH_TYPE_MOVE_ENTRY (rith_move_entry_get_type ())
G_DECLARE_FINAL_TYPE (RithMoveEntry, rith_move_entry, RITH, MOVE_ENTRY, GtkEntry)

/* Call it once. */
void rith_move_entry_bind (RithMoveEntry *self, RithSession *session);

void rith_move_entry_open (RithMoveEntry *self);
void rith_move_entry_close (RithMoveEntry *self);

G_END_DECLS
